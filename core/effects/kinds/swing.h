#pragma once

#include "feelsmith/curve/table.h"
#include "feelsmith/effects/mechanisms/tracks.h"

namespace feelsmith {

/// Rest → peak → rest. Each phase has its own table, because one table would miss a peak between samples.
struct Swing : Motion {
    enum class Retrigger { Restart, Ignore, Continue };

    float peakAt = 0;
    BakedCurve rise;
    BakedCurve fall;
    Retrigger retrigger{};

    /// 0 at rest and 1 at the peak.
    float amountAt(double age) const {
        const auto fraction = static_cast<float>(age / duration);
        return fraction < peakAt ? rise(fraction / peakAt) : 1 - fall((fraction - peakAt) / (1 - peakAt));
    }
    float amountIn(const Mix& mix) const {
        return mix.shape(self, [&] { return amountAt(mix.age); });
    }

    Reason begin(MotionState& state, const MotionState* running, Mechanisms& world,
                 const Occasion& occasion) const override;
};

void declare(Fields<Swing>& fields);

} // namespace feelsmith
