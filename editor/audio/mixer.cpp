#include "feelsmith/audio/mixer.h"

#include "feelsmith/audio/pitched_clips.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace feelsmith {

double decibels(double gain) {
    return 20 * std::log10(std::max(gain, 1e-6));
}

double gainOf(double decibels) {
    return std::pow(10, decibels / 20);
}

void Loudness::measure(std::span<const float> stereo) {
    for (std::size_t frame = 0; frame < stereo.size(); frame += kMixChannels) {
        const float level = std::max(std::abs(stereo[frame]), std::abs(stereo[frame + 1]));
        peak = std::max(peak, level);
        clippedSamples += level > 1 ? 1 : 0;
    }
}

void Mixer::Gain::want(float volume, float pan) {
    wanted = {volume * std::min(1 - pan, 1.0F), volume * std::min(1 + pan, 1.0F)};
}

void Mixer::Gain::glide() {
    constexpr float kShare = 0.01F; // Of the way, in a frame: nine tenths in 5 ms.
    for (std::size_t side = 0; side < kMixChannels; ++side) {
        const float left = wanted[side] - now[side];
        now[side] = std::abs(left) < 1e-4F ? wanted[side] : now[side] + left * kShare;
    }
}

void Mixer::play(std::shared_ptr<const Clip> clip, float volume, float pitch, const Voicing& voicing) {
    if (clip && clip->frames() > 0 && pitch > 0) {
        const bool once = !voicing.loops && voicing.from == 0;
        const auto ready = m_pitched != nullptr && once ? m_pitched->at(clip, pitch) : nullptr;
        auto stream = ready
                          ? std::make_unique<ClipStream>(ready, kMixRate, 1, false, 0)
                          : std::make_unique<ClipStream>(clip, kMixRate, pitch, voicing.loops, voicing.from);
        if (voicing.loops) { // Playback that starts on its first tick is told of it twice.
            stop(voicing.number);
        }
        Voice& voice = m_voices.emplace_back(Voice{std::move(clip), voicing, {}, std::move(stream)});
        voice.gain.want(volume, voicing.pan);
        voice.gain.now = voice.gain.wanted;
        m_buses.try_emplace(voicing.bus);
    }
}

bool Mixer::change(int number, float volume, float pan) {
    const auto found =
        std::ranges::find(m_voices, number, [](const Voice& voice) { return voice.voicing.number; });
    if (found != m_voices.end()) {
        found->gain.want(volume, pan);
    }
    return found != m_voices.end();
}

void Mixer::stop(int number) {
    for (Voice& voice : m_voices) {
        if (voice.voicing.number == number) {
            voice.gain.want(0, 0);
            voice.voicing.number = 0;
            voice.stopped = true;
        }
    }
}

void Mixer::stop(const Clip* clip) {
    std::erase_if(m_voices, [clip](const Voice& voice) { return voice.clip.get() == clip; });
}

void Mixer::keepOnly(const std::function<bool(int, const Clip*)>& keeps) {
    for (Voice& voice : m_voices) {
        if (!voice.voicing.loops) {
            voice.voicing.number = 0;
        } else if (voice.voicing.number != 0 && !keeps(voice.voicing.number, voice.clip.get())) {
            stop(voice.voicing.number);
        }
    }
}

bool Mixer::setMusic(std::shared_ptr<const Clip> clip, float volume, std::uint64_t bus) {
    const bool isAnother = clip != m_music.clip;
    if (!clip || clip->frames() == 0) {
        m_music = {};
    } else if (isAnother) {
        m_music = {std::move(clip), {.loops = true}};
        seekMusic(0);
    }
    m_music.gain.want(volume, 0);
    m_music.gain.now = m_music.gain.wanted;
    m_music.voicing.bus = bus;
    m_buses.try_emplace(bus);
    return isAnother;
}

void Mixer::seekMusic(double seconds) {
    if (m_music.clip) {
        m_music.stream = std::make_unique<ClipStream>(m_music.clip, kMixRate, 1, true, seconds);
    }
}

void Mixer::setBus(std::uint64_t bus, float volume, float cutoff) {
    Group& group = m_buses[bus];
    group.gain.want(volume, 0);
    group.gain.now = group.fresh ? group.gain.wanted : group.gain.now;
    // Two filters in a row fall by 3 dB at 0.644 of the frequency where each one does.
    group.follow = cutoff > 0 ? 1 - std::exp(-2 * std::numbers::pi_v<float> * cutoff / 0.644F / kMixRate) : 1;
}

void Mixer::resetBuses() {
    for (auto& [bus, group] : m_buses) {
        setBus(bus, 1, 0);
    }
}

void Mixer::render(std::span<float> stereo) {
    std::ranges::fill(stereo, 0.0F);
    for (auto& [bus, group] : m_buses) {
        if (bus == 0) {
            addAll(bus, stereo);
            continue;
        }
        m_busBlock.assign(stereo.size(), 0);
        group.fresh = !addAll(bus, m_busBlock);
        for (std::size_t out = 0; out < stereo.size() && !group.fresh; out += kMixChannels) {
            group.gain.glide();
            for (std::size_t side = 0; side < kMixChannels; ++side) {
                float& once = group.filtered[side];
                float& twice = group.filtered[kMixChannels + side];
                once += (m_busBlock[out + side] - once) * group.follow;
                twice += (once - twice) * group.follow;
                stereo[out + side] += twice * group.gain.now[side];
            }
        }
        if (group.fresh) {
            group = {{group.gain.wanted, group.gain.wanted}, group.follow};
        }
    }
    std::erase_if(m_voices, [](const Voice& voice) {
        return voice.stream->hasEnded() || (voice.stopped && voice.gain.now == voice.gain.wanted);
    });
}

bool Mixer::addAll(std::uint64_t bus, std::span<float> stereo) {
    bool any = false;
    const auto addIfOnBus = [&](Voice& voice) {
        if (voice.clip && voice.voicing.bus == bus) {
            add(voice, stereo);
            any = true;
        }
    };
    std::ranges::for_each(m_voices, addIfOnBus);
    addIfOnBus(m_music);
    return any;
}

void Mixer::add(Voice& voice, std::span<float> stereo) {
    const bool glides = voice.gain.now != voice.gain.wanted;
    const int channels = voice.clip->channels;
    const int right = std::min(1, channels - 1); // Mono goes to both sides at full level.
    m_voiceBlock.resize(stereo.size() / kMixChannels * channels);
    const float* in = m_voiceBlock.data();
    const float* gain = voice.gain.now.data();
    float* out = stereo.data();
    const std::size_t frames = voice.stream->read(m_voiceBlock);
    if (!glides && channels == 1) { // By far the most common, and simple enough to vectorize.
        const auto [toLeft, toRight] = voice.gain.now;
        for (std::size_t frame = 0; frame < frames; ++frame) {
            out[2 * frame] += in[frame] * toLeft;
            out[2 * frame + 1] += in[frame] * toRight;
        }
        return;
    }
    for (std::size_t left = frames; left > 0; --left) {
        if (glides) {
            voice.gain.glide();
        }
        *out++ += in[0] * gain[0];
        *out++ += in[right] * gain[1];
        in += channels;
    }
}

} // namespace feelsmith
