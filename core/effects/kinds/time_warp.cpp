#include "feelsmith/effects/kinds/time_warp.h"

#include "feelsmith/effects/kind.h"

namespace feelsmith {

Reason TimeWarp::begin(Run& run, const Run* running, Mechanisms& world, const Occasion& occasion) const {
    run.real = true; // On the clock that it stops, it would never end.
    run.mark = duration * occasion.power();
    if (running != nullptr &&
        running->end - running->age - (running->fresh ? 0 : world.clock().realStep) > run.mark) {
        run = *running;
    }
    return Reason::None;
}

double TimeWarp::endOf(const Run& run) const {
    return run.mark;
}

void TimeWarp::apply(const Run& /*run*/, Mix& mix) const {
    mix.slow(scale);
}

} // namespace feelsmith
