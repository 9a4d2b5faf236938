#include "feelsmith/curve/four_tables.h"

#include <algorithm>

namespace feelsmith {

FourTables::FourTables(std::array<BakedCurve, 4> curves) : m_curves(std::move(curves)) {
    if (std::ranges::any_of(m_curves, [](const BakedCurve& curve) { return !curve.table().steps.empty(); })) {
        return;
    }
    m_cells.resize(std::size_t{kTableSize} * kCellSize);
    for (std::size_t channel = 0; channel < m_curves.size(); ++channel) {
        const auto& samples = m_curves[channel].table().samples;
        for (int cell = 0; cell < kTableSize; ++cell) {
            float* value = &m_cells[std::size_t{kCellSize} * cell + channel];
            value[0] = samples[cell];
            value[4] = samples[std::min(cell + 1, kTableSize - 1)] - samples[cell];
        }
    }
}

FourTables::Row FourTables::oneByOne(float fraction) const {
    return {m_curves[0](fraction), m_curves[1](fraction), m_curves[2](fraction), m_curves[3](fraction)};
}

} // namespace feelsmith
