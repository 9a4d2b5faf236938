#include "feelsmith/scenes/jump_arc.h"

namespace feelsmith {
namespace {

constexpr double kLongestJump = 20; // Seconds.

/// The values that peak at `height` after a number of ticks, which need not be whole.
JumpValues peakingAfter(const Hero& hero, int rate, bool held, double ticks, double height) {
    // Stepping velocity first puts the positions on a parabola whose launch speed is half a step's gravity
    // less.
    const double whole = std::round(ticks);
    const double rising = 2 * height * rate * rate / (ticks * ticks - (ticks - whole) * (ticks - whole));
    return {rising * (ticks + 0.5) / rate, rising / (held ? hero.holdGravity : 1)};
}

} // namespace

JumpArc jumpArc(const Hero& hero, int rate, bool held) {
    const float rising = hero.gravity * (held ? hero.holdGravity : 1);
    JumpArc arc{.points = {{}}, .idealApex = hero.jumpSpeed * hero.jumpSpeed / (2 * rising)};
    HeroMotion motion{.body = {.velocity = {hero.runSpeed, 0}, .grounded = true}};
    const Body& body = motion.body;
    do {
        stepHero(hero, motion, {.run = 1, .jumpHeld = held, .jumpPressed = arc.points.size() == 1}, {},
                 1.0 / rate);
        arc.points.push_back(body.position);
        arc.apex = body.position.y > arc.apex.y ? body.position : arc.apex;
        arc.airTime += 1.0 / rate;
    } while (body.position.y > 0 && arc.airTime < kLongestJump);
    const float drop = body.previous.y - body.position.y;
    arc.points.back() =
        body.position.y < 0 ? mix(body.previous, body.position, body.previous.y / drop) : body.position;
    arc.distance = arc.points.back().x;
    return arc;
}

JumpValues jumpThroughApex(const Hero& hero, int rate, bool held, Vec2 apex) {
    const double ticks = std::round(apex.x / std::max(hero.runSpeed, 0.01F) * static_cast<float>(rate));
    return peakingAfter(hero, rate, held, std::clamp(ticks, 1.0, kLongestJump * rate / 2),
                        std::max(apex.y, 0.05F));
}

JumpValues jumpToDistance(const Hero& hero, int rate, bool held, float distance) {
    const double height = std::max(jumpArc(hero, rate, held).apex.y, 0.05F);
    double low = 1;
    double high = kLongestJump * rate / 2;
    auto distanceAfter = [&, trial = hero](double ticks) mutable {
        const JumpValues values = peakingAfter(hero, rate, held, ticks, height);
        trial.jumpSpeed = static_cast<float>(values.jumpSpeed);
        trial.gravity = static_cast<float>(values.gravity);
        return jumpArc(trial, rate, held).distance;
    };
    for (int round = 0; round < 32; ++round) {
        const double ticks = (low + high) / 2;
        (distanceAfter(ticks) < distance ? low : high) = ticks;
    }
    // A held jump's distance leaps a little where the rise gains a tick, so take the nearer side.
    const bool lowIsNearer = distance - distanceAfter(low) < distanceAfter(high) - distance;
    return peakingAfter(hero, rate, held, lowIsNearer ? low : high, height);
}

} // namespace feelsmith
