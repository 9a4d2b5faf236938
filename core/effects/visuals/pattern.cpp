#include "feelsmith/effects/visuals/pattern.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {

Vec2 Scroll::offsetAt(double seconds) const {
    const auto wrap = [seconds](double rate) {
        return static_cast<float>(rate * seconds - std::floor(rate * seconds));
    };
    return {wrap(speed.x), wrap(speed.y)};
}

void declare(Fields<Scroll>& fields) {
    fields.vector(&Scroll::speed, "speed", {0.25, 0}, {"UV/s", {-1000, 1000}, {-3, 3}},
                  "Repeats of the pattern a second.");
}

void declare(Fields<Hatch>& fields) {
    fields.vector(&Hatch::cell, "cell", {1, 1}, extent(0.1, 6), "Size of one repeat of the pattern.");
    fields.colour(&Hatch::colour, "colour", "#ffffff24", "Colour of the stripes.");
    fields.reference(&Hatch::scroll, "scroll", {"scrolls"}, "How the pattern moves.");
}

} // namespace feelsmith
