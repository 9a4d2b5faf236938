#pragma once

#include "feelsmith/curve/curve.h"

#include <algorithm>
#include <array>
#include <memory>

namespace feelsmith {

constexpr int kTableSize = 64;

/// A place where a curve jumps.
struct Step {
    double time = 0;
    float before = 0;
    float after = 0;
    bool operator==(const Step&) const = default;
};

/// A baked curve: what the preview and games play.
struct Table {
    double start = 0;
    double end = 1;
    std::array<float, kTableSize> samples{};
    std::vector<Step> steps; ///< In order of time.

    /// The time of an entry.
    double timeOf(int index) const {
        return index == kTableSize - 1 ? end : start + (end - start) * index / (kTableSize - 1);
    }
    /// Clamps, then interpolates between two entries, jumping at any step between them.
    float at(double time) const;
    /// The same lookup, with 0..1 standing for `start`..`end`.
    float atFraction(float fraction) const {
        if (!(fraction < 1)) {
            return samples.back();
        }
        if (!steps.empty()) [[unlikely]] {
            // A float's fraction may fall just short of a step that lies exactly on a tick.
            return at(start + (end - start) * (fraction + 1e-7));
        }
        const float position = std::max(fraction, 0.0F) * (kTableSize - 1);
        const int cell = std::min(static_cast<int>(position), kTableSize - 2);
        return samples[cell] + (samples[cell + 1] - samples[cell]) * (position - static_cast<float>(cell));
    }

    bool operator==(const Table&) const = default;
};

/// The lookup's worst absolute distance from the curve, and where that is.
struct BakeError {
    double size = 0;
    double time = 0;
};

Table bakeTable(const Curve& curve);
BakeError bakeError(const Curve& curve, const Table& table);

/// A curve with its table. It is immutable and cheap to copy, so an edit rebakes only the curve it changed.
class BakedCurve {
public:
    BakedCurve() = default;
    explicit BakedCurve(Curve curve);
    /// A table read from a baked file, where there are no keys.
    BakedCurve(Table table, double maxError);

    const Curve& curve() const { return m_data->curve; }
    const Table& table() const { return m_data->table; }
    bool isTableOnly() const { return m_data->recordedError.has_value(); }
    double maxError() const;
    /// The table at a fraction of the way through.
    float operator()(float fraction) const { return m_data->table.atFraction(fraction); }

    bool operator==(const BakedCurve& other) const;

private:
    struct Data {
        Curve curve;
        Table table;
        std::optional<double> recordedError;
    };
    std::shared_ptr<const Data> m_data;
};

} // namespace feelsmith
