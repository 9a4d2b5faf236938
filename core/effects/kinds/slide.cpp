#include "feelsmith/effects/kinds/slide.h"

#include "feelsmith/effects/kind.h"

namespace feelsmith {

void Slide::tick(Run& run, Mechanisms& world, double /*step*/) const {
    const float done = curve(reached(run.age, duration) ? 1 : static_cast<float>(run.age / duration));
    world.push(run, run.vector * (done - run.level), feelsmith::length(run.vector) * done);
    run.level = done;
}

/// Between ticks, the pose shows what the next push will deliver.
void Slide::apply(const Run& run, Mix& mix) const {
    mix.pose.offset += run.vector * (curve(mix.fractionOf(duration)) - run.level);
}

} // namespace feelsmith
