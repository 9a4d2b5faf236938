#include "feelsmith/audio/mixer.h"

#include <algorithm>
#include <cmath>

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

void Mixer::play(std::shared_ptr<const Clip> clip, float volume, float pitch) {
    if (clip && clip->frames() > 0 && pitch > 0) {
        const double step = static_cast<double>(pitch) * clip->rate / kMixRate;
        m_voices.push_back({std::move(clip), volume, step});
    }
}

bool Mixer::setMusic(std::shared_ptr<const Clip> clip, float volume) {
    const bool isAnother = clip != m_music.clip;
    if (!clip || clip->frames() == 0) {
        m_music = {};
    } else if (isAnother) {
        const double step = static_cast<double>(clip->rate) / kMixRate;
        m_music = {std::move(clip), volume, step};
    }
    m_music.volume = volume;
    return isAnother;
}

void Mixer::seekMusic(double seconds) {
    if (m_music.clip) {
        m_music.place = std::fmod(std::max(seconds, 0.0) * m_music.clip->rate, m_music.clip->frames());
    }
}

void Mixer::render(std::span<float> stereo) {
    std::ranges::fill(stereo, 0.0F);
    for (Voice& voice : m_voices) {
        add(voice, false, stereo);
    }
    std::erase_if(m_voices, [](const Voice& voice) {
        return voice.place >= static_cast<double>(voice.clip->frames());
    });
    if (m_music.clip) {
        add(m_music, true, stereo);
    }
}

void Mixer::add(Voice& voice, bool loops, std::span<float> stereo) {
    const float* samples = voice.clip->samples.data();
    const auto frames = static_cast<std::ptrdiff_t>(voice.clip->frames());
    const auto length = static_cast<double>(frames);
    const int channels = voice.clip->channels;
    const int right = std::min(1, channels - 1); // Mono goes to both sides at full level.
    double place = voice.place;
    for (std::size_t out = 0; out < stereo.size() && place < length; out += kMixChannels) {
        const auto frame = static_cast<std::ptrdiff_t>(place);
        const float* here = samples + frame * channels;
        const float* next = frame + 1 < frames ? here + channels : loops ? samples : here;
        const auto between = static_cast<float>(place - static_cast<double>(frame));
        stereo[out] += (here[0] + (next[0] - here[0]) * between) * voice.volume;
        stereo[out + 1] += (here[right] + (next[right] - here[right]) * between) * voice.volume;
        place += voice.step;
        if (loops && place >= length) {
            place = std::fmod(place, length);
        }
    }
    voice.place = place;
}

} // namespace feelsmith
