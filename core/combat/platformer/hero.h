#pragma once

#include "feelsmith/combat/look.h"
#include "feelsmith/combat/platformer/body.h"
#include "feelsmith/effects/movement/rule.h"

namespace feelsmith {

struct Hero : Movement {
    Vec2 size;
    bool invulnerable = false;
    double respawnTime = 0;
    Colour colour;
    Ref deathCue;
    Sheet look;

    /// About its feet.
    Rect shape() const { return {{-size.x / 2, 0}, {size.x / 2, size.y}}; }
};

struct Controls {
    float run = 0; ///< −1 left to 1 right.
    bool jumpHeld = false;
    bool jumpPressed = false; ///< It went down since the last step, even if it is up again.
};

struct HeroMotion {
    Body body;
    Gait gait;
};

void declare(Fields<Hero>& fields);

/// One tick of the movement rule, and then of collision with the platforms.
Feats stepHero(const Hero& hero, HeroMotion& motion, const Controls& controls,
               std::span<const Platform> platforms, double seconds);

} // namespace feelsmith
