#include "feelsmith/effects/kind.h"

namespace feelsmith {

struct Flash : Motion {
    Colour colour;
    BakedCurve curve;
    bool wholeScreen = false;

    bool isOnObject() const override { return !wholeScreen; }

    void apply(const MotionState& /*state*/, Mix& mix) const override {
        cover(wholeScreen ? mix.channels->screen.flash : mix.pose->flash, colour,
              mix.shape(self, [&] { return curve(mix.fractionOf(duration)); }) * mix.strength);
    }
};

void declare(Fields<Flash>& fields) {
    fields.colour(&Flash::colour, "colour", "#ffffff", "The colour; its alpha is how far it covers.");
    fields.number(&Flash::duration, "duration", 0.1, duration(0.01, 0.5), "Time until it has gone.");
    fields.curve(&Flash::curve, "curve", fadeOut(), "How much of the colour shows over time.");
    fields.flag(&Flash::wholeScreen, "whole_screen", false, "Cover the screen in place of the object.");
}

void enlist(KindPlace<Flash> place) {
    enlistAs(place, {"flash", "sun", Family::Screen}, "A colour washes over an object or the screen.");
}

} // namespace feelsmith
