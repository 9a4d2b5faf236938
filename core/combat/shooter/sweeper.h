#pragma once

#include "feelsmith/math/vec.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace feelsmith {

/// One tick of a bullet's flight, seen from above.
struct Path {
    Vec2 from;
    Vec2 to;
    float radius = 0;
};

struct Contact {
    int body = -1;
    float fraction = 2; ///< Of the path.
};

/// Upright cylinders. A radius of 0 means that there is no body at that index.
struct Bodies {
    std::span<const Vec3> positions;
    std::span<const float> radii;
    float largestRadius = 0;
};

/// How far along `way` a point that starts `away` from a circle's centre first comes within `reach` of it:
/// 0 if it starts there, and above 1 if it never does.
inline float firstTouch(Vec2 away, Vec2 way, float reach) {
    const float outside = dot(away, away) - reach * reach;
    const float closing = -dot(away, way);
    // Not above 0 for a way that leads off, and NaN for one that passes by; both come out far beyond 1.
    const float pace = closing + std::sqrt(closing * closing - dot(way, way) * outside);
    const float least = reach * 1e-20F;
    return (outside + std::abs(outside)) * 0.5F / (pace > least ? pace : least);
}

inline float firstTouch(const Path& path, Vec2 centre, float radius) {
    return firstTouch(path.from - centre, path.to - path.from, radius + path.radius);
}

/// Finds the first body on each of many paths. The paths go into a grid that wraps round, and each body
/// looks up one cell, so nothing needs rebuilding when bodies move. Lists are walked a batch of bodies at a
/// time, with no branch on what is found, because mispredictions would cost more than the tests.
class Sweeper {
public:
    /// Up to 16,000 paths.
    void setRoom(std::size_t paths) {
        m_circles.resize(paths + 1);
        m_corners.resize(paths);
        m_next.resize(kCellsPerPath * (paths + 1));
    }

    /// `accept(path, body)` can rule a pair out. Of bodies touched at once, the lowest index wins.
    template <class Accept>
    void sweep(std::span<const Path> paths, const Bodies& bodies, std::span<Contact> contacts,
               Accept accept) {
        std::ranges::fill(contacts, Contact());
        enter(paths, bodies.largestRadius);
        for (std::size_t first = 0; first < bodies.radii.size(); first += kBatch) {
            for (findCandidates(bodies, first); m_candidateCount > 0;) {
                for (const Touch touch : nextTouches(paths, first)) {
                    if (accept(touch.path, touch.contact.body)) {
                        keepEarlier(contacts[touch.path], touch.contact);
                    }
                }
            }
        }
        leave(paths.size());
    }

private:
    static constexpr int kSide = 128;
    static constexpr std::size_t kBatch = 512;
    static constexpr std::size_t kCellsPerPath = 4;

    /// A node is one path in one cell's list: 4 × (path + 1) + corner. 0 ends a list.
    using Node = std::uint16_t;
    struct alignas(16) Circle {
        Vec2 centre;
        float radius = 0;
    };
    /// A body of the batch and a node, in one word.
    struct Pair {
        std::uint32_t bits = 0;

        std::uint32_t offset() const { return bits >> 16U; }
        std::uint32_t node() const { return bits & 0xFFFFU; }
        std::uint32_t circle() const { return node() / kCellsPerPath; }
    };
    struct Touch {
        int path = 0;
        Contact contact;
    };

    /// Fractions are never negative, so their bits sort as they do.
    static void keepEarlier(Contact& kept, Contact found) {
        const auto rank = [](Contact contact) {
            return std::uint64_t{std::bit_cast<std::uint32_t>(contact.fraction)} << 32U |
                   static_cast<std::uint32_t>(contact.body);
        };
        const std::uint64_t best = std::min(rank(kept), rank(found));
        kept = {static_cast<int>(best), std::bit_cast<float>(static_cast<std::uint32_t>(best >> 32U))};
    }

    void enter(std::span<const Path> paths, float largestRadius);
    void leave(std::size_t pathCount);
    /// Pairs each body of a batch with the first path in its cell, if there is one.
    void findCandidates(const Bodies& bodies, std::size_t first);
    /// The candidates whose circles meet. Each candidate then moves on to its cell's next path.
    std::span<const Pair> nextNearPairs();
    /// Those of the next near pairs that touch.
    std::span<const Touch> nextTouches(std::span<const Path> paths, std::size_t first);

    std::vector<Node> m_heads = std::vector<Node>(kSide * kSide);
    std::vector<Node> m_next;
    std::vector<Circle> m_circles; ///< Round each path, from index 1.
    std::vector<int> m_corners;    ///< Each path's first cell.
    float m_cellsPerUnit = 1;
    std::array<Circle, kBatch> m_batch{}; ///< Only the candidates' are filled in.
    std::array<Pair, kBatch> m_candidates{};
    std::size_t m_candidateCount = 0;
    std::array<Pair, kBatch> m_near{};
    std::array<Touch, kBatch> m_touches{};
};

} // namespace feelsmith
