#pragma once

#include "feelsmith/math/vec.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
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
/// looks up one cell, so nothing needs rebuilding when bodies move.
class Sweeper {
public:
    static constexpr int kMostPaths = 16'000;

    void setRoom(int paths) { m_nodes.resize(4 * static_cast<std::size_t>(paths) + 1); }

    /// `accept(path, body)` can rule a pair out. Of bodies touched at once, the lowest index wins.
    template <class Accept>
    void sweep(std::span<const Path> paths, const Bodies& bodies, std::span<Contact> contacts,
               Accept accept) {
        std::ranges::fill(contacts, Contact());
        enter(paths, bodies.largestRadius);
        for (std::size_t first = 0; first < bodies.radii.size(); first += kBatch) {
            for (const Candidate candidate : candidates(bodies, first)) {
                const auto body = static_cast<int>(first + candidate.offset);
                for (std::uint16_t node = candidate.node; node != 0 && bodies.radii[body] > 0;
                     node = m_nodes[node].next) {
                    const int path = m_nodes[node].path;
                    const auto touch =
                        firstTouch(paths[path], ground(bodies.positions[body]), bodies.radii[body]);
                    if (touch && *touch < contacts[path].fraction && accept(path, body)) {
                        contacts[path] = {body, *touch};
                    }
                }
            }
        }
        leave();
    }

private:
    static constexpr int kSide = 128;
    static constexpr std::size_t kBatch = 256;

    struct Node {
        std::uint16_t next = 0; ///< 0 ends the list.
        std::uint16_t path = 0;
        std::uint16_t cell = 0;
    };
    struct Candidate {
        std::uint16_t offset = 0;
        std::uint16_t node = 0;
    };

    void enter(std::span<const Path> paths, float largestRadius);
    void leave();
    /// The bodies of one batch whose cell holds a path.
    std::span<const Candidate> candidates(const Bodies& bodies, std::size_t first);

    std::vector<std::uint16_t> m_heads = std::vector<std::uint16_t>(kSide * kSide);
    std::vector<Node> m_nodes;
    std::uint16_t m_nodeCount = 0;
    float m_cellsPerUnit = 1;
    std::array<Candidate, kBatch> m_candidates{};
};

} // namespace feelsmith
