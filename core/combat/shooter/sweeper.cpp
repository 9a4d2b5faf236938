#include "feelsmith/combat/shooter/sweeper.h"

#include <utility>

namespace feelsmith {
namespace {

/// Never decreases as the coordinate grows, which is all that the grid needs; the clamp keeps the cast legal.
int cellAlong(float coordinate, float cellsPerUnit) {
    constexpr float kReach = 8192;
    const float cell = coordinate * cellsPerUnit + kReach;
    const float above = cell > 0 ? cell : 0;
    return static_cast<int>(above < 2 * kReach ? above : 2 * kReach);
}

constexpr int kSideBits = 7;
constexpr int kLastCell = (1 << 2 * kSideBits) - 1;

/// Rows run on into each other and the grid wraps round, so a cell's neighbours are at + 1 and + a row.
int cellAt(Vec2 point, float cellsPerUnit) {
    return ((cellAlong(point.y, cellsPerUnit) << kSideBits) + cellAlong(point.x, cellsPerUnit)) & kLastCell;
}

constexpr std::array kNeighbours{0, 1, 1 << kSideBits, (1 << kSideBits) + 1};

} // namespace

void Sweeper::enter(std::span<const Path> paths, float largestRadius) {
    static_assert(kSide == 1 << kSideBits && kNeighbours.size() == kCellsPerPath);
    const std::span<Circle> circles = std::span(m_circles).subspan(1, paths.size());
    float largest = 0.25F;
    for (std::size_t index = 0; index < paths.size(); ++index) {
        const Path& path = paths[index];
        const Vec2 half = (path.to - path.from) * 0.5F;
        circles[index].centre = path.from + half;
        circles[index].radius = length(half) + path.radius;
        largest = std::max(largest, circles[index].radius);
    }
    // Cells are a little wider than the largest circle with a body on each side, so a path lies in four.
    const float widest = 2 * (largest + largestRadius);
    const float cellsPerUnit = m_cellsPerUnit = 1 / (widest * 1.02F);
    const float slack = widest * 0.004F; // For rounding.
    for (std::size_t index = 0; index < paths.size(); ++index) {
        Circle& circle = circles[index];
        circle.radius += slack;
        const float reach = circle.radius + largestRadius;
        m_corners[index] = cellAt(circle.centre - Vec2{reach, reach}, cellsPerUnit);
    }
    Node node = kCellsPerPath;
    for (const int corner : std::span(m_corners).first(paths.size())) {
        for (const int neighbour : kNeighbours) {
            m_next[node] = std::exchange(m_heads[(corner + neighbour) & kLastCell], node);
            ++node;
        }
    }
}

void Sweeper::leave(std::size_t pathCount) {
    if (pathCount > kBatch) {
        std::ranges::fill(m_heads, 0);
        return;
    }
    for (const int corner : std::span(m_corners).first(pathCount)) {
        for (const int neighbour : kNeighbours) {
            m_heads[(corner + neighbour) & kLastCell] = 0;
        }
    }
}

void Sweeper::findCandidates(const Bodies& bodies, std::size_t first) {
    const std::size_t count = std::min(kBatch, bodies.radii.size() - first);
    const Vec3* positions = bodies.positions.data() + first;
    const float cellsPerUnit = m_cellsPerUnit;
    std::array<int, kBatch> cells;
    for (std::size_t i = 0; i < count; ++i) {
        cells[i] = cellAt(ground(positions[i]), cellsPerUnit);
    }
    std::size_t found = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const Node node = m_heads[cells[i]];
        m_candidates[found] = {static_cast<std::uint32_t>(i) << 16U | node};
        found += node != 0 ? 1 : 0;
    }
    m_candidateCount = found;
    for (const Pair pair : std::span(m_candidates).first(found)) {
        m_batch[pair.offset()] = {ground(positions[pair.offset()]), bodies.radii[first + pair.offset()]};
    }
}

std::span<const Sweeper::Pair> Sweeper::nextNearPairs() {
    std::size_t close = 0;
    std::size_t kept = 0;
    for (const Pair pair : std::span(m_candidates).first(m_candidateCount)) {
        const Circle& circle = m_circles[pair.circle()];
        const Circle& body = m_batch[pair.offset()];
        const std::uint32_t next = m_next[pair.node()];
        const Vec2 apart = body.centre - circle.centre;
        const float reach = circle.radius + body.radius;
        m_near[close] = pair;
        close += dot(apart, apart) <= reach * reach ? 1 : 0;
        m_candidates[kept] = {pair.offset() << 16U | next};
        kept += next != 0 ? 1 : 0;
    }
    m_candidateCount = kept;
    return std::span(m_near).first(close);
}

std::span<const Sweeper::Touch> Sweeper::nextTouches(std::span<const Path> paths, std::size_t first) {
    const std::span<const Pair> pairs = nextNearPairs();
    // Gathered first, so that the square roots and divisions vectorize.
    std::array<std::array<float, 4>, kBatch> lines;
    std::array<float, kBatch> reaches;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const Path& path = paths[pairs[i].circle() - 1];
        const Circle& body = m_batch[pairs[i].offset()];
        const Vec2 away = path.from - body.centre;
        const Vec2 way = path.to - path.from;
        lines[i] = {away.x, away.y, way.x, way.y};
        reaches[i] = body.radius + path.radius;
    }
    std::array<float, kBatch> fractions;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        fractions[i] = firstTouch(Vec2{lines[i][0], lines[i][1]}, {lines[i][2], lines[i][3]}, reaches[i]);
    }
    std::size_t count = 0;
    for (std::size_t i = 0; i < pairs.size(); ++i) {
        const std::uint32_t offset = pairs[i].offset();
        m_touches[count] = {static_cast<int>(pairs[i].circle() - 1),
                            {static_cast<int>(first + offset), fractions[i]}};
        count += static_cast<std::size_t>(fractions[i] <= 1) &
                 static_cast<std::size_t>(m_batch[offset].radius > 0);
    }
    return std::span(m_touches).first(count);
}

} // namespace feelsmith
