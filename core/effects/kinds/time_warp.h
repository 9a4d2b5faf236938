#pragma once

#include "feelsmith/effects/effect.h"

namespace feelsmith {

/// Holds the game clock at one speed for a real time that goes with the strength. A run's mark is its end.
struct TimeWarp : Motion {
    float scale = 0;

    bool isOnObject() const override { return false; }
    Reason begin(Run& run, const Run* running, Mechanisms& world, const Occasion& occasion) const override;
    double endOf(const Run& run) const override;
    void apply(const Run& run, Mix& mix) const override;
};

} // namespace feelsmith
