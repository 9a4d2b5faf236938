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
    std::size_t count = 0;
    for (std::size_t index = 0; index < paths.size(); ++index) {
        const Path path = paths[index];
        const float slack = widest * 0.004F; // For rounding.
        const float reach = path.radius + largestRadius + slack;
        const int left = cellAlong(std::min(path.from.x, path.to.x) - reach, m_cellsPerUnit);
        const int front = cellAlong(std::min(path.from.y, path.to.y) - reach, m_cellsPerUnit);
        const Vec2 half = (path.to - path.from) * 0.5F;
        const float radius = length(half) + path.radius + slack;
        for (int corner = 0; corner < 4; ++corner) {
            const int cell =
                ((front + corner / 2) & (kSide - 1)) * kSide + ((left + corner % 2) & (kSide - 1));
            m_nodes[++count] = {path.from + half, radius, m_heads[cell], static_cast<std::uint16_t>(index)};
            m_cellOfNode[count] = static_cast<std::uint16_t>(cell);
            m_heads[cell] = static_cast<std::uint16_t>(count);
        }
    }
    m_nodeCount = count;
}

void Sweeper::leave() {
    for (const std::uint16_t cell : std::span(m_cellOfNode).subspan(1, m_nodeCount)) {
        m_heads[cell] = 0;
    }
}

void Sweeper::findCandidates(const Bodies& bodies, std::size_t first) {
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
    m_candidateCount = found;
}

std::span<const Sweeper::Pair> Sweeper::nextNearPairs(const Bodies& bodies, std::size_t first) {
    const Vec3* positions = bodies.positions.data() + first;
    const float* radii = bodies.radii.data() + first;
    std::size_t close = 0;
    std::size_t kept = 0;
    for (const Pair pair : std::span(m_candidates).first(m_candidateCount)) {
        const Node node = m_nodes[pair.node];
        const Vec2 apart = ground(positions[pair.offset]) - node.centre;
        const float reach = node.radius + radii[pair.offset];
        m_near[close] = pair;
        close += dot(apart, apart) <= reach * reach ? 1 : 0;
        m_candidates[kept] = {pair.offset, node.next};
        kept += node.next != 0 ? 1 : 0;
    }
    m_candidateCount = kept;
    return std::span(m_near).first(close);
}

} // namespace feelsmith
