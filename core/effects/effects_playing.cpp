#include "feelsmith/effects/effects.h"

namespace feelsmith {

// The half of Effects that turns cues into running effects.

bool Effects::play(std::string_view cue, Handle object, float strength) {
    return play(cue, {.object = object, .strength = strength});
}

bool Effects::play(std::string_view cue, const Trigger& trigger) {
    const Cue* found = m_tuning->cues.find(cue);
    return found != nullptr && play(found->self, trigger);
}

bool Effects::play(Ref cue, const Trigger& trigger) {
    if (!cue || (trigger.object && !m_objects.alive(trigger.object))) {
        return false;
    }
    Occasion occasion = occasionOf(trigger);
    const Reason refusal = refusalOf(m_tuning->cues[cue]);
    report({EventKind::Cue, cue, trigger.object, occasion.origin, trigger.strength, refusal});
    if (refusal != Reason::None) {
        return false;
    }
    for (const CueStep& step : m_tuning->cues[cue].steps) {
        if (step.effect && !step.mute && (step.chance >= 1 || random(step.self).chance(step.chance))) {
            occasion.strength = trigger.strength * step.strength;
            schedule(step.effect, step.delay, occasion);
        }
    }
    return true;
}

void Effects::playEffect(Ref effect, const Trigger& trigger) {
    if (effect) {
        schedule(effect, 0, occasionOf(trigger));
    }
}

Occasion Effects::occasionOf(const Trigger& trigger) const {
    if (!m_objects.alive(trigger.object)) {
        return {trigger, trigger.point.value_or(Vec3())};
    }
    return {trigger, m_objects.positions[trigger.object.index], m_objects.onHud[trigger.object.index] != 0};
}

Reason Effects::refusalOf(const Cue& cue) const {
    for (const CueStep& step : cue.steps) {
        if (step.effect && !step.mute && kindOf(step.effect) == EffectKind::Transition) {
            if (m_stage < m_tuning->transitions[step.effect].minStage) {
                return Reason::TooEarly;
            }
            if (paused()) {
                return Reason::Busy;
            }
        }
    }
    return Reason::None;
}

void Effects::schedule(Ref effect, double delay, const Occasion& occasion) {
    if (m_pending.add({effect, delay, occasion}) == nullptr) {
        report({EventKind::Effect, effect, occasion.object, occasion.origin, occasion.strength,
                Reason::PoolFull});
    }
}

void Effects::start(Ref effect, const Occasion& occasion) {
    const EffectsTuning& tuning = *m_tuning;
    Event event{EventKind::Effect, effect, occasion.object, occasion.place(), occasion.strength};
    const auto unless = [](bool started, Reason reason) { return started ? Reason::None : reason; };
    switch (kindOf(effect)) {
    case EffectKind::Haptic:
        event.kind = EventKind::Haptic;
        event.amount = tuning.haptics[effect].strengthAt(occasion.strength);
        [[fallthrough]];
    case EffectKind::Shake:
    case EffectKind::Zoom:
    case EffectKind::Tear:
    case EffectKind::Transition:
        event.reason =
            unless(m_screen.start(tuning, effect, occasion.strength, random(effect)), Reason::PoolFull);
        break;
    case EffectKind::HitStop:
        m_timeScale.start(tuning.hitStops[effect], occasion.strength, m_clock.real);
        break;
    case EffectKind::SlowMotion:
        m_timeScale.start(tuning.slowMotions[effect], occasion.strength, m_clock.real);
        break;
    case EffectKind::Text:
        event.kind = EventKind::Text;
        event.reason = Reason::NoCamera;
        event = m_cameraPresent ? m_labels.show(tuning.texts[effect], occasion, m_clock) : event;
        break;
    case EffectKind::Impact:
        if (!occasion.showImpacts) {
            return;
        }
        event.reason = startImpact(tuning.impacts[effect], occasion);
        break;
    case EffectKind::Droplets:
        event.reason = unless(emitParticles(tuning.droplets[effect], occasion, random(effect), m_particles),
                              Reason::PoolFull);
        break;
    case EffectKind::Pickup:
        event.reason = startPickup(tuning.pickups[effect], occasion);
        break;
    case EffectKind::Sound:
        event = m_gates.play(tuning.sounds[effect], tuning.audio, occasion.strength, m_clock.real,
                             m_entries[effect.id].lastPlayed, random(effect));
        event.object = occasion.object;
        event.position = occasion.place();
        break;
    case EffectKind::Music:
        startMusic(tuning.music[effect]);
        return;
    default:
        if (kindOf(effect) == EffectKind::Flash && tuning.flashes[effect].wholeScreen) {
            event.reason =
                unless(m_screen.start(tuning, effect, occasion.strength, random(effect)), Reason::PoolFull);
        } else if (m_objects.alive(occasion.object) &&
                   (kindOf(effect) != EffectKind::Knockback || occasion.share > 0)) {
            event.reason = unless(m_motions.start(tuning, effect, occasion, m_objects), Reason::Busy);
        } else {
            return;
        }
    }
    report(event);
}

Reason Effects::startImpact(const Impact& impact, const Occasion& occasion) {
    const std::vector<std::uint64_t>& streams = m_tuning->directory.streams;
    Marks::Mark* last = m_lastImpacts.claim(
        Hasher()(streams[impact.self.id], occasion.source ? streams[occasion.source.id] : 0).value());
    if (last == nullptr) {
        return Reason::PoolFull;
    }
    if (!reached(m_clock.world, last->time + impact.minInterval) &&
        length(occasion.place() - last->position) < impact.minDistance) {
        return Reason::TooSoon;
    }
    if (m_impactsThisTick >= m_tuning->world.impactsPerTick) {
        return Reason::TickLimit;
    }
    ++m_impactsThisTick;
    *last = {last->key, m_clock.world, m_clock.world + impact.minInterval, occasion.place()};
    const Axes axes = occasion.onHud ? axesOf(0, 0) : m_cameraAxes;
    return emitParticles(impact, occasion, axes, random(impact.self), m_particles) ? Reason::None
                                                                                   : Reason::PoolFull;
}

Reason Effects::startPickup(const Pickup& pickup, const Occasion& occasion) {
    if (m_pickupTargets.empty()) {
        return Reason::NoTarget;
    }
    const Handle target = m_pickupTargets[m_pickupTargets.size() - 1];
    return launch(pickup, occasion, target, random(pickup.self), m_flights) ? Reason::None : Reason::PoolFull;
}

void Effects::flyPickups() {
    m_flights.update([&](Flight& flight) {
        const Pickup& pickup = m_tuning->pickups[flight.pickup];
        flight.age += m_clock.realStep;
        if (!m_objects.alive(flight.target)) {
            return false;
        }
        if (!reached(flight.age, pickup.duration)) {
            return true;
        }
        report({EventKind::Arrival, flight.pickup, flight.target, m_objects.positions[flight.target.index],
                flight.amount});
        playEffect(asEffect(pickup.sound, EffectKind::Sound), {flight.target});
        playEffect(asEffect(pickup.bounce, EffectKind::Bounce), {flight.target});
        return false;
    });
}

void Effects::startMusic(const Music& music) {
    if (music.clip.seconds <= 0) {
        report({.kind = EventKind::Music, .entry = music.self, .reason = Reason::NoClip});
    } else if (music.self != m_music) {
        m_music = music.self;
        m_musicVolume = musicMuted() ? 0 : music.volume;
        report({.kind = EventKind::Music, .entry = m_music, .amount = m_musicVolume});
    }
}

void Effects::reportMusicVolume() {
    const float volume = m_music && !musicMuted() ? m_tuning->music[m_music].volume : 0;
    if (volume != m_musicVolume) {
        m_musicVolume = volume;
        report({.kind = EventKind::MusicVolume, .entry = m_music, .amount = volume});
    }
}

} // namespace feelsmith
