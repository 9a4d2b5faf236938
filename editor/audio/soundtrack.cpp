#include "feelsmith/audio/soundtrack.h"

#include "feelsmith/effects/frame/channels.h"
#include "feelsmith/files/files.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/scenes/take.h"

#include <cmath>

namespace feelsmith {
namespace {

constexpr int kLongestMix = 20 * 60; // Seconds; as 16-bit stereo this is a little under 256 MB.

bool isMusic(const Event& event) {
    return (event.kind == EventKind::Music || event.kind == EventKind::MusicVolume) && !event.dropped();
}

std::uint64_t busOf(Ref bus, const EffectsTuning& tuning) {
    return static_cast<std::uint64_t>(tuning.directory.key(bus));
}

bool setMusic(Mixer& mixer, const Event& event, const EffectsTuning& tuning, const ClipSource& clips) {
    const Music* music = tuning.music.find(event.entry);
    return music != nullptr ? mixer.setMusic(clips(music->clip.file), static_cast<float>(event.amount),
                                             busOf(music->bus, tuning))
                            : mixer.setMusic(nullptr, 0);
}

void startSound(Mixer& mixer, const Event& event, double from, const EffectsTuning& tuning,
                const ClipSource& clips) {
    mixer.play(clips(tuning.directory.clips[event.clip]), static_cast<float>(event.amount), event.pitch,
               {event.voice, event.pan, busOf(event.bus, tuning), event.loops, from});
}

} // namespace

void playEvent(Mixer& mixer, const Event& event, const EffectsTuning& tuning, const ClipSource& clips) {
    const auto volume = static_cast<float>(event.amount);
    if (event.kind == EventKind::Sound && !event.dropped()) {
        startSound(mixer, event, 0, tuning, clips);
    } else if (event.kind == EventKind::SoundChange) {
        mixer.change(event.voice, volume, event.pan);
    } else if (event.kind == EventKind::SoundStop) {
        mixer.stop(event.voice);
    } else if (event.kind == EventKind::Bus) {
        mixer.setBus(busOf(event.bus, tuning), volume, event.muffle > 0 ? cutoffOf(event.muffle) : 0);
    } else if (isMusic(event)) {
        setMusic(mixer, event, tuning, clips);
        if (event.kind == EventKind::Music) {
            mixer.seekMusic(0);
        }
    }
}

void cueLoops(Mixer& mixer, const Take& take, int tick, bool keepPlace, const ClipSource& clips) {
    const Tuning& tuning = *take.setup.tuning;
    Event music;
    int musicStart = 0;
    std::map<int, Event> loops; // By voice, each as loud as it has become.
    mixer.resetBuses();
    for (const Event& event : std::ranges::subrange(
             take.events.begin(), std::ranges::upper_bound(take.events, tick, {}, &Event::tick))) {
        if (isMusic(event)) {
            music = event;
            musicStart = event.kind == EventKind::Music ? event.tick : musicStart;
        } else if (event.kind == EventKind::Bus) {
            playEvent(mixer, event, tuning, clips);
        } else if (event.loops && event.kind == EventKind::Sound) {
            loops[event.voice] = event;
        } else if (event.loops && event.kind == EventKind::SoundChange) {
            loops[event.voice].amount = event.amount;
            loops[event.voice].pan = event.pan;
        } else if (event.kind == EventKind::SoundStop) {
            loops.erase(event.voice);
        }
    }
    if (setMusic(mixer, music, tuning, clips) || !keepPlace) {
        mixer.seekMusic(static_cast<double>(tick - musicStart) / take.rate);
    }
    mixer.keepOnly([&](int voice, const Clip* clip) {
        return keepPlace && loops.contains(voice) &&
               clips(tuning.directory.clips[loops[voice].clip]).get() == clip;
    });
    for (const auto& [voice, loop] : loops) {
        if (!mixer.change(voice, static_cast<float>(loop.amount), loop.pan)) {
            startSound(mixer, loop, static_cast<double>(tick - loop.tick) / take.rate, tuning, clips);
        }
    }
}

void endLoops(Mixer& mixer) {
    mixer.setMusic(nullptr, 0);
    mixer.keepOnly([](int /*voice*/, const Clip* /*clip*/) { return false; });
}

void measureSound(Take& take, const ClipSource& clips, const Progress& progress, Clip* mix,
                  PitchedClips* pitched) {
    const auto frameOf = [&](int tick) { return static_cast<std::size_t>(tick) * kMixRate / take.rate; };
    if (mix != nullptr) {
        if (take.seconds() > kLongestMix) {
            throw Refusal("", "the scene is longer than the limit of 20 minutes for a sound file");
        }
        *mix = {kMixRate, kMixChannels, {}};
        mix->samples.reserve(frameOf(take.ticks) * kMixChannels);
    }
    Mixer mixer(pitched);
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
        const float peakBefore = loudness.peak;
        loudness.measure(block);
        take.loudestTick = loudness.peak > peakBefore ? tick : take.loudestTick;
        if (mix != nullptr) {
            mix->samples.insert(mix->samples.end(), block.begin(), block.end());
        }
    }
    take.measures.push_back({"audio_peak_db", std::round(decibels(loudness.peak) * 100) / 100, "dB"});
    take.measures.push_back({"clipped_samples", static_cast<double>(loudness.clippedSamples), "samples"});
}

} // namespace feelsmith
