#include "feelsmith/effects/motion/follow.h"

#include "feelsmith/math/functions.h"
#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<Follow>& fields) {
    fields.number(&Follow::smoothing, "smoothing", 0, seconds(0, 1),
                  "Time to close half of the gap. At 0 it sticks to the target.");
    fields.vector(&Follow::offset, "offset", {0, 0, 0}, distance(-10, 10),
                  "Where it settles, from the target.");
}

Vec3 follow(const Follow* follow, Vec3 current, Vec3 target, double seconds) {
    if (follow == nullptr) {
        return target;
    }
    const double left = follow->smoothing > 0 ? exact::exp2(-seconds / follow->smoothing) : 0;
    return mix(target + follow->offset, current, static_cast<float>(left));
}

} // namespace feelsmith
