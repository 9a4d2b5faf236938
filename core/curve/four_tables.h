#pragma once

#include "feelsmith/curve/table.h"

#include <algorithm>

namespace feelsmith {

/// Four curves that are always read at the same time, such as a text style's. Their tables are interleaved,
/// so one lookup serves all four with one vector multiply-add, and gives the same bits as four lookups.
class FourTables {
public:
    using Row = std::array<float, 4>;

    FourTables() = default;
    explicit FourTables(std::array<BakedCurve, 4> curves);

    Row at(float fraction) const {
        if (m_cells.empty()) {
            return oneByOne(fraction);
        }
        const float position = fraction < 1 ? std::max(0.0F, fraction * kLastCell) : kLastCell;
        const int cell = static_cast<int>(position);
        const float amount = position - static_cast<float>(cell);
        const float* value = &m_cells[std::size_t{kCellSize} * cell];
        const float* rise = value + 4;
        return {value[0] + rise[0] * amount, value[1] + rise[1] * amount, value[2] + rise[2] * amount,
                value[3] + rise[3] * amount};
    }

private:
    /// A cell is the four values, then how far each rises to the next cell.
    static constexpr int kCellSize = 8;
    static constexpr float kLastCell = kTableSize - 1;

    Row oneByOne(float fraction) const;

    std::array<BakedCurve, 4> m_curves;
    std::vector<float> m_cells; ///< Empty where a curve has steps, which need their own lookup.
};

} // namespace feelsmith
