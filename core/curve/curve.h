#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace feelsmith {

/// The slope of a stepped tangent. Unity's negative step is `-kStep`; both hold the earlier key's value.
constexpr double kStep = std::numeric_limits<double>::infinity();
constexpr std::size_t kMaxKeys = 10'000;

/// How an editor keeps a key's slopes while keys move. Evaluation reads only the stored slopes.
enum class TangentMode { Free, Auto, Smooth, Broken, Flat, Linear, Step };

/// What an engine does outside the keys. Kept for export; tables always clamp.
enum class Wrap { Clamp, Loop, PingPong };

struct Key {
    double t = 0;
    double v = 0;
    double in = 0; ///< Slope, in value per unit of time.
    double out = 0;
    std::optional<double> inWeight; ///< Share of the segment that the handle spans, 0..1; a third if absent.
    std::optional<double> outWeight;
    TangentMode mode = TangentMode::Free;
    bool operator==(const Key&) const = default;
};

/// Either keys in order of time, or an easing over 0..1.
struct Curve {
    std::vector<Key> keys;
    std::string ease;
    Wrap pre = Wrap::Clamp;
    Wrap post = Wrap::Clamp;
    bool operator==(const Curve&) const = default;
};

/// Whether the segment from `from` to `to` holds its first value and then jumps.
bool isStepped(const Key& from, const Key& to);

/// The value at `time`, clamped to the keys' span. Of keys that share a time, the last one wins.
double evaluate(std::span<const Key> keys, double time);

/// A valid curve, ready to evaluate, whichever form it has.
class Shape {
public:
    explicit Shape(const Curve& curve);

    double at(double time) const;
    double start() const { return m_keys.empty() ? 0 : m_keys.front().t; }
    double end() const { return m_keys.empty() ? 1 : m_keys.back().t; }
    /// The curve's keys, or the exact keys of a CSS easing; none for a Penner easing.
    const std::vector<Key>& keys() const { return m_keys; }

private:
    std::vector<Key> m_keys;
    double (*m_easing)(double) = nullptr;
};

} // namespace feelsmith
