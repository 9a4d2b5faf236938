#include "feelsmith/effects/kinds/follow.h"

#include "feelsmith/effects/kind.h"
#include "feelsmith/math/functions.h"

namespace feelsmith {

Vec3 follow(const Follow* follow, Vec3 current, Vec3 target, double seconds) {
    if (follow == nullptr) {
        return target;
    }
    if (follow->smoothing == 0 || std::isinf(seconds)) {
        return target + follow->offset;
    }
    const double left = exact::exp2(-seconds / follow->smoothing);
    return mix(target + follow->offset, current, static_cast<float>(left));
}

void declare(Fields<Follow>& fields) {
    fields.number(&Follow::smoothing, "smoothing", 0, seconds(0, 1),
                  "Time to close half of the gap. At 0 it sticks to the target.");
    fields.vector(&Follow::offset, "offset", {0, 0, 0}, distance(-10, 10),
                  "Where it settles, from the target.");
}

void enlist(KindPlace<Follow> place) {
    enlistAs(place, {"follow", "locate-fixed", Family::Motion},
             "How the camera or a bar keeps up with its target.");
}

} // namespace feelsmith
