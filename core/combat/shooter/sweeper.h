#pragma once

#include "feelsmith/math/vec.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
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

/// How far along the path it first touches a circle; 0 if it starts there.
inline std::optional<float> firstTouch(const Path& path, Vec2 centre, float radius) {
    const Vec2 away = path.from - centre;
    const Vec2 way = path.to - path.from;
    const float reach = radius + path.radius;
    const float outside = dot(away, away) - reach * reach;
    if (outside <= 0) {
        return 0.0F;
    }
    const float closing = -dot(away, way);
    const float room = closing * closing - dot(way, way) * outside;
    if (closing <= 0 || room < 0) {
        return {};
    }
    const float fraction = outside / (closing + std::sqrt(room));
    return fraction <= 1 ? std::optional(fraction) : std::nullopt;
}

/// Finds the first body on each of many paths. The paths go into a grid that wraps round, and each body
/// looks up one cell, so nothing needs rebuilding when bodies move. Lists are walked a batch of bodies at a
/// time, with no branch on what is found, because mispredictions would cost more than the tests.
class Sweeper {
public:
    /// Up to 16,000 paths.
    void setRoom(int paths) {
        m_nodes.resize(4 * static_cast<std::size_t>(paths) + 1);
        m_cellOfNode.resize(m_nodes.size());
    }

    /// `accept(path, body)` can rule a pair out. Of bodies touched at once, the lowest index wins.
    template <class Accept>
    void sweep(std::span<const Path> paths, const Bodies& bodies, std::span<Contact> contacts,
               Accept accept) {
        std::ranges::fill(contacts, Contact());
        enter(paths, bodies.largestRadius);
        for (std::size_t first = 0; first < bodies.radii.size(); first += kBatch) {
            for (findCandidates(bodies, first); m_candidateCount > 0;) {
                for (const Pair pair : nextNearPairs(bodies, first)) {
                    const auto body = static_cast<int>(first + pair.offset);
                    const int path = m_nodes[pair.node].path;
                    const auto touch =
                        firstTouch(paths[path], ground(bodies.positions[body]), bodies.radii[body]);
                    Contact& contact = contacts[path];
                    if (touch && bodies.radii[body] > 0 &&
                        std::pair(*touch, body) < std::pair(contact.fraction, contact.body) &&
                        accept(path, body)) {
                        contact = {body, *touch};
                    }
                }
            }
        }
        leave();
    }

private:
    static constexpr int kSide = 128;
    static constexpr std::size_t kBatch = 256;

    /// One path in one cell's list, with a circle round the path.
    struct Node {
        Vec2 centre;
        float radius = 0;
        std::uint16_t next = 0; ///< 0 ends the list.
        std::uint16_t path = 0;
    };
    struct Pair {
        std::uint16_t offset = 0; ///< Of the body in its batch.
        std::uint16_t node = 0;
    };

    void enter(std::span<const Path> paths, float largestRadius);
    void leave();
    /// Pairs each body of a batch with the first path in its cell, if there is one.
    void findCandidates(const Bodies& bodies, std::size_t first);
    /// The candidates that are close enough to test. Each candidate then moves on to its cell's next path.
    std::span<const Pair> nextNearPairs(const Bodies& bodies, std::size_t first);

    std::vector<std::uint16_t> m_heads = std::vector<std::uint16_t>(kSide * kSide);
    std::vector<Node> m_nodes;
    std::vector<std::uint16_t> m_cellOfNode;
    std::size_t m_nodeCount = 0;
    float m_cellsPerUnit = 1;
    std::array<Pair, kBatch> m_candidates{};
    std::size_t m_candidateCount = 0;
    std::array<Pair, kBatch> m_near{};
};

} // namespace feelsmith
