#include "feelsmith/effects/mechanisms/voices.h"

#include "feelsmith/effects/mechanisms/mechanisms.h"

namespace feelsmith {

void Voices::start(const Sound& sound, Mechanisms& world, const Occasion& occasion) {
    const double now = world.clock().real;
    if (sound.loop && std::ranges::any_of(m_voices, [&](const Voice& each) {
            return each.sound == sound.self && each.play == occasion.play && each.object == occasion.object;
        })) {
        return; // A cue that comes round again finds its loop playing.
    }
    Voice voice{.sound = sound.self,
                .play = occasion.play,
                .object = occasion.object,
                .place = occasion.place,
                .onHud = occasion.onHud,
                .loops = sound.loop,
                .startedAt = now,
                .level = sound.volume * occasion.strength};
    Event event{
        EventKind::Sound,         sound.self, occasion.object, occasion.place, voice.level * occasion.gain,
        gate(sound, world, voice)};
    if (!event.dropped()) {
        EntryMemory& memory = world.memory[sound.self];
        memory.combo = reached(memory.lastPlayed + sound.comboWindow, now)
                           ? std::min(memory.combo + 1, sound.comboLimit)
                           : 0;
        memory.lastPlayed = now;
        const float pitch =
            std::clamp(sound.pitch + sound.pitchStep * static_cast<float>(memory.combo), 0.125F, 8.0F);
        event.pitch = pitch * (1 + memory.random.plusMinus(sound.pitchVariation));
        const ClipAsset& clip = sound.clips[memory.another(static_cast<int>(sound.clips.size()))];
        voice.level *= sound.volumeVariation > 0 ? 1 + memory.random.plusMinus(sound.volumeVariation) : 1;
        voice.number = event.voice = m_lastNumber = m_lastNumber % 0x7FFF'FFFE + 1;
        voice.endsAt = sound.loop ? HUGE_VAL : now + clip.seconds / event.pitch;
        hear(sound, world, voice);
        event.amount = voice.volume;
        event.pan = voice.pan;
        event.clip = clip.index;
        event.loops = sound.loop;
        event.bus = sound.bus;
        m_voices.add(voice); // With no limit, a short sound beyond the room plays with nobody to follow it.
    }
    world.report(event);
}

/// Only a play that passes every gate counts as the last one.
Reason Voices::gate(const Sound& sound, Mechanisms& world, const Voice& voice) {
    const EffectsTuning& tuning = *world.tuning;
    const double now = world.clock().real;
    const double lastPlayed = world.memory[sound.self].lastPlayed;
    if (soundsMuted || tuning.audio.muted) {
        return Reason::Muted;
    }
    if (sound.clips.empty()) {
        return Reason::NoClip;
    }
    if (!sound.loop && !voice.onHud && world.view().nearness(voice.place, sound.range) == 0) {
        return Reason::TooFar;
    }
    if (lastPlayed == now) {
        return Reason::SameTick;
    }
    if (!reached(now, lastPlayed + sound.minInterval)) {
        return Reason::TooSoon;
    }
    m_voices.update([now](const Voice& each) { return !reached(now, each.endsAt); });
    const int limit = tuning.audio.voiceLimit > 0 ? tuning.audio.voiceLimit : (sound.loop ? kMostVoices : 0);
    if (limit == 0 || std::cmp_less(m_voices.size(), limit)) {
        return Reason::None;
    }
    const Voice least = *std::ranges::min_element(m_voices, {}, [&](const Voice& each) {
        return std::pair(tuning.sounds[each.sound].priority, each.level);
    });
    if (tuning.sounds[least.sound].priority >= sound.priority) {
        return Reason::VoiceLimit;
    }
    report(EventKind::SoundStop, least, world);
    m_voices.update([&](const Voice& each) { return each.number != least.number; });
    return Reason::None;
}

void Voices::hear(const Sound& sound, const Mechanisms& world, Voice& voice) {
    const double now = world.clock().real;
    const auto ramp = [](double time, double length) {
        return reached(time, length) ? 1 : (time > 0 ? static_cast<float>(time / length) : 0);
    };
    voice.volume = voice.level * world.plays[voice.play].gain;
    if (voice.loops) {
        voice.volume *=
            ramp(now - voice.startedAt, sound.fadeIn) * (1 - ramp(now - voice.stoppedAt, sound.fadeOut));
    }
    const View& view = world.view();
    voice.volume *= voice.onHud ? 1 : view.nearness(voice.place, sound.range);
    voice.pan =
        sound.pan > 0
            ? sound.pan * std::clamp(view.onScreen(voice.place, voice.onHud).x / view.aspect(), -1.0F, 1.0F)
            : 0;
}

void Voices::report(EventKind kind, const Voice& voice, Mechanisms& world) {
    world.report({.kind = kind,
                  .entry = voice.sound,
                  .object = voice.object,
                  .position = voice.place,
                  .amount = voice.volume,
                  .loops = voice.loops,
                  .pan = voice.pan,
                  .voice = voice.number});
}

/// Returns whether it plays on.
bool Voices::follow(Voice& voice, Mechanisms& world) const {
    const double now = world.clock().real;
    if (reached(now, voice.endsAt)) {
        return false;
    }
    const Sound& sound = world.tuning->sounds[voice.sound];
    if (voice.loops && world.plays[voice.play].ending != Ending::None) {
        voice.stoppedAt = std::min(voice.stoppedAt, now);
    }
    if (reached(now, voice.stoppedAt + sound.fadeOut) || !world.plays.keeps(voice.play)) {
        report(EventKind::SoundStop, voice, world);
        return false;
    }
    if (voice.loops && world.objects.alive(voice.object)) {
        voice.place = world.objects.positions[voice.object.index];
    }
    const auto before = std::pair(voice.volume, voice.pan);
    // A short sound keeps the place that it had on the screen when it began.
    if (voice.loops || (sound.pan == 0 && sound.range == 0)) {
        hear(sound, world, voice);
    }
    voice.volume *= voice.loops && (soundsMuted || world.tuning->audio.muted) ? 0 : 1;
    if (before != std::pair(voice.volume, voice.pan)) {
        report(EventKind::SoundChange, voice, world);
    }
    return true;
}

void Voices::start(const Music& music, Mechanisms& world) {
    if (music.clip.seconds <= 0) {
        world.report({.kind = EventKind::Music, .entry = music.self, .reason = Reason::NoClip});
    } else if (music.self != m_music) {
        m_music = music.self;
        m_musicVolume = isMusicMuted(*world.tuning) ? 0 : music.volume;
        world.report({.kind = EventKind::Music,
                      .entry = m_music,
                      .amount = m_musicVolume,
                      .loops = true,
                      .clip = music.clip.index,
                      .bus = music.bus});
    }
}

bool Voices::isMusicMuted(const EffectsTuning& tuning) const {
    return musicMuted || tuning.audio.musicMuted;
}

void Voices::retune(Mechanisms& world, const Remap& remap) {
    remap(m_music);
    m_voices.update([&](Voice& voice) {
        if (!remap(voice.sound) || (voice.loops && !world.tuning->sounds[voice.sound].loop)) {
            report(EventKind::SoundStop, voice, world);
            return false;
        }
        return true;
    });
    m_buses.retune(world.tuning->directory, remap, [](EntryKey) { return BusState(); });
    m_levels.clear();
    for (const Bus& bus : world.tuning->buses) {
        const BusLevel& known = m_buses[bus.self].reported;
        m_levels.push_back({bus.self, known.volume, known.muffle});
    }
}

std::span<BusLevel> Voices::openBuses(const Mechanisms& world) {
    const EffectsTuning& tuning = *world.tuning;
    for (BusLevel& level : m_levels) {
        const Bus& bus = tuning.buses[level.bus];
        const bool ducked = bus.duckedBy && std::ranges::any_of(m_voices, [&](const Voice& voice) {
                                return tuning.sounds[voice.sound].bus == bus.duckedBy &&
                                       !reached(world.clock().real, voice.endsAt);
                            });
        float& duck = m_buses[bus.self].duck;
        const double change = world.clock().realStep / (ducked ? bus.duckAttack : -bus.duckRelease);
        duck = std::clamp(duck + static_cast<float>(change), 0.0F, 1.0F);
        level = {bus.self, bus.volume * mix(1.0F, bus.duckVolume, duck), bus.muffle};
    }
    return m_levels;
}

void Voices::step(Mechanisms& world) {
    m_voices.update([&](Voice& voice) { return follow(voice, world); });
    const float volume = m_music && !isMusicMuted(*world.tuning) ? world.tuning->music[m_music].volume : 0;
    if (std::exchange(m_musicVolume, volume) != volume) {
        world.report({.kind = EventKind::MusicVolume, .entry = m_music, .amount = volume});
    }
    for (BusLevel& level : m_levels) {
        level = {level.bus, std::clamp(level.volume, 0.0F, 16.0F), std::clamp(level.muffle, 0.0F, 1.0F)};
        const BusLevel before = std::exchange(m_buses[level.bus].reported, level);
        if (before.volume != level.volume || before.muffle != level.muffle) {
            world.report({.kind = EventKind::Bus,
                          .entry = level.bus,
                          .amount = level.volume,
                          .muffle = level.muffle,
                          .bus = level.bus});
        }
    }
}

} // namespace feelsmith
