#include "feelsmith/effects/mechanisms/mechanisms.h"

#include "feelsmith/effects/kinds/follow.h"

namespace feelsmith {
namespace {

/// Room for every object to take a whole cue in one tick, and for the largest cue to unfold.
std::size_t roomFor(int objects) {
    return 1024 + kMostStarts + 12 * static_cast<std::size_t>(objects);
}

} // namespace

Mechanisms::Mechanisms(std::shared_ptr<const EffectsTuning> first, std::uint64_t seed, int objectCapacity)
    : objects(objectCapacity), schedule(roomFor(objectCapacity)), tracks(objectCapacity),
      gauges(objectCapacity), events(2 * roomFor(objectCapacity)), pushes(roomFor(objectCapacity)),
      m_seed(seed), m_earlyEvents(events.room()) {
    adopt(std::move(first), Remap());
}

void Mechanisms::retune(std::shared_ptr<const EffectsTuning> next) {
    const Remap remap(tuning->directory, next->directory);
    adopt(std::move(next), remap);
}

void Mechanisms::adopt(std::shared_ptr<const EffectsTuning> next, const Remap& remap) {
    const std::shared_ptr<const EffectsTuning> old = std::exchange(tuning, std::move(next));
    const std::size_t labelPool = tuning->world.labelPool;
    const std::size_t particlePool = tuning->world.particlePool;
    const std::vector<std::string>& clips = tuning->directory.clips;
    for (FixedList<Event>* list : {&events, &m_earlyEvents}) {
        list->update([&](Event& event) {
            if (event.clip >= 0) {
                event.clip = static_cast<int>(std::ranges::find(clips, old->directory.clips[event.clip]) -
                                              clips.begin());
            }
            remap(event.bus);
            return (!event.entry || remap(event.entry)) && std::cmp_less(event.clip, clips.size());
        });
    }
    for (Push& push : pushes) {
        remap(push.entry);
    }
    memory.retune(tuning->directory, remap,
                  [&](EntryKey key) { return EntryMemory{Random(m_seed, static_cast<std::uint64_t>(key))}; });
    plays.setRoom(1024 + 6 * static_cast<std::size_t>(objects.capacity()) + labelPool + particlePool);
    // A cooldown may outlast its label, so there are more marks than labels.
    marks.setRoom(1024 + 3 * labelPool);
    schedule.retune(remap);
    tracks.retune(*tuning, remap);
    particles.retune(particlePool, remap);
    pickups.retune(particlePool, remap);
    labels.retune(*tuning, remap);
    gauges.retune(*tuning, remap);
    voices.retune(*this, remap);
    aimAsTuned();
}

void Mechanisms::clearOutput() {
    events.clear();
    pushes.clear();
}

void Mechanisms::tick() {
    ticker.tick(tickSeconds(), channels.timeScale);
    m_ticking = true;
    if (events.empty()) {
        std::swap(events, m_earlyEvents);
    }
    for (const Event& event : m_earlyEvents) {
        events.add(event);
    }
    m_earlyEvents.clear();
    impactsThisTick = 0;
    m_view = viewAhead({clock().tick == 0 ? HUGE_VAL : clock().realStep});
    plays.beginTick(clock().tick, objects);
    marks.expire(clock());
    freezes.pass(clock().realStep, clock().real, tuning->world.frozenShare);

    labels.age(*this);
    particles.age(*this);
    pickups.age(*this);
    schedule.step(*this);
    tracks.step(*this);
    gauges.step(*this);

    channels = {};
    Mix mix{.world = *this, .view = m_view, .channels = &channels, .buses = voices.openBuses(*this)};
    tracks.mixWorld({}, mix);
    voices.step(*this);
    m_ticking = false;
}

int Mechanisms::play(Ref effect, const Trigger& trigger, int parent, Timing timing) {
    const Cue* cue = tuning->cues.find(effect);
    const Vec3 origin =
        trigger.object ? objects.positions[trigger.object.index] : trigger.point.value_or(Vec3());
    Reason refusal = tuning->as(effect).refusal(*this);
    const int index =
        refusal == Reason::None ? plays.add(parent, cue != nullptr ? cue->followed : EntryKey::None) : -1;
    refusal = index < 0 && refusal == Reason::None ? Reason::PoolFull : refusal;
    if (index >= 0) {
        PlayRequest& request = plays.request(index);
        request.trigger = trigger;
        request.effect = tuning->directory.key(effect);
        request.life = trigger.object ? objects.lives[trigger.object.index] : 0;
        request.timing = timing;
        if (trigger.direction == Vec3()) {
            request.trigger.direction = objects.alive(trigger.source)
                                            ? direction(origin - objects.positions[trigger.source.index])
                                            : Vec3{1, 0, 0};
        }
    }
    if (cue != nullptr || index < 0) {
        report({cue != nullptr ? EventKind::Cue : EventKind::Effect, effect, trigger.object, origin,
                trigger.strength, refusal});
    }
    if (index >= 0 && cue != nullptr) {
        cue->unfold(*this, index);
    } else if (index >= 0) {
        schedule.add(Schedule::on(trigger.object, effect, index, *this), *this);
    }
    return index;
}

void Mechanisms::push(const MotionState& state, Vec3 way, float soFar) {
    objects.positions[state.object] += way;
    pushes.add({objects.handleAt(state.object), way, soFar, state.effect});
}

void Mechanisms::rest(int object) {
    tracks.cancel(object);
    gauges.settle(object);
    objects.timeScales[object] = 1;
    ++objects.lives[object];
    plays.noteLifeEnded();
}

void Mechanisms::lookAt(Vec3 subject) {
    if (!std::exchange(m_subject, subject)) {
        aimAsTuned();
    }
}

void Mechanisms::look(const View& view) {
    m_subject.reset();
    m_view = view;
}

void Mechanisms::setFlat(bool flat) {
    m_flat = flat;
    aimAsTuned();
}

void Mechanisms::aimAsTuned() {
    if (m_subject) {
        const Camera& camera = tuning->camera;
        m_view = {m_view.focus, m_flat ? Axes() : feelsmith::axesOf(camera.pitch, camera.yaw),
                  kHudSize.y / camera.zoom};
    }
}

View Mechanisms::viewAhead(Elapsed ahead) const {
    View view = m_view;
    if (m_subject) {
        view.focus = follow(tuning->follows.find(tuning->camera.follow), view.focus, *m_subject, ahead.real);
    }
    return view;
}

Pose Mechanisms::poseOf(int object, Elapsed ahead) const {
    Pose pose;
    if (tracks.isMoving(object)) {
        Mix mix{.world = *this, .view = m_view};
        tracks.mixObject(object, ahead, mix, pose);
    }
    return pose;
}

} // namespace feelsmith
