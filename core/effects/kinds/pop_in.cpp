#include "feelsmith/effects/kind.h"

namespace feelsmith {

struct PopIn : Motion {
    float startScale = 0;
    float overshoot = 0;
    float peakAt = 0;
    BakedCurve rise;
    BakedCurve settle;

    bool isEntrance() const override { return true; }

    void apply(const MotionState& /*state*/, Mix& mix) const override {
        const float fraction = mix.fractionOf(duration);
        const float peak = feelsmith::mix(1.0F, overshoot, mix.strength);
        mix.pose->scale =
            mix.pose->scale * (fraction < peakAt
                                   ? feelsmith::mix(startScale, peak, rise(fraction / peakAt))
                                   : feelsmith::mix(peak, 1.0F, settle((fraction - peakAt) / (1 - peakAt))));
    }
};

void declare(Fields<PopIn>& fields) {
    fields.number(&PopIn::duration, "duration", 0.3, duration(0.05, 1),
                  "Time until it stands at its own size.");
    fields.number(&PopIn::startScale, "start_scale", 0.001, factor(0, 2), "Scale at the start.");
    fields.number(&PopIn::overshoot, "overshoot", 1.1, factor(0.5, 2), "Scale at the peak.");
    fields.number(&PopIn::peakAt, "peak_at", 0.6, peakShare(),
                  "How far through the duration the peak comes.");
    fields.curve(&PopIn::rise, "rise", eased("linear"), "The way from the start (0) to the peak (1).")
        .when("peak_at");
    fields.curve(&PopIn::settle, "settle", eased("linear"), "The way from the peak (0) to rest (1).");
}

void enlist(KindPlace<PopIn> place) {
    enlistAs(place, {"pop-in", "maximize-2", Family::Motion},
             "An object grows from nothing, overshoots and settles.");
}

} // namespace feelsmith
