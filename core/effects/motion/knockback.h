#pragma once

#include "feelsmith/effects/motion/swing.h"

namespace feelsmith {

/// Pushes an object away for good: unlike other motions, it changes the position itself.
struct Knockback : Entry {
    float distance = 0;
    float cap = 0;
    double duration = 0;
    BakedCurve curve;
};

void declare(Fields<Knockback>& fields);
/// The whole push that a trigger gives.
Vec3 wayOf(const Knockback& knockback, const Trigger& trigger);
bool apply(const Knockback& knockback, Run& run, Subject subject);

} // namespace feelsmith
