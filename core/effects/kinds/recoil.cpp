#include "feelsmith/effects/kind.h"
#include "feelsmith/effects/kinds/swing.h"

namespace feelsmith {

struct Recoil : Swing {
    Vec3 offset;

    void apply(const MotionState& /*state*/, Mix& mix) const override {
        mix.pose->offset += mix.axes().outward(offset * (amountIn(mix) * mix.strength * mix.size()));
    }
};

void declare(Fields<Recoil>& fields) {
    fields.vector(&Recoil::offset, "offset", {-0.6, 0, 0}, distance(-2, 2),
                  "Displacement at the peak. X is the way the object faces, so a kick back is negative.");
    fields.inherit<Swing>();
}

void enlist(KindPlace<Recoil> place) {
    enlistAs(place, {"recoil", "chevrons-left", Family::Motion},
             "An object kicks away from its place and back.");
}

} // namespace feelsmith
