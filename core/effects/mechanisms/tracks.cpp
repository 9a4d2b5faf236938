#include "feelsmith/effects/mechanisms/tracks.h"

#include "feelsmith/effects/mechanisms/mechanisms.h"

namespace feelsmith {
namespace {

/// Whether `finishPose` has anything to do, by one test in place of ten.
bool needsFinish(const Mix& mix) {
    const auto bits = [](const Vec3& vector) {
        return std::bit_cast<std::uint32_t>(vector.x) | std::bit_cast<std::uint32_t>(vector.y) |
               std::bit_cast<std::uint32_t>(vector.z);
    };
    return (bits(mix.pose->rotation) | bits(mix.stretch) | bits(mix.pivot) |
            (std::bit_cast<std::uint32_t>(mix.pose->tint.a) ^ std::bit_cast<std::uint32_t>(1.0F))) != 0;
}

/// Turns what the motions have added up into a pose that any engine's transform can take, and leaves the mix
/// ready for the next object.
void finishPose(Mix& mix) {
    Pose& pose = *mix.pose;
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
    mix.pivot = mix.stretch = {};
}

/// Its play has been stopped. Returns whether it goes on.
bool release(MotionState& state, Ending ending, const Motion& motion) {
    if (ending == Ending::AtOnce) {
        return false;
    }
    if (!state.released && (ending == Ending::Gently || std::isinf(state.end))) {
        if (!motion.release(state)) {
            return false;
        }
        state.released = true;
        state.end = motion.endOf(state);
    }
    return true;
}

} // namespace

Axes Mix::axes() const {
    return world.axesOf(object);
}

float Mix::size() const {
    return world.objects.sizes[object];
}

void Mix::slow(float scale) {
    float& kept = object == world.tracks.wholeWorld() ? channels->timeScale : pose->timeScale;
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
    : m_order(1024 + 12 * static_cast<std::size_t>(objectCapacity)), m_newest(objectCapacity + 1, -1) {
    m_states.setRoom(m_order.room() + 1); // One more, for a motion that is about to replace another.
    m_free.setRoom(m_states.room());
}

Reason Tracks::start(const Motion& motion, Mechanisms& world, const Occasion& occasion) {
    const bool onObject = motion.isOnObject();
    const int object = onObject && occasion.object ? occasion.object.index : wholeWorld();
    const EntryKey seat = motion.seat();
    int taken = seat != EntryKey::None ? m_newest[object] : -1;
    while (taken >= 0 && m_states[taken].seat != seat) {
        taken = m_states[taken].older;
    }
    MotionState* running = taken >= 0 ? &m_states[taken] : nullptr;
    if (running == nullptr && m_order.full()) {
        return Reason::PoolFull;
    }
    if (m_free.empty()) {
        m_free.add(static_cast<int>(m_states.size()));
        m_states.add({});
    }
    const int slot = m_free.items().back();
    MotionState& state = m_states[slot];
    static constexpr MotionState kUnused;
    state = kUnused;
    state.effect = motion.self;
    state.object = object;
    state.play = occasion.play;
    state.strength = occasion.strength;
    state.real = occasion.isReal(!onObject);
    state.onHud = occasion.onHud;
    state.seat = seat;
    if (const Reason refusal = motion.begin(state, running, world, occasion); refusal != Reason::None) {
        return refusal;
    }
    state.end = motion.endOf(state);
    m_anyTimed = m_anyTimed || state.timesObject;
    if (running != nullptr) {
        state.older = running->older;
        state.newer = running->newer;
        *running = state;
        return Reason::None;
    }
    state.older = std::exchange(m_newest[object], slot);
    if (state.older >= 0) {
        m_states[state.older].newer = slot;
    }
    m_order.add(m_free.takeLast());
    return Reason::None;
}

void Tracks::cancel(int object) {
    for (int slot = std::exchange(m_newest[object], -1); slot >= 0; slot = m_states[slot].older) {
        m_states[slot].effect = {};
    }
}

/// The caller takes it out of the order.
inline void Tracks::remove(int slot) {
    if (const MotionState& state = m_states[slot]; state.effect) {
        (state.newer >= 0 ? m_states[state.newer].older : m_newest[state.object]) = state.older;
        if (state.older >= 0) {
            m_states[state.older].newer = state.newer;
        }
    }
    m_free.add(slot);
}

void Tracks::retune(const EffectsTuning& tuning, const Remap& remap) {
    m_order.update([&](int slot) {
        MotionState& state = m_states[slot];
        if (Ref effect = state.effect; remap(effect)) {
            // One that has changed from an object's to the world's, or back, means something else now.
            const auto& motion = tuning.as<Motion>(effect);
            if (state.object == wholeWorld() ? !motion.needsObject() : motion.isOnObject()) {
                state.effect = effect;
                state.end = motion.endOf(state);
                return true;
            }
        }
        remove(slot);
        return false;
    });
}

double Tracks::stepOf(const MotionState& state, const Mechanisms& world, Elapsed elapsed) const {
    const double step = world.plays.stepOf(state.play, state.real, elapsed);
    return m_anyTimed && !state.real && state.object != wholeWorld()
               ? step * world.objects.timeScales[state.object]
               : step;
}

/// Returns whether it goes on.
inline bool Tracks::advance(MotionState& state, Mechanisms& world, Elapsed elapsed) const {
    if (!state.effect) {
        return false;
    }
    world.plays.keep(state.play);
    if (const Ending ending = world.plays[state.play].ending;
        ending != Ending::None && !release(state, ending, world.tuning->as<Motion>(state.effect))) {
        return false;
    }
    const double step = state.fresh ? 0 : stepOf(state, world, elapsed);
    state.age += step;
    state.fresh = false;
    if (state.ticks) {
        world.tuning->as<Motion>(state.effect).tick(state, world, step);
    }
    return !reached(state.age, state.end);
}

void Tracks::step(Mechanisms& world) {
    const Elapsed elapsed = world.clock().step();
    const std::size_t freeBefore = m_free.size();
    // Those that tick come last, so that a trail follows this tick's pose.
    bool anyTicks = false;
    for (const bool ticking : {false, true}) {
        m_order.update([&](int slot) {
            MotionState& state = m_states[slot];
            if (state.ticks != ticking) {
                anyTicks = true;
            } else if (!advance(state, world, elapsed)) {
                remove(slot);
                return false;
            }
            return true;
        });
        if (!anyTicks) {
            break;
        }
    }
    if (m_anyTimed) {
        retimeObjects(world, m_free.items().subspan(freeBefore));
    }
}

void Tracks::retimeObjects(Mechanisms& world, std::span<const int> ended) {
    for (const std::span<const int> slots : {ended, m_order.items()}) {
        for (const int slot : slots) {
            if (const int object = m_states[slot].object; object != wholeWorld()) {
                world.objects.timeScales[object] = 1;
            }
        }
    }
    m_anyTimed = false;
    for (const int slot : m_order) {
        if (const MotionState& state = m_states[slot]; state.timesObject) {
            m_anyTimed = true;
            world.objects.timeScales[state.object] = world.poseOf(state.object, {}).timeScale;
        }
    }
}

inline void Tracks::apply(int object, Elapsed ahead, Mix& mix) const {
    const Mechanisms& world = mix.world;
    mix.object = object;
    mix.slowed = false;
    for (int slot = m_newest[object]; slot >= 0; slot = m_states[slot].older) {
        const MotionState& state = m_states[slot];
        // One that is still fresh began since the last tick, and waits at its start.
        const double age = state.fresh ? state.age : state.age + stepOf(state, world, ahead);
        if ((state.fresh || !reached(age, state.end)) && !world.plays.isCut(state.play)) {
            mix.age = age;
            mix.strength = state.strength * world.plays[state.play].gain;
            world.tuning->as<Motion>(state.effect).apply(state, mix);
        }
    }
}

void Tracks::mixWorld(Elapsed ahead, Mix& mix) const {
    Pose unseen; // For a motion whose object had gone when it began.
    mix.pose = &unseen;
    apply(wholeWorld(), ahead, mix);
    mix.pose = nullptr;
}

void Tracks::mixObject(int object, Elapsed ahead, Mix& mix, Pose& pose) const {
    mix.pose = &pose;
    apply(object, ahead, mix);
    if (needsFinish(mix)) {
        finishPose(mix);
    }
}

void Tracks::mixObjects(Elapsed ahead, Mix mix, std::vector<PosedObject>& poses) const {
    static constexpr PosedObject kAtRest;
    const Objects& objects = mix.world.objects;
    KnownShapes shapes;
    mix.shapes = &shapes;
    poses.clear();
    forEachObject([&](int object) {
        PosedObject& posed = poses.emplace_back(kAtRest);
        posed.object = objects.handleAt(object);
        posed.position = objects.positions[object];
        mixObject(object, ahead, mix, posed.pose);
    });
}

} // namespace feelsmith
