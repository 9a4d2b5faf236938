#include "feelsmith/effects/mechanisms/schedule.h"

#include "feelsmith/effects/mechanisms/mechanisms.h"

namespace feelsmith {
namespace {

/// Returns whether it has still to start again.
bool advance(Pending& pending, Mechanisms& world) {
    const Ending ending = world.plays[pending.play].ending;
    if (ending >= (pending.nextRound ? Ending::Loops : Ending::Gently)) {
        return false;
    }
    if (!std::exchange(pending.fresh, false)) {
        pending.wait -=
            world.plays.stepOf(pending.play, pending.timing != Timing::Game, world.clock().step());
    }
    if (pending.object && world.objects.lives[pending.object.index] != pending.life) {
        pending.object = {};
    }
    for (; pending.times > 0 && reached(0, pending.wait); --pending.times, pending.wait += pending.interval) {
        if (pending.nextRound) {
            world.tuning->cues[pending.effect].unfold(world, pending.play, pending.wait);
        } else {
            world.tuning->as(pending.effect).start(world, Schedule::occasionOf(pending, world));
        }
        if (pending.times > 1 && pending.object) { // A repeat keeps up with its object.
            const Vec3 moved = world.objects.positions[pending.object.index] - pending.origin;
            pending.origin += moved;
            pending.point = pending.point ? std::optional(*pending.point + moved) : std::nullopt;
        }
    }
    world.plays.keep(pending.play);
    return pending.times > 0;
}

} // namespace

Pending Schedule::on(Handle object, Ref effect, int play, const Mechanisms& world) {
    const PlayRequest& request = world.plays.request(play);
    Pending pending{.effect = effect,
                    .play = play,
                    .origin = request.trigger.point.value_or(Vec3()),
                    .point = object == request.trigger.object ? request.trigger.point : std::nullopt,
                    .strength = request.trigger.strength,
                    .timing = request.timing};
    if (const Objects& objects = world.objects; objects.alive(object)) {
        pending.object = object;
        pending.life = objects.lives[object.index];
        pending.origin = objects.positions[object.index];
        pending.size = objects.sizes[object.index];
        pending.onHud = objects.onHud[object.index] != 0;
    }
    return pending;
}

Occasion Schedule::occasionOf(const Pending& pending, const Mechanisms& world) {
    return {world.plays.request(pending.play).trigger,
            pending.play,
            pending.object,
            pending.strength,
            world.plays[pending.play].gain,
            pending.origin,
            pending.point.value_or(pending.origin),
            pending.size,
            pending.onHud,
            pending.timing};
}

void Schedule::add(const Pending& pending, Mechanisms& world) {
    if (m_pending.add(pending) == nullptr) {
        world.report(occasionOf(pending, world).event(pending.effect, Reason::PoolFull));
    }
}

void Schedule::retune(const Remap& remap) {
    m_pending.update([&](Pending& pending) { return remap(pending.effect); });
}

void Schedule::step(Mechanisms& world) {
    m_pending.update([&](Pending& pending) { return advance(pending, world); });
}

} // namespace feelsmith
