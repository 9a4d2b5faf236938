#pragma once

#include "feelsmith/curve/table.h"

namespace feelsmith {

/// Four curves that are always read at the same time, such as a text style's. Their tables are interleaved,
/// so one lookup serves all four with one vector multiply-add, and gives the same bits as four lookups.
class FourTables {
public:
    using Row = std::array<float, 4>;

    FourTables() = default;
    explicit FourTables(std::array<BakedCurve, 4> curves);

    Row at(float fraction) const;
    /// `rows` must be as long as `fractions`.
    void sample(std::span<const float> fractions, std::span<Row> rows) const;

private:
    /// A cell is the four values, then how far each rises to the next cell.
    static constexpr int kCellSize = 8;

    std::array<BakedCurve, 4> m_curves;
    std::vector<float> m_cells; ///< Empty where a curve has steps, which need their own lookup.
};

} // namespace feelsmith
