#include "feelsmith/effects/mechanisms/tracks.h"

#include "feelsmith/effects/mechanisms/mechanisms.h"

namespace feelsmith {
namespace {

/// Turns what the runs have added up into a pose that any engine's transform can take.
void finishPose(Mix& mix) {
    Pose& pose = mix.pose;
    pose.tint.a = std::clamp(pose.tint.a, 0.0F, 1.0F);
    if (pose.rotation != Vec3()) {
        pose.turn = quaternionOf(pose.rotation);
    }
    if (const float more = length(mix.stretch); more > 0) {
        // A transform cannot skew, so each axis takes its share of the stretch. The area stays the same.
        const Vec3 along = turned(mix.axes(), pose.rotation).inward(mix.stretch * (1 / more));
        const auto part = [&](float share) {
            return feelsmith::mix(1 / (1 + more), 1 + more, share * share);
        };
        pose.scale *= {part(along.x), part(along.y), part(along.z)};
    }
    if (mix.pivot != Vec3()) {
        pose.offset +=
            mix.axes().outward(mix.pivot) - turned(mix.axes(), pose.rotation).outward(mix.pivot * pose.scale);
    }
}

} // namespace

Axes Mix::axes() const {
    return world.axesOf(object);
}

float Mix::size() const {
    return world.objects.sizes[object];
}

void Mix::slow(float scale) {
    float& kept = object == world.tracks.wholeWorld() ? channels->timeScale : pose.timeScale;
    scale = std::clamp(scale, 0.0F, kMaxStrength);
    kept = std::exchange(slowed, true) ? std::min(kept, scale) : scale;
}

void Mix::addValue(int name, float value) {
    if (values == nullptr || name < 0) {
        return;
    }
    const Handle owner = object == world.tracks.wholeWorld() ? Handle() : world.objects.handleAt(object);
    for (auto known = values->rbegin(); known != values->rend() && known->object == owner; ++known) {
        if (known->name == name) {
            known->value += value;
            return;
        }
    }
    values->push_back({owner, name, value});
}

void Motion::start(Mechanisms& world, const Occasion& occasion) const {
    if (occasion.object || !needsObject()) {
        world.report(occasion.event(self, world.tracks.start(*this, world, occasion)));
    }
}

Tracks::Tracks(int objectCapacity)
    : m_runs(1024 + 12 * static_cast<std::size_t>(objectCapacity)), m_newest(objectCapacity + 1, -1) {}

Reason Tracks::start(const Motion& motion, Mechanisms& world, const Occasion& occasion) {
    const bool onObject = motion.isOnObject() && occasion.object;
    Run run{.effect = motion.self,
            .object = onObject ? occasion.object.index : wholeWorld(),
            .play = occasion.play,
            .seat = motion.seat(),
            .strength = occasion.strength,
            .real = occasion.isReal(!motion.isOnObject()),
            .onHud = occasion.onHud};
    int index = run.seat != EntryKey::None ? m_newest[run.object] : -1;
    while (index >= 0 && m_runs[index].seat != run.seat) {
        index = m_runs[index].next;
    }
    Run* running = index >= 0 ? &m_runs[index] : nullptr;
    if (running == nullptr && m_runs.full()) {
        return Reason::PoolFull;
    }
    if (const Reason refusal = motion.begin(run, running, world, occasion); refusal != Reason::None) {
        return refusal;
    }
    run.end = motion.endOf(run);
    m_anyTimed = m_anyTimed || run.timesObject;
    if (running != nullptr) {
        run.next = running->next;
        *running = run;
    } else {
        run.next = std::exchange(m_newest[run.object], static_cast<int>(m_runs.size()));
        m_runs.add(run);
    }
    return Reason::None;
}

void Tracks::cancel(int object) {
    for (int index = std::exchange(m_newest[object], -1); index >= 0; index = m_runs[index].next) {
        m_runs[index].effect = {};
    }
}

void Tracks::retune(const EffectsTuning& tuning, const Remap& remap) {
    m_runs.update([&](Run& run) {
        m_newest[run.object] = -1;
        if (!remap(run.effect)) {
            return false;
        }
        // One that has changed from an object's to the world's, or back, means something else now.
        const auto& motion = tuning.as<Motion>(run.effect);
        run.end = motion.endOf(run);
        return run.object == wholeWorld() ? !motion.needsObject() : motion.isOnObject();
    });
    relink();
}

double Tracks::stepOf(const Run& run, const Mechanisms& world, Elapsed elapsed) const {
    const double step = world.plays.stepOf(run.play, run.real, elapsed);
    return m_anyTimed && !run.real && run.object != wholeWorld() ? step * world.objects.timeScales[run.object]
                                                                 : step;
}

bool Tracks::advance(Run& run, Mechanisms& world) {
    if (!run.effect || !world.plays.keeps(run.play)) {
        return false;
    }
    if (const Ending ending = world.plays[run.play].ending;
        ending != Ending::None && !run.released && (ending == Ending::Gently || std::isinf(run.end))) {
        const auto& motion = world.tuning->as<Motion>(run.effect);
        if (!motion.release(run)) {
            return false;
        }
        run.released = true;
        run.end = motion.endOf(run);
    }
    const double step = std::exchange(run.fresh, false) ? 0 : stepOf(run, world, world.clock().step());
    run.age += step;
    if (run.ticks) {
        world.tuning->as<Motion>(run.effect).tick(run, world, step);
    }
    return !reached(run.age, run.end);
}

void Tracks::step(Mechanisms& world) {
    bool anyEnded = false;
    // Those that tick come last, so that a trail follows this tick's pose.
    bool anyTicks = false;
    for (const bool ticking : {false, true}) {
        for (Run& run : m_runs) {
            anyTicks = anyTicks || run.ticks;
            if (run.ticks == ticking && !advance(run, world)) {
                run.effect = {};
                anyEnded = true;
            }
        }
        if (!anyTicks) {
            break;
        }
    }
    if (m_anyTimed) {
        for (const Run& run : m_runs.items()) {
            if (run.object != wholeWorld()) {
                world.objects.timeScales[run.object] = 1;
            }
        }
    }
    if (anyEnded) {
        m_runs.update([&](const Run& run) {
            m_newest[run.object] = -1;
            return static_cast<bool>(run.effect);
        });
        relink();
    }
    if (std::exchange(m_anyTimed, false)) {
        for (const Run& run : m_runs.items()) {
            if (run.timesObject) {
                m_anyTimed = true;
                world.objects.timeScales[run.object] = world.poseOf(run.object, {}).timeScale;
            }
        }
    }
}

void Tracks::relink() {
    for (int index = 0; std::cmp_less(index, m_runs.size()); ++index) {
        m_runs[index].next = std::exchange(m_newest[m_runs[index].object], index);
    }
}

void Tracks::mix(int object, Elapsed ahead, Mix& mix) const {
    mix.object = object;
    mix.pose = {};
    mix.pivot = mix.stretch = {};
    mix.slowed = false;
    for (int index = m_newest[object]; index >= 0; index = m_runs[index].next) {
        const Run& run = m_runs[index];
        // One that is still fresh began since the last tick, and waits at its start.
        mix.age = run.fresh ? run.age : run.age + stepOf(run, mix.world, ahead);
        mix.strength = run.strength * mix.world.plays[run.play].gain;
        if (run.effect && (run.fresh || !reached(mix.age, run.end)) && !mix.world.plays.isCut(run.play)) {
            mix.world.tuning->as<Motion>(run.effect).apply(run, mix);
        }
    }
    if (object != wholeWorld()) {
        finishPose(mix);
    }
}

} // namespace feelsmith
