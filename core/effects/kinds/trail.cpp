#include "feelsmith/effects/kinds/trail.h"

namespace feelsmith {

Reason Trail::begin(MotionState& state, const MotionState* running, Mechanisms& world,
                    const Occasion& /*occasion*/) const {
    state.ticks = true;
    state.place =
        running != nullptr ? running->place : tipOf(state.object, world.poseOf(state.object, {}), world);
    state.vector = running != nullptr ? running->vector : Vec3();
    state.level = running != nullptr ? running->level : 0;
    return Reason::None;
}

Vec3 Trail::tipOf(int object, const Pose& pose, const Mechanisms& world) const {
    return world.objects.positions[object] + pose.offset;
}

} // namespace feelsmith
