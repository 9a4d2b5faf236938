#include "feelsmith/effects/kind.h"
#include "feelsmith/effects/kinds/swing.h"

namespace feelsmith {

struct Bounce : Swing {
    Vec3 scale;

    void apply(const MotionState& /*state*/, Mix& mix) const override {
        mix.pose->scale *= kUnitScale + (scale - kUnitScale) * amountIn(mix) * mix.strength;
    }
};

void declare(Fields<Bounce>& fields) {
    fields.vector(&Bounce::scale, "scale", {1.1, 0.9, 1}, factor(0.2, 2), "Scale on each axis at the peak.");
    fields.inherit<Swing>();
}

void enlist(KindPlace<Bounce> place) {
    enlistAs(place, {"bounce", "scaling", Family::Motion},
             "Squash and stretch: scale goes to a peak and back.");
}

} // namespace feelsmith
