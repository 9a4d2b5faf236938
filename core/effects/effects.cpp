#include "feelsmith/effects/effects.h"

#include <utility>

namespace feelsmith {
namespace {

/// Room for every object to take a whole cue in one tick.
std::size_t roomFor(int objects) {
    return 1024 + 12 * static_cast<std::size_t>(objects);
}

} // namespace

Effects::Effects(std::shared_ptr<const EffectsTuning> tuning, std::uint64_t seed, int objectCapacity)
    : m_seed(seed), m_objects(objectCapacity), m_motions(objectCapacity), m_pickupTargets(64),
      m_pending(roomFor(objectCapacity)), m_events(2 * roomFor(objectCapacity)),
      m_earlyEvents(m_events.room()) {
    m_lastImpacts.setRoom(256);
    adopt(std::move(tuning), Remap());
}

void Effects::retune(std::shared_ptr<const EffectsTuning> tuning) {
    const Remap remap(m_tuning->directory, tuning->directory);
    adopt(std::move(tuning), remap);
}

void Effects::adopt(std::shared_ptr<const EffectsTuning> tuning, const Remap& remap) {
    m_tuning = std::move(tuning);
    std::vector<EntryState> entries;
    entries.reserve(m_tuning->directory.streams.size());
    for (const std::uint64_t stream : m_tuning->directory.streams) {
        entries.push_back({Random(m_seed, stream)});
    }
    for (int id = 0; std::cmp_less(id, m_entries.size()); ++id) {
        if (Ref entry{id}; remap(entry)) {
            entries[entry.id] = m_entries[id];
        }
    }
    m_entries = std::move(entries);
    m_motions.retune(remap);
    m_screen.retune(remap);
    m_labels.retune(m_tuning->texts, m_tuning->world.labelPool, remap);
    m_particles.setRoom(m_tuning->world.particlePool);
    m_particles.update([&](Particle& particle) { return remap(particle.effect); });
    m_flights.setRoom(m_tuning->world.particlePool);
    m_flights.update([&](Flight& flight) { return remap(flight.pickup); });
    m_pending.update([&](Pending& pending) {
        remap(pending.occasion.source);
        return remap(pending.effect);
    });
    for (FixedList<Event>* events : {&m_events, &m_earlyEvents}) {
        events->update([&](Event& event) { return !event.entry || remap(event.entry); });
    }
    remap(m_music);
    m_cameraAxes = axesOf(m_tuning->camera.pitch, m_tuning->camera.yaw);
}

void Effects::destroy(Handle object) {
    if (m_objects.alive(object)) {
        m_motions.cancel(object.index);
        setPickupTarget(object, false);
        m_objects.destroy(object);
    }
}

void Effects::rest(Handle object) {
    if (m_objects.alive(object)) {
        m_motions.cancel(object.index);
        for (Pending& pending : m_pending) {
            pending.occasion.object = pending.occasion.object == object ? Handle() : pending.occasion.object;
        }
    }
}

void Effects::hold(Ref press, Handle object, bool down) {
    if (m_objects.alive(object) && press) {
        m_motions.hold(press, object.index, down);
        if (down) {
            report({EventKind::Effect, press, object, m_objects.positions[object.index], 1});
        }
    }
}

void Effects::cancelPress(Handle object) {
    if (m_objects.alive(object)) {
        m_motions.cancelPress(object.index);
    }
}

void Effects::setPickupTarget(Handle object, bool enabled) {
    m_pickupTargets.update([&](Handle target) { return target != object; });
    if (enabled && m_objects.alive(object)) {
        m_pickupTargets.add(object);
    }
}

void Effects::report(Event event) {
    event.tick = m_ticking ? m_clock.tick : m_clock.tick + 1;
    (m_ticking ? m_events : m_earlyEvents).add(event);
}

void Effects::step() {
    beginTick();
    endTick();
}

void Effects::beginTick() {
    m_clock.realStep = m_clock.tick < 0 ? 0 : 1.0 / m_tuning->world.tickRate;
    m_clock.worldStep = m_clock.realStep * timeScale();
    m_clock.real += m_clock.realStep;
    m_clock.world += m_clock.worldStep;
    ++m_clock.tick;
    m_ticking = true;
    std::swap(m_events, m_earlyEvents);
    m_earlyEvents.clear();
    m_impactsThisTick = 0;
    m_lastImpacts.expire(m_clock.world);
    m_labels.age(m_tuning->texts, m_clock);
    m_particles.update([&](Particle& particle) {
        particle.age += static_cast<float>(m_clock.step(particle.onHud));
        return !reached(particle.age, particle.lifetime);
    });
    flyPickups();
}

void Effects::endTick() {
    m_pending.update([&](Pending& pending) {
        if (reached(0, pending.wait)) {
            start(pending.effect, pending.occasion);
            return false;
        }
        pending.wait -= 1.0 / m_tuning->world.tickRate;
        return true;
    });
    m_motions.step(*m_tuning, m_clock, m_objects);
    if (const Ref ended = m_screen.step(*m_tuning, m_clock.realStep)) {
        report({EventKind::TransitionEnded, ended});
    }
    reportMusicVolume();
    m_cameraFocus = follow(m_tuning->follows.find(m_tuning->camera.follow), m_cameraFocus, m_cameraSubject,
                           m_clock.tick == 0 ? HUGE_VAL : m_clock.realStep);
    m_ticking = false;
}

void Effects::hashTick(Hasher& hash) const {
    for (const Event& event : m_events) {
        hash(event.kind, event.reason, event.entry ? m_tuning->directory.streams[event.entry.id] : 0,
             event.object.index, event.position, event.amount, event.pitch);
    }
    m_motions.hash(m_objects, hash);
    for (const Label& label : m_labels.items()) {
        const TextStyle& style = m_tuning->texts[label.style];
        const auto [moveX, moveY, alpha, scale] =
            style.motion.at(static_cast<float>(label.age / style.lifetime));
        hash(label.anchor, label.lift, label.age == 0 ? label.text.view() : "", style.spread * moveX,
             Vec3{style.rise * moveY, alpha, style.size * scale});
    }
    for (const Particle& particle : m_particles) {
        hash(particle.offset(), particle.size());
    }
    for (const Flight& flight : m_flights) {
        hash(placeOf(m_tuning->pickups[flight.pickup], flight, {}, {1, 1}));
    }
    const Screen& screen = m_screen.screen();
    hash(m_clock.world, m_cameraFocus, screen.shake, screen.roll, screen.zoom, screen.flash, screen.veil,
         screen.rumble);
}

} // namespace feelsmith
