#pragma once

#include "feelsmith/combat/platformer/hero.h"

namespace feelsmith {

/// A jump at full run on flat ground, as the game steps it. Positions are from the take-off point.
struct JumpArc {
    std::vector<Vec2> points; ///< One for each tick in the air, and the take-off.
    Vec2 apex;
    double airTime = 0;
    float distance = 0;  ///< Where the last step crosses the ground.
    float idealApex = 0; ///< v² ÷ 2g, which a stepped jump falls short of.
};

JumpArc jumpArc(const Hero& hero, int rate, bool held);

struct JumpValues {
    double jumpSpeed = 0;
    double gravity = 0;
};

/// Values whose stepped jump peaks at the height of `apex`, on the tick nearest to its distance.
JumpValues jumpThroughApex(const Hero& hero, int rate, bool held, Vec2 apex);
/// Values whose stepped jump keeps its height and lands at `distance`.
JumpValues jumpToDistance(const Hero& hero, int rate, bool held, float distance);

} // namespace feelsmith
