#pragma once

#include "feelsmith/combat/look.h"
#include "feelsmith/combat/platformer/body.h"

namespace feelsmith {

struct Hero {
    float jumpSpeed = 0;
    float gravity = 0;
    float holdGravity = 0;
    float runSpeed = 0;
    float acceleration = 0;
    double coyoteTime = 0;
    double jumpBuffer = 0;
    Vec2 size;
    bool invulnerable = false;
    double respawnTime = 0;
    Colour colour;
    Ref jumpCue;
    Ref landCue;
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
    double airTime = 0; ///< Seconds since it last stood; infinite after a jump, which uses up coyote time.
    double pressAge = HUGE_VAL; ///< Seconds since an unused press of jump.
};

struct HeroStep {
    bool jumped = false;
    float landingSpeed = 0; ///< Above 0 in the step in which it lands.
};

void declare(Fields<Hero>& fields);

/// Semi-implicit Euler: velocity first, then position.
HeroStep stepHero(const Hero& hero, HeroMotion& motion, const Controls& controls,
                  std::span<const Platform> platforms, double seconds);

} // namespace feelsmith
