#pragma once

#include "feelsmith/effects/effect.h"

namespace feelsmith {

/// Holds the game clock at one speed for a real time that goes with the strength. A motion's mark is its end.
struct TimeWarp : Motion {
    float scale = 0;

    bool isOnObject() const override { return false; }
    Reason begin(MotionState& state, const MotionState* running, Mechanisms& world,
                 const Occasion& occasion) const override;
    double endOf(const MotionState& state) const override;
    void apply(const MotionState& state, Mix& mix) const override;
};

} // namespace feelsmith
