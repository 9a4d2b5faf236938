#include "feelsmith/effects/motion/flash.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {

Colour Flash::colourAt(const Run& run) const {
    const float alpha = colour.a * curve(run.fractionOf(duration)) * run.strength;
    return {colour.r, colour.g, colour.b, std::clamp(alpha, 0.0F, 1.0F)};
}

void declare(Fields<Flash>& fields) {
    fields.colour(&Flash::colour, "colour", "#ffffff", "The colour; its alpha is how far it covers.");
    fields.number(&Flash::duration, "duration", 0.1, duration(0.01, 0.5), "Time until it has gone.");
    fields.curve(&Flash::curve, "curve", fadeOut(), "How much of the colour shows over time.");
    fields.flag(&Flash::wholeScreen, "whole_screen", false, "Cover the screen in place of the object.");
}

bool apply(const Flash& flash, Run& run, Subject subject) {
    if (run.past(flash.duration)) {
        return false;
    }
    subject.pose.flash = flash.colourAt(run);
    return true;
}

} // namespace feelsmith
