#include "feelsmith/effects/kinds/swing.h"

#include "feelsmith/effects/kind.h"

namespace feelsmith {

Reason Swing::begin(MotionState& state, const MotionState* running, Mechanisms& /*world*/,
                    const Occasion& /*occasion*/) const {
    if (running == nullptr || running->effect != self || retrigger == Retrigger::Restart) {
        return Reason::None;
    }
    if (retrigger == Retrigger::Ignore) {
        return Reason::Busy;
    }
    // It goes on from the point of its rise that is as far out as it is now.
    const float reach = amountAt(running->age) * running->strength;
    const double peak = duration * peakAt;
    state.fresh = running->fresh;
    state.age = running->age;
    if (state.age > peak || state.strength != running->strength) {
        double early = 0;
        state.age = peak;
        for (int round = 0; round < 20; ++round) {
            const double middle = (early + state.age) / 2;
            (amountAt(middle) * state.strength < reach ? early : state.age) = middle;
        }
    }
    return Reason::None;
}

void declare(Fields<Swing>& fields) {
    fields.number(&Swing::duration, "duration", 0.2, duration(0.02, 1),
                  "Time from rest to the peak and back.");
    fields.number(&Swing::peakAt, "peak_at", 0.5, peakShare(),
                  "How far through the duration the peak comes.");
    fields.curve(&Swing::rise, "rise", eased("linear"), "The way from rest (0) to the peak (1).");
    fields.curve(&Swing::fall, "fall", eased("linear"), "The way from the peak (0) back to rest (1).");
    fields.choice(&Swing::retrigger, "retrigger", {"restart", "ignore", "continue"},
                  "What a trigger does while this is running: start from rest, nothing, or rise again from "
                  "where it is.");
}

} // namespace feelsmith
