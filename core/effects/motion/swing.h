#pragma once

#include "feelsmith/effects/objects.h"
#include "feelsmith/effects/run.h"

namespace feelsmith {

/// The object that a motion acts on, for one tick. Each motion's `apply` adds to the pose, and returns
/// whether it is still running.
struct Subject {
    Pose& pose;
    Vec3& position;
    const Vec3& facing;
    double step; ///< Seconds since the last tick.
};

/// Rest → peak → rest. Each phase has its own table, because one table would miss a peak between samples.
struct Swing {
    enum class Retrigger { Restart, Ignore };

    double duration = 0;
    float peakAt = 0;
    BakedCurve rise;
    BakedCurve fall;
    Retrigger retrigger{};

    /// 0 at rest and 1 at the peak.
    float amountAt(double age) const {
        const auto fraction = static_cast<float>(age / duration);
        return fraction < peakAt ? rise(fraction / peakAt) : 1 - fall((fraction - peakAt) / (1 - peakAt));
    }
};

void declare(Fields<Swing>& fields);

} // namespace feelsmith
