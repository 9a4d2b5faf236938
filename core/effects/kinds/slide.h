#pragma once

#include "feelsmith/curve/table.h"
#include "feelsmith/effects/effect.h"

namespace feelsmith {

/// Takes an object along a motion's vector for good, by pushes that the game may send through its own
/// collision. A motion's level is how much of the way is done.
struct Slide : Motion {
    BakedCurve curve;

    void tick(MotionState& state, Mechanisms& world, double step) const override;
    void apply(const MotionState& state, Mix& mix) const override;
};

} // namespace feelsmith
