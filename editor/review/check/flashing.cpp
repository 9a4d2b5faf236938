#include "feelsmith/review/check/flashing.h"

#include <algorithm>
#include <cmath>

namespace feelsmith {
namespace {

constexpr float kLuminanceStep = 0.1F;
constexpr float kBrightestDark = 0.8F;
constexpr float kRedStep = 20.0F / 320;
constexpr float kSaturatedRed = 0.8F; ///< Red's share of all the light.
constexpr double kAreaShare = 0.2;
/// A crowd under a shaking camera flickers at every point, but not in step: within this many seconds, as much
/// of a region darkens as brightens, which the eye does not see as a flash.
constexpr double kTogether = 0.1;
constexpr int kRegionColumns = 8;
constexpr int kRegionRows = 6;

float linear(float channel) {
    static const std::array table = [] {
        std::array<float, 256> made{};
        for (std::size_t i = 0; i < made.size(); ++i) {
            const float value = static_cast<float>(i) / 255;
            made[i] = value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
        }
        return made;
    }();
    return table[channel > 0 ? static_cast<std::size_t>(std::min(channel, 1.0F) * 255) : 0];
}

} // namespace

void FlashCounter::Swings::follow(float value, float step, float ceiling, int tick) {
    low = tick == 0 ? value : std::min(low, value);
    high = tick == 0 ? value : std::max(high, value);
    const bool rose = direction <= 0 && value - low >= step && low < ceiling;
    const bool fell = direction >= 0 && high - value >= step && value < ceiling;
    if (rose || fell) {
        direction = rose ? 1 : -1;
        low = high = value;
        ticks[count++ % ticks.size()] = tick;
    }
}

bool FlashCounter::add(std::span<const Colour> points) {
    // In each region, for each quantity: how many more of the fast points last rose than fell.
    std::array<std::array<int, 2>, kColumns / kRegionColumns * kRows / kRegionRows> regions{};
    for (std::size_t i = 0; i < m_points.size(); ++i) {
        auto& region =
            regions[i / kColumns / kRegionRows * (kColumns / kRegionColumns) + i % kColumns / kRegionColumns];
        const float r = linear(points[i].r);
        const float g = linear(points[i].g);
        const float b = linear(points[i].b);
        m_points[i][0].follow(0.2126F * r + 0.7152F * g + 0.0722F * b, kLuminanceStep, kBrightestDark,
                              m_tick);
        m_points[i][1].follow(r >= kSaturatedRed * (r + g + b) ? r - g - b : 0, kRedStep, 1, m_tick);
        for (std::size_t quantity = 0; const Swings& swings : m_points[i]) {
            const int oldest = swings.ticks[swings.count % kTooManyChanges];
            const int latest = swings.ticks[(swings.count + kTooManyChanges - 1) % kTooManyChanges];
            const bool fast = swings.count >= kTooManyChanges && latest - oldest < m_rate &&
                              m_tick - latest <= kTogether * m_rate;
            region[quantity++] += fast ? swings.direction : 0;
        }
    }
    ++m_tick;
    std::array<int, 2> flashing{};
    for (const auto& region : regions) {
        flashing = {flashing[0] + std::abs(region[0]), flashing[1] + std::abs(region[1])};
    }
    return std::ranges::max(flashing) > kAreaShare * kColumns * kRows;
}

} // namespace feelsmith
