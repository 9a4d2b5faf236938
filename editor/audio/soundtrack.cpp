#include "feelsmith/audio/soundtrack.h"

#include "feelsmith/files/files.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/scenes/take.h"

#include <cmath>

namespace feelsmith {
namespace {

constexpr int kLongestRecording = 20 * 60; // Seconds; as 16-bit stereo this is a little under 256 MB.

bool isMusic(const Event& event) {
    return (event.kind == EventKind::Music || event.kind == EventKind::MusicVolume) && !event.dropped();
}

bool setMusic(Mixer& mixer, const Event& event, const EffectsTuning& tuning, const ClipSource& clips) {
    return mixer.setMusic(event.entry ? clips(tuning.music[event.entry].clip.file) : nullptr,
                          static_cast<float>(event.amount));
}

} // namespace

void playEvent(Mixer& mixer, const Event& event, const EffectsTuning& tuning, const ClipSource& clips) {
    if (event.kind == EventKind::Sound && !event.dropped()) {
        mixer.play(clips(tuning.sounds[event.entry].clip.file), static_cast<float>(event.amount),
                   event.pitch);
    } else if (isMusic(event)) {
        setMusic(mixer, event, tuning, clips);
        if (event.kind == EventKind::Music) {
            mixer.seekMusic(0);
        }
    }
}

void cueMusic(Mixer& mixer, const Take& take, int tick, bool keepPlace, const ClipSource& clips) {
    Event last;
    int started = 0;
    for (const Event& event : take.events) {
        if (event.tick <= tick && isMusic(event)) {
            last = event;
            started = event.kind == EventKind::Music ? event.tick : started;
        }
    }
    if (setMusic(mixer, last, *take.setup.tuning, clips) || !keepPlace) {
        mixer.seekMusic(static_cast<double>(tick - started) / take.rate);
    }
}

void measureSound(Take& take, const ClipSource& clips, const Progress& progress, Clip* recording) {
    const auto frameOf = [&](int tick) { return static_cast<std::size_t>(tick) * kMixRate / take.rate; };
    if (recording != nullptr) {
        if (take.seconds() > kLongestRecording) {
            throw Refusal("", "the take is longer than the limit of 20 minutes for a sound file");
        }
        *recording = {kMixRate, kMixChannels, {}};
        recording->samples.reserve(frameOf(take.ticks) * kMixChannels);
    }
    Mixer mixer;
    Loudness loudness;
    std::vector<float> block;
    auto event = take.events.begin();
    for (int tick = 0; tick < take.ticks; ++tick) {
        progress.tell(tick, take.ticks);
        for (; event != take.events.end() && event->tick <= tick; ++event) {
            playEvent(mixer, *event, *take.setup.tuning, clips);
        }
        block.resize((frameOf(tick + 1) - frameOf(tick)) * kMixChannels);
        mixer.render(block);
        loudness.measure(block);
        if (recording != nullptr) {
            recording->samples.insert(recording->samples.end(), block.begin(), block.end());
        }
    }
    take.measures.push_back({"audio_peak_db", std::round(decibels(loudness.peak) * 100) / 100, "dB"});
    take.measures.push_back({"clipped_samples", static_cast<double>(loudness.clippedSamples), "samples"});
}

} // namespace feelsmith
