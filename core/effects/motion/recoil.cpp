#include "feelsmith/effects/motion/recoil.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<Recoil>& fields) {
    fields.vector(&Recoil::offset, "offset", {-0.6, 0, 0}, distance(-2, 2),
                  "Displacement at the peak. X is the way the object faces, so a kick back is negative.");
    fields.inherit<Swing>();
}

bool apply(const Recoil& recoil, Run& run, Subject subject) {
    if (run.past(recoil.duration)) {
        return false;
    }
    subject.pose.offset += toWorld(recoil.offset * (recoil.amountAt(run.age) * run.strength), subject.facing);
    return true;
}

} // namespace feelsmith
