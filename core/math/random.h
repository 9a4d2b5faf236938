#pragma once

#include <cstdint>

namespace feelsmith {

/// Scatters the bits of a number (the SplitMix64 finalizer).
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
}

/// A stream of random numbers that is the same on every platform, which the standard distributions are not.
class Random {
public:
    constexpr Random() = default;
    constexpr Random(std::uint64_t seed, std::uint64_t stream) : m_state(scramble(scramble(seed) ^ stream)) {}

    constexpr std::uint64_t bits() { return scramble(m_state += 0x9e3779b97f4a7c15U); }
    /// From 0 up to, but not including, 1.
    constexpr float unit() { return static_cast<float>(bits() >> 40U) * 0x1p-24F; }
    constexpr float between(float low, float high) { return low + (high - low) * unit(); }
    constexpr float plusMinus(float reach) { return between(-reach, reach); }
    constexpr int below(int count) { return static_cast<int>(((bits() >> 32U) * count) >> 32U); }
    constexpr bool chance(float probability) { return unit() < probability; }

private:
    std::uint64_t m_state = 0;
};

/// Smooth noise from −1 to 1 that turns once in each unit of time, which is not negative. `axis` is 0, 1
/// or 2.
constexpr float noise(std::uint32_t seed, int axis, double time) {
    const auto knot = static_cast<std::uint64_t>(time);
    const auto valueAt = [&](std::uint64_t index) { return Random(seed, index * 3 + axis).plusMinus(1); };
    const auto t = static_cast<float>(time - static_cast<double>(knot));
    return valueAt(knot) + (valueAt(knot + 1) - valueAt(knot)) * (t * t * (3 - 2 * t));
}

} // namespace feelsmith
