#pragma once

#include "feelsmith/scenes/channel_meter.h"
#include "feelsmith/scenes/playthrough.h"
#include "feelsmith/scenes/take.h"

namespace feelsmith {

/// Watches a playthrough tick by tick, and fills in its take's plots, state tracks and measures.
class Meter {
public:
    Meter(const Playthrough& playthrough, Take& take);

    void sample();
    void finish();

private:
    void countOverlaps();
    void measureMotion();
    void measureCombat();
    void measureEntries();
    void measureRealPlay();
    void trackStates();
    void add(std::string name, double value, std::string unit, bool idle = false);

    const Playthrough& m_playthrough;
    Take& m_take;
    std::optional<ChannelMeter> m_channels; ///< In the designer's own scenes, and in auditions.
    int m_overlaps = 0;
    bool m_wasMoving = false; ///< The subject, in the last tick.
    double m_stillSince = 0;
    Vec2 m_peakScale{1, 1};
};

} // namespace feelsmith
