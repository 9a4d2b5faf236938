#pragma once

#include "feelsmith/combat/platformer/hero.h"

namespace feelsmith {

/// A jump at full run on flat ground, as the game steps it. Positions are from the take-off point.
struct JumpArc {
    std::vector<Vec2> points; ///< One for each tick in the air, and the take-off.
    Vec2 apex;
    double riseTime = 0; ///< Seconds to the tick of the apex.
    double airTime = 0;
    float distance = 0; ///< Where the last step crosses the ground.

    /// Within the 20 s that are stepped.
    bool lands() const { return points.back().y < 1e-3F; }
};

constexpr Colour arcColour(bool held) {
    return held ? rgb(0xffd24a) : rgb(0x7cd4ff);
}

/// With `airJumps`, it makes one at each apex for as long as it can.
JumpArc jumpArc(const Hero& hero, int rate, bool held, bool airJumps = false);

/// How it runs on flat ground. What takes over 20 s is infinite.
struct RunFigures {
    double timeToTopSpeed = 0;
    double stoppingDistance = 0;
    double turnTime = 0; ///< From top speed one way to top speed the other.
};

RunFigures runFigures(const Hero& hero, int rate);

struct JumpValues {
    double jumpSpeed = 0;
    double gravity = 0;
};

/// Values whose stepped jump peaks at that height, on the tick nearest to that time.
JumpValues jumpPeakingAt(const Hero& hero, int rate, bool held, float height, double seconds);
/// Values whose stepped jump peaks at the height of `apex`, on the tick nearest to its distance.
JumpValues jumpThroughApex(const Hero& hero, int rate, bool held, Vec2 apex);
/// Values whose stepped jump keeps its height and lands at `distance`.
JumpValues jumpToDistance(const Hero& hero, int rate, bool held, float distance);

} // namespace feelsmith
