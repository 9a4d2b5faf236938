#pragma once

#include "feelsmith/math/vec.h"

#include <array>
#include <span>
#include <vector>

namespace feelsmith {

/// Judges what a screen shows over time by the usual limits for photosensitive viewers. A flash is a pair of
/// opposite changes: by a tenth of full luminance where the darker side is under 0.8, or to and from
/// saturated red. More than three in a second, together over a fifth of the screen, are too many.
class FlashCounter {
public:
    static constexpr int kColumns = 32;
    static constexpr int kRows = 18;

    explicit FlashCounter(int ticksPerSecond) : m_rate(ticksPerSecond), m_points(kColumns * kRows) {}

    /// Takes the next tick's sRGB colours, at evenly spread points, row by row. Returns whether the
    /// screen is now flashing too fast.
    bool add(std::span<const Colour> points);

private:
    static constexpr std::size_t kTooManyChanges = 7; ///< The fourth flash has begun.

    /// The turns of one quantity at one point.
    struct Swings {
        float low = 0; ///< The extremes since the last change.
        float high = 0;
        int direction = 0;
        std::size_t count = 0;
        std::array<int, kTooManyChanges> ticks{}; ///< Of the latest changes, as a ring.

        void follow(float value, float step, float ceiling, int tick);
    };

    int m_rate;
    int m_tick = 0;
    std::vector<std::array<Swings, 2>> m_points; ///< Luminance and red.
};

} // namespace feelsmith
