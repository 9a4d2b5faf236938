#include "feelsmith/effects/motion/pop_in.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<PopIn>& fields) {
    fields.number(&PopIn::duration, "duration", 0.3, duration(0.05, 1),
                  "Time until it stands at its own size.");
    fields.number(&PopIn::startScale, "start_scale", 0.001, factor(0, 2), "Scale at the start.");
    fields.number(&PopIn::overshoot, "overshoot", 1.1, factor(0.5, 2), "Scale at the peak.");
    fields.number(&PopIn::peakAt, "peak_at", 0.6, peakShare(),
                  "How far through the duration the peak comes.");
    fields.curve(&PopIn::rise, "rise", eased("linear"), "The way from the start (0) to the peak (1).");
    fields.curve(&PopIn::settle, "settle", eased("linear"), "The way from the peak (0) to rest (1).");
}

bool apply(const PopIn& popIn, Run& run, Subject subject) {
    if (run.past(popIn.duration)) {
        return false;
    }
    const float fraction = run.fractionOf(popIn.duration);
    const float peak = mix(1.0F, popIn.overshoot, run.strength);
    const float scale = fraction < popIn.peakAt
                            ? mix(popIn.startScale, peak, popIn.rise(fraction / popIn.peakAt))
                            : mix(peak, 1.0F, popIn.settle((fraction - popIn.peakAt) / (1 - popIn.peakAt)));
    subject.pose.scale *= kUnitScale * scale;
    return true;
}

} // namespace feelsmith
