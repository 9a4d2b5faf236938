#include "feelsmith/effects/kinds/trail.h"

namespace feelsmith {

Reason Trail::begin(Run& run, const Run* running, Mechanisms& world, const Occasion& /*occasion*/) const {
    run.ticks = true;
    run.place = running != nullptr ? running->place : tipOf(run.object, world.poseOf(run.object, {}), world);
    run.vector = running != nullptr ? running->vector : Vec3();
    run.level = running != nullptr ? running->level : 0;
    return Reason::None;
}

Vec3 Trail::tipOf(int object, const Pose& pose, const Mechanisms& world) const {
    return world.objects.positions[object] + pose.offset;
}

} // namespace feelsmith
