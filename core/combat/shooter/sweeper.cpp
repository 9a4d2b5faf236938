#include "feelsmith/combat/shooter/sweeper.h"

namespace feelsmith {
namespace {

/// Never decreases as the coordinate grows, which is all that the grid needs; the clamp keeps the cast legal.
int cellAlong(float coordinate, float cellsPerUnit) {
    constexpr float kReach = 8192;
    const float cell = coordinate * cellsPerUnit + kReach;
    const float above = cell > 0 ? cell : 0;
    return static_cast<int>(above < 2 * kReach ? above : 2 * kReach);
}

} // namespace

void Sweeper::enter(std::span<const Path> paths, float largestRadius) {
    // Cells are a little wider than the widest path with its reach, so a path lies in four at most.
    float widest = 0.5F;
    for (const Path& path : paths) {
        const Vec2 way = path.to - path.from;
        widest =
            std::max(widest, std::max(std::abs(way.x), std::abs(way.y)) + 2 * (path.radius + largestRadius));
    }
    m_cellsPerUnit = 1 / (widest * 1.02F);
    for (std::size_t index = 0; index < paths.size(); ++index) {
        const Path& path = paths[index];
        const float reach = path.radius + largestRadius + widest * 0.004F;
        const auto span = [&](float from, float to) {
            const int low = cellAlong(std::min(from, to) - reach, m_cellsPerUnit);
            return std::pair(low, std::min(cellAlong(std::max(from, to) + reach, m_cellsPerUnit), low + 1));
        };
        const auto [left, right] = span(path.from.x, path.to.x);
        const auto [front, back] = span(path.from.y, path.to.y);
        for (int row = front; row <= back; ++row) {
            for (int column = left; column <= right; ++column) {
                const auto cell = static_cast<std::uint16_t>(row % kSide * kSide + column % kSide);
                m_nodes[++m_nodeCount] = {m_heads[cell], static_cast<std::uint16_t>(index), cell};
                m_heads[cell] = m_nodeCount;
            }
        }
    }
}

void Sweeper::leave() {
    for (; m_nodeCount > 0; --m_nodeCount) {
        m_heads[m_nodes[m_nodeCount].cell] = 0;
    }
}

std::span<const Sweeper::Candidate> Sweeper::candidates(const Bodies& bodies, std::size_t first) {
    // Two loops with no branches: the first vectorizes, and the second never mispredicts.
    const std::size_t count = std::min(kBatch, bodies.radii.size() - first);
    const Vec3* positions = bodies.positions.data() + first;
    const float cellsPerUnit = m_cellsPerUnit;
    std::array<int, kBatch> cells;
    for (std::size_t i = 0; i < count; ++i) {
        cells[i] = (cellAlong(positions[i].z, cellsPerUnit) & (kSide - 1)) * kSide +
                   (cellAlong(positions[i].x, cellsPerUnit) & (kSide - 1));
    }
    std::size_t found = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint16_t node = m_heads[cells[i]];
        m_candidates[found] = {static_cast<std::uint16_t>(i), node};
        found += node != 0 ? 1 : 0;
    }
    return std::span(m_candidates).first(found);
}

} // namespace feelsmith
