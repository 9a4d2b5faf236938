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

FourTables::Row FourTables::at(float fraction) const {
    Row row;
    sample({&fraction, 1}, {&row, 1});
    return row;
}

void FourTables::sample(std::span<const float> fractions, std::span<Row> rows) const {
    if (m_cells.empty()) {
        std::ranges::transform(fractions, rows.begin(), [this](float fraction) {
            return Row{m_curves[0](fraction), m_curves[1](fraction), m_curves[2](fraction),
                       m_curves[3](fraction)};
        });
        return;
    }
    // The first loop vectorizes across times, and the second across the four curves.
    constexpr std::size_t kBatch = 64;
    std::array<unsigned, kBatch> places;
    std::array<float, kBatch> amounts;
    const float* cells = m_cells.data();
    // Against constants, GCC would clamp with masks in place of one instruction.
    const float last = static_cast<float>(m_cells.size()) / kCellSize - 1;
    const float start = 0 * last;
    for (std::size_t first = 0; first < fractions.size(); first += kBatch) {
        const std::size_t count = std::min(kBatch, fractions.size() - first);
        for (std::size_t i = 0; i < count; ++i) {
            const float scaled = fractions[first + i] * last;
            const float below = scaled < last ? scaled : last;
            const float position = below > start ? below : start;
            const int cell = static_cast<int>(position);
            places[i] = cell * kCellSize;
            amounts[i] = position - static_cast<float>(cell);
        }
        Row* out = &rows[first];
#pragma GCC unroll 4
        for (std::size_t i = 0; i < count; ++i) {
            const float* value = cells + places[i];
            const float* rise = value + 4;
            const float amount = amounts[i];
            out[i] = {value[0] + rise[0] * amount, value[1] + rise[1] * amount, value[2] + rise[2] * amount,
                      value[3] + rise[3] * amount};
        }
    }
}

} // namespace feelsmith
