#pragma once

#include "feelsmith/math/vec.h"
#include "feelsmith/schema/entry.h"

#include <optional>

namespace feelsmith {

template <class Owner>
class Fields;

/// The HUD is 40 × 22.5 units with its origin in the middle, which is 1280 × 720 at this scale.
constexpr float kPixelsPerUnit = 32;
constexpr Vec2 kHudSize{40, 22.5F};

/// Names an object. It goes stale when the object is destroyed, even if its slot is used again.
struct Handle {
    int index = -1;
    std::uint32_t generation = 0;
    explicit operator bool() const { return index >= 0; }
    bool operator==(const Handle&) const = default;
};

/// What a cue is played with.
struct Trigger {
    Handle object;
    float strength = 1;
    double amount = 0;         ///< What floating text shows: damage, money.
    float share = 1;           ///< Damage ÷ maximum health, which scales knockback.
    Vec3 direction{1, 0, 0};   ///< Where knockback pushes and sparks fly.
    std::optional<Vec3> point; ///< Where particles start; the object's position if absent.
    Ref source;                ///< Impacts are throttled separately for each source, such as a gun.
    bool showImpacts = true;
};

/// A trigger with its place fixed, so that a delayed step still shows after its object has gone.
struct Occasion : Trigger {
    Vec3 origin; ///< The object's position when the cue was played.
    bool onHud = false;

    Vec3 place() const { return point.value_or(origin); }
};

} // namespace feelsmith
