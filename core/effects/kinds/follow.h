#pragma once

#include "feelsmith/math/vec.h"
#include "feelsmith/schema/entry.h"

namespace feelsmith {

/// How the camera or a bar keeps up with its target.
struct Follow : Entry {
    double smoothing = 0;
    Vec3 offset;
};

/// The follower's place after `seconds`. With no `follow`, it sticks to the target.
Vec3 follow(const Follow* follow, Vec3 current, Vec3 target, double seconds);

} // namespace feelsmith
