#include "feelsmith/combat/platformer/hero.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {
namespace {

/// Moves a rising body sideways by the least that takes its head past a corner, if that is within reach.
void slipRoundCorner(Body& body, const Hero& hero, std::span<const Platform> platforms, float seconds) {
    constexpr float kClearance = 0.01F;
    const auto bumps = [&](Body trial) {
        moveBody(trial, hero.shape(), platforms, seconds);
        return trial.velocity.y == 0;
    };
    if (hero.cornerNudge == 0 || body.velocity.y <= 0 || !bumps(body)) {
        return;
    }
    const Body before = body;
    const Rect box = placed(hero.shape(), body.position);
    float least = hero.cornerNudge + kClearance;
    for (const Platform& platform : platforms) {
        for (const float way :
             {platform.box().max.x - box.min.x + kClearance, platform.box().min.x - box.max.x - kClearance}) {
            // Never against the way that it runs.
            if (std::abs(way) > least || way * before.velocity.x < 0) {
                continue;
            }
            Body aside{.position = before.position, .velocity = {way, 0}};
            moveBody(aside, hero.shape(), platforms, 1);
            if (aside.velocity.x != 0 && !bumps({.position = aside.position, .velocity = before.velocity})) {
                least = std::abs(way);
                body.position = aside.position;
            }
        }
    }
}

} // namespace

void declare(Fields<Hero>& fields) {
    fields.inherit<Movement>(declareMoves);
    fields.vector(&Hero::size, "size", {1, 1.8}, extent(0.2, 4), "Width and height of its box.");
    fields.flag(&Hero::invulnerable, "invulnerable", false, "No enemy or ball can kill it.");
    fields.number(&Hero::respawnTime, "respawn_time", 1, seconds(0, 3),
                  "Time from its death until it is back at the start.");
    fields.colour(&Hero::colour, "colour", "#58a6ff", "Colour of the built-in look.");
    fields.inherit<Movement>(declareMoveCues);
    fields.reference(&Hero::deathCue, "death_cue", {"cues"}, "Plays when it dies.");
    fields.group(&Hero::look, "look",
                 "Your own sprite sheet, facing right. The usual rows are idle, run, jump, fall.");
}

Feats stepHero(const Hero& hero, HeroMotion& motion, const Controls& controls,
               std::span<const Platform> platforms, double seconds) {
    Body& body = motion.body;
    Feats feats;
    const Vec3 velocity =
        nextVelocity(hero, motion.gait, {{controls.run, 0, 0}, controls.jumpHeld, controls.jumpPressed},
                     inWorld(body.velocity), body.grounded, seconds, feats);
    body.velocity = {velocity.x, velocity.y};
    body.grounded = !motion.gait.airborne;
    slipRoundCorner(body, hero, platforms, static_cast<float>(seconds));
    moveBody(body, hero.shape(), platforms, static_cast<float>(seconds));
    meetGround(hero, motion.gait, body.grounded, feats);
    return feats;
}

} // namespace feelsmith
