#include "feelsmith/scenes/jump_arc.h"

#include "feelsmith/math/words.h"

#include <algorithm>

namespace feelsmith {
namespace {

constexpr double kLongestJump = 20; // Seconds.
constexpr float kLowestJump = 0.05F;

/// The ticks until a jump peaks, and the part of one more, from the parabola through its three top points.
double ticksToPeak(const JumpArc& arc) {
    const auto top = std::ranges::max_element(arc.points, {}, &Vec2::y);
    const auto ticks = static_cast<double>(top - arc.points.begin());
    if (top == arc.points.begin() || top + 1 == arc.points.end()) {
        return ticks;
    }
    const double rise = top->y - (top - 1)->y;
    return ticks - 0.5 + rise / (rise + top->y - (top + 1)->y);
}

/// The jump speed and gravity whose jump is `height` high and has `wanted` of a figure that falls as gravity
/// grows. The cut and the hang at the apex leave no formula, so it searches the stepped jump itself.
template <class FigureOf>
JumpValues fitJump(Hero hero, int rate, bool held, float height, double wanted, FigureOf figureOf) {
    const auto arcUnder = [&](double gravity) {
        hero.jumpSpeed *= static_cast<float>(std::sqrt(gravity / hero.gravity));
        hero.gravity = static_cast<float>(gravity);
        JumpArc arc = jumpArc(hero, rate, held);
        for (int round = 0; round < 24 && std::abs(arc.apex.y - height) > 1e-5F * height; ++round) {
            const float factor = std::clamp(std::sqrt(height / std::max(arc.apex.y, 1e-6F)), 0.5F, 2.0F);
            hero.jumpSpeed = std::clamp(hero.jumpSpeed * factor, 0.01F, 1e4F);
            arc = jumpArc(hero, rate, held);
        }
        return arc;
    };
    double light = 0.1;
    double heavy = 1e5;
    JumpValues best{hero.jumpSpeed, hero.gravity};
    // The figures leap a little where a phase gains a tick, so the last try need not be the nearest.
    for (double least = HUGE_VAL; heavy > light * 1.00001;) {
        const double gravity = std::sqrt(light * heavy);
        const JumpArc arc = arcUnder(gravity);
        const double excess = figureOf(arc) - wanted;
        (excess > 0 ? light : heavy) = gravity;
        if (const double miss = std::abs(excess) / wanted + 100 * std::abs(arc.apex.y - height) / height;
            miss < least) {
            least = miss;
            best = {hero.jumpSpeed, hero.gravity};
        }
    }
    return best;
}

/// Steers from one speed until it has another, and gives the seconds and the distance.
std::pair<double, double> runUntil(const Hero& hero, int rate, float from, float to) {
    Gait gait;
    Feats feats;
    Vec3 velocity{from * hero.runSpeed, 0, 0};
    double distance = 0;
    for (int ticks = 0; ticks < kLongestJump * rate; ++ticks) {
        if (std::abs(velocity.x - to * hero.runSpeed) <= 1e-4F * hero.runSpeed) {
            return {widen(static_cast<float>(ticks) / static_cast<float>(rate)),
                    widen(static_cast<float>(distance))};
        }
        velocity = nextVelocity(hero, gait, {.run = {to, 0, 0}}, velocity, true, 1.0 / rate, feats);
        distance += static_cast<double>(velocity.x) / rate;
    }
    return {HUGE_VAL, HUGE_VAL};
}

} // namespace

JumpArc jumpArc(const Hero& hero, int rate, bool held, bool airJumps) {
    JumpArc arc{.points = {{}}};
    HeroMotion motion{.body = {.velocity = {hero.runSpeed, 0}, .grounded = true}};
    const Body& body = motion.body;
    Controls controls{.run = 1, .jumpHeld = held, .jumpPressed = true};
    do {
        const Feats feats = stepHero(hero, motion, controls, {}, 1.0 / rate);
        controls.jumpPressed = airJumps && feats.has(Feat::Kind::Apex);
        arc.points.push_back(body.position);
        arc.airTime += 1.0 / rate;
        if (body.position.y > arc.apex.y) {
            arc.apex = body.position;
            arc.riseTime = arc.airTime;
        }
    } while (body.position.y > 0 && arc.airTime < kLongestJump);
    const float drop = body.previous.y - body.position.y;
    arc.points.back() =
        body.position.y < 0 ? mix(body.previous, body.position, body.previous.y / drop) : body.position;
    arc.distance = arc.points.back().x;
    return arc;
}

RunFigures runFigures(const Hero& hero, int rate) {
    return {runUntil(hero, rate, 0, 1).first, runUntil(hero, rate, 1, 0).second,
            runUntil(hero, rate, 1, -1).first};
}

JumpValues jumpPeakingAt(const Hero& hero, int rate, bool held, float height, double seconds) {
    return fitJump(hero, rate, held, std::max(height, kLowestJump),
                   std::clamp(std::round(seconds * rate), 1.0, kLongestJump * rate / 2), ticksToPeak);
}

JumpValues jumpThroughApex(const Hero& hero, int rate, bool held, Vec2 apex) {
    return jumpPeakingAt(hero, rate, held, apex.y, apex.x / std::max(hero.runSpeed, 0.01F));
}

JumpValues jumpToDistance(const Hero& hero, int rate, bool held, float distance) {
    return fitJump(hero, rate, held, std::max(jumpArc(hero, rate, held).apex.y, kLowestJump),
                   std::max(distance, kLowestJump), [](const JumpArc& arc) { return arc.distance; });
}

} // namespace feelsmith
