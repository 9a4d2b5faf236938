#include "feelsmith/effects/sound/sound.h"

#include "feelsmith/schema/declare.h"

#include <utility>

namespace feelsmith {
namespace {

constexpr int kMostVoices = 256;

Quantity volume() {
    return {"gain", {0, 16}, {0, 1}};
}

} // namespace

void declare(Fields<Sound>& fields) {
    fields.asset(&Sound::clip, "clip", AssetKind::Sound, "A WAV, Ogg or FLAC file.");
    fields.number(&Sound::volume, "volume", 0.5, volume(),
                  "Linear volume. Keep it lower for more frequent sounds.");
    fields.number(&Sound::pitch, "pitch", 1, {"×", {0.125, 8}, {0.5, 2}},
                  "Playback speed; 2 is an octave up.");
    fields.number(&Sound::pitchVariation, "pitch_variation", 0, {"of 1", {0, 0.9}, {0, 0.5}},
                  "Each play's pitch is off by up to this share, either way.");
    fields.number(&Sound::minInterval, "min_interval", 0.05, seconds(0, 0.5),
                  "It is dropped this soon, in real time, after it last played.");
}

void declare(Fields<Music>& fields) {
    fields.asset(&Music::clip, "clip", AssetKind::Sound, "A WAV, Ogg or FLAC file that loops.");
    fields.number(&Music::volume, "volume", 0.4, volume(), "Linear volume.");
}

void declare(Fields<Audio>& fields) {
    fields.flag(&Audio::muted, "muted", false, "Drop every sound.");
    fields.flag(&Audio::musicMuted, "music_muted", false,
                "Play music at volume 0, so that it keeps its place.");
    fields.number(&Audio::voiceLimit, "voice_limit", 0, count("voices", {0, kMostVoices}, 32),
                  "Sounds beyond this many at once are dropped; 0 for no limit.");
}

SoundGates::SoundGates() : m_voiceEnds(kMostVoices) {}

Event SoundGates::play(const Sound& sound, const Audio& audio, float strength, double now, double& lastPlayed,
                       Random& random) {
    Event event{.kind = EventKind::Sound, .entry = sound.self, .amount = sound.volume * strength};
    m_voiceEnds.update([now](double end) { return !reached(now, end); });
    if (muted || audio.muted) {
        event.reason = Reason::Muted;
    } else if (sound.clip.seconds <= 0) {
        event.reason = Reason::NoClip;
    } else if (lastPlayed == now) {
        event.reason = Reason::SameTick;
    } else if (!reached(now, lastPlayed + sound.minInterval)) {
        event.reason = Reason::TooSoon;
    } else if (audio.voiceLimit > 0 && std::cmp_greater_equal(m_voiceEnds.size(), audio.voiceLimit)) {
        event.reason = Reason::VoiceLimit;
    } else {
        lastPlayed = now;
        event.pitch = sound.pitch * (1 + random.plusMinus(sound.pitchVariation));
        m_voiceEnds.add(now + sound.clip.seconds / event.pitch);
    }
    return event;
}

} // namespace feelsmith
