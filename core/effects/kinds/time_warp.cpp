#include "feelsmith/effects/kinds/time_warp.h"

#include "feelsmith/effects/kind.h"

namespace feelsmith {

Reason TimeWarp::begin(MotionState& state, const MotionState* running, Mechanisms& world,
                       const Occasion& occasion) const {
    state.real = true; // On the clock that it stops, it would never end.
    state.mark = duration * occasion.power();
    if (running != nullptr &&
        running->end - running->age - (running->fresh ? 0 : world.clock().realStep) > state.mark) {
        state = *running;
    }
    return Reason::None;
}

double TimeWarp::endOf(const MotionState& state) const {
    return state.mark;
}

void TimeWarp::apply(const MotionState& /*state*/, Mix& mix) const {
    mix.slow(scale);
}

} // namespace feelsmith
