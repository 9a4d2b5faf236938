#pragma once

#include "assets.h"

#include <feelsmith/effects/clips.h>
#include <feelsmith/effects/frame/frame.h>

#include <mutex>

namespace example {

/// Plays the sounds and music that a frame's events ask for. With no sound device it says so, and is silent.
class Speaker {
public:
    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    /// The clips that a tuning's events name. `folder` holds its baked file.
    void load(const feelsmith::EffectsTuning& tuning, const std::filesystem::path& folder);
    void hear(const feelsmith::Frame& frame);

private:
    struct Voice {
        feelsmith::Event sound; ///< As it began, with its volume and pan kept up to date.
        std::shared_ptr<const Clip> clip;
        double place = 0;             ///< In the clip's samples.
        std::array<float, 2> heard{}; ///< The muffling filter's last output.
    };

    void mixInto(std::span<float> samples);

    unsigned m_device = 0;
    std::vector<std::shared_ptr<const Clip>> m_clips;
    std::mutex m_mutex; ///< Over the rest, which the device's thread reads.
    std::vector<Voice> m_voices;
    std::vector<feelsmith::BusLevel> m_buses;
};

} // namespace example
