#include "feelsmith/effects/kinds/slide.h"

#include "feelsmith/effects/kind.h"

namespace feelsmith {

void Slide::tick(MotionState& state, Mechanisms& world, double /*step*/) const {
    const float done = curve(reached(state.age, duration) ? 1 : static_cast<float>(state.age / duration));
    world.push(state, state.vector * (done - state.level), feelsmith::length(state.vector) * done);
    state.level = done;
}

/// Between ticks, the pose shows what the next push will deliver.
void Slide::apply(const MotionState& state, Mix& mix) const {
    mix.pose->offset += state.vector * (curve(mix.fractionOf(duration)) - state.level);
}

} // namespace feelsmith
