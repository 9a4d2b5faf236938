#pragma once

#include "feelsmith/effects/frame/frame.h"
#include "feelsmith/scenes/take.h"

#include <map>

namespace feelsmith {

/// Plots every channel that leaves its rest, of each named object and of the whole world, and measures its
/// peak.
class ChannelMeter {
public:
    void sample(const Playthrough& playthrough);
    /// Adds `WHO.CHANNEL.peak` for each, and `WHO.time_moving` for each object.
    void finish(Take& take);

private:
    struct Activity {
        Handle object;
        int ticks = 0;
    };

    Frame m_frame;
    std::map<std::string, Plot, std::less<>> m_plots;
    std::map<std::string, Activity> m_activity;
    std::size_t m_tick = 0;
};

} // namespace feelsmith
