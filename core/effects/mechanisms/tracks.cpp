#include "feelsmith/effects/mechanisms/tracks.h"

#include "feelsmith/effects/mechanisms/mechanisms.h"

namespace feelsmith {
namespace {

/// Turns what the motions have added up into a pose that any engine's transform can take.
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
    : m_states(1024 + 12 * static_cast<std::size_t>(objectCapacity)), m_newest(objectCapacity + 1, -1) {}

Reason Tracks::start(const Motion& motion, Mechanisms& world, const Occasion& occasion) {
    const bool onObject = motion.isOnObject() && occasion.object;
    MotionState state{.effect = motion.self,
                      .object = onObject ? occasion.object.index : wholeWorld(),
                      .play = occasion.play,
                      .seat = motion.seat(),
                      .strength = occasion.strength,
                      .real = occasion.isReal(!motion.isOnObject()),
                      .onHud = occasion.onHud};
    int index = state.seat != EntryKey::None ? m_newest[state.object] : -1;
    while (index >= 0 && m_states[index].seat != state.seat) {
        index = m_states[index].next;
    }
    MotionState* running = index >= 0 ? &m_states[index] : nullptr;
    if (running == nullptr && m_states.full()) {
        return Reason::PoolFull;
    }
    if (const Reason refusal = motion.begin(state, running, world, occasion); refusal != Reason::None) {
        return refusal;
    }
    state.end = motion.endOf(state);
    m_anyTimed = m_anyTimed || state.timesObject;
    if (running != nullptr) {
        state.next = running->next;
        *running = state;
    } else {
        state.next = std::exchange(m_newest[state.object], static_cast<int>(m_states.size()));
        m_states.add(state);
    }
    return Reason::None;
}

void Tracks::cancel(int object) {
    for (int index = std::exchange(m_newest[object], -1); index >= 0; index = m_states[index].next) {
        m_states[index].effect = {};
    }
}

void Tracks::retune(const EffectsTuning& tuning, const Remap& remap) {
    m_states.update([&](MotionState& state) {
        m_newest[state.object] = -1;
        if (!remap(state.effect)) {
            return false;
        }
        // One that has changed from an object's to the world's, or back, means something else now.
        const auto& motion = tuning.as<Motion>(state.effect);
        state.end = motion.endOf(state);
        return state.object == wholeWorld() ? !motion.needsObject() : motion.isOnObject();
    });
    relink();
}

double Tracks::stepOf(const MotionState& state, const Mechanisms& world, Elapsed elapsed) const {
    const double step = world.plays.stepOf(state.play, state.real, elapsed);
    return m_anyTimed && !state.real && state.object != wholeWorld()
               ? step * world.objects.timeScales[state.object]
               : step;
}

bool Tracks::advance(MotionState& state, Mechanisms& world) {
    if (!state.effect || !world.plays.keeps(state.play)) {
        return false;
    }
    if (const Ending ending = world.plays[state.play].ending;
        ending != Ending::None && !state.released && (ending == Ending::Gently || std::isinf(state.end))) {
        const auto& motion = world.tuning->as<Motion>(state.effect);
        if (!motion.release(state)) {
            return false;
        }
        state.released = true;
        state.end = motion.endOf(state);
    }
    const double step = std::exchange(state.fresh, false) ? 0 : stepOf(state, world, world.clock().step());
    state.age += step;
    if (state.ticks) {
        world.tuning->as<Motion>(state.effect).tick(state, world, step);
    }
    return !reached(state.age, state.end);
}

void Tracks::step(Mechanisms& world) {
    bool anyEnded = false;
    // Those that tick come last, so that a trail follows this tick's pose.
    bool anyTicks = false;
    for (const bool ticking : {false, true}) {
        for (MotionState& state : m_states) {
            anyTicks = anyTicks || state.ticks;
            if (state.ticks == ticking && !advance(state, world)) {
                state.effect = {};
                anyEnded = true;
            }
        }
        if (!anyTicks) {
            break;
        }
    }
    if (m_anyTimed) {
        for (const MotionState& state : m_states.items()) {
            if (state.object != wholeWorld()) {
                world.objects.timeScales[state.object] = 1;
            }
        }
    }
    if (anyEnded) {
        m_states.update([&](const MotionState& state) {
            m_newest[state.object] = -1;
            return static_cast<bool>(state.effect);
        });
        relink();
    }
    if (std::exchange(m_anyTimed, false)) {
        for (const MotionState& state : m_states.items()) {
            if (state.timesObject) {
                m_anyTimed = true;
                world.objects.timeScales[state.object] = world.poseOf(state.object, {}).timeScale;
            }
        }
    }
}

void Tracks::relink() {
    for (int index = 0; std::cmp_less(index, m_states.size()); ++index) {
        m_states[index].next = std::exchange(m_newest[m_states[index].object], index);
    }
}

void Tracks::mix(int object, Elapsed ahead, Mix& mix) const {
    mix.object = object;
    mix.pose = {};
    mix.pivot = mix.stretch = {};
    mix.slowed = false;
    for (int index = m_newest[object]; index >= 0; index = m_states[index].next) {
        const MotionState& state = m_states[index];
        // One that is still fresh began since the last tick, and waits at its start.
        mix.age = state.fresh ? state.age : state.age + stepOf(state, mix.world, ahead);
        mix.strength = state.strength * mix.world.plays[state.play].gain;
        if (state.effect && (state.fresh || !reached(mix.age, state.end)) &&
            !mix.world.plays.isCut(state.play)) {
            mix.world.tuning->as<Motion>(state.effect).apply(state, mix);
        }
    }
    if (object != wholeWorld()) {
        finishPose(mix);
    }
}

} // namespace feelsmith
