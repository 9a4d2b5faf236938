#pragma once

#include "feelsmith/effects/trigger.h"
#include "feelsmith/math/fixed_list.h"
#include "feelsmith/math/random.h"

namespace feelsmith {

/// A dot, spark or ring. It flies in the plane of the screen around a fixed anchor, and its whole path
/// follows from its age.
struct Particle {
    enum class Shape : std::uint8_t { Dot, Spark, Ring, Square };

    Ref effect;
    Vec3 anchor;
    bool onHud = false;
    Shape shape{};
    Colour colour;
    Vec2 start; ///< Units from the anchor, right and up.
    Vec2 velocity;
    float gravity = 0;
    float age = 0; ///< Negative until it appears.
    float lifetime = 0;
    float startSize = 0;
    float endSize = 0;
    float resizeTime = 0;

    Vec2 offset() const { return start + velocity * age - Vec2{0, gravity * age * age / 2}; }
    float size() const { return mix(startSize, endSize, age < resizeTime ? age / resizeTime : 1); }
};

using Particles = FixedList<Particle>;

} // namespace feelsmith
