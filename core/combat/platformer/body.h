#pragma once

#include "feelsmith/combat/platformer/level.h"

#include <span>

namespace feelsmith {

/// A box that moves by its velocity.
struct Body {
    Vec2 position;
    Vec2 previous;
    Vec2 velocity;
    bool grounded = false;
};

/// A place in the level, as a point of the world.
constexpr Vec3 inWorld(Vec2 point) {
    return {point.x, point.y, 0};
}
/// Boxes that only touch count, to within rounding.
bool touches(Rect a, Rect b);

/// Moves a body, whose box is `shape` about its position, for one step. The whole way is tested, so thin
/// platforms hold at any speed. It slides along what it meets, and loses its speed into it.
void moveBody(Body& body, Rect shape, std::span<const Platform> platforms, float seconds);

} // namespace feelsmith
