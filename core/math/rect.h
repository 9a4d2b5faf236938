#pragma once

#include "feelsmith/math/vec.h"

#include <algorithm>

namespace feelsmith {

struct Rect {
    Vec2 min;
    Vec2 max;

    Vec2 size() const { return max - min; }
    Vec2 centre() const { return (min + max) * 0.5F; }
    bool contains(Vec2 point) const {
        return point.x >= min.x && point.x <= max.x && point.y >= min.y && point.y <= max.y;
    }
    static Rect around(Vec2 centre, Vec2 size) { return {centre - size * 0.5F, centre + size * 0.5F}; }
    bool operator==(const Rect&) const = default;
};

inline Rect placed(Rect box, Vec2 position) {
    return {box.min + position, box.max + position};
}

/// The smallest box that holds both.
inline Rect cover(Rect a, Rect b) {
    return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y)},
            {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y)}};
}

} // namespace feelsmith
