#pragma once

#include "feelsmith/effects/objects.h"
#include "feelsmith/effects/run.h"

namespace feelsmith {

/// The object that a motion acts on, for one tick.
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

    /// 0 at rest, and the run's strength at the peak.
    float amount(const Run& run) const {
        const auto fraction = static_cast<float>(run.age / duration);
        return run.strength *
               (fraction < peakAt ? rise(fraction / peakAt) : 1 - fall((fraction - peakAt) / (1 - peakAt)));
    }
};

void declare(Fields<Swing>& fields);

} // namespace feelsmith
