#include "feelsmith/combat/platformer/hero.h"

#include "feelsmith/effects/clock.h"
#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<Hero>& fields) {
    fields.number(&Hero::jumpSpeed, "jump_speed", 18.4375, speed(2, 40), "Upward speed at take-off.");
    fields.number(&Hero::gravity, "gravity", 46.875, {"u/s²", {0.1, 1e5}, {5, 150}},
                  "Downward acceleration, of enemies too.");
    fields.number(&Hero::holdGravity, "hold_gravity", 0.72, {"×", {0.01, 10}, {0.2, 1}},
                  "Multiplies gravity while it rises with jump held.");
    fields.number(&Hero::runSpeed, "run_speed", 8, speed(1, 20),
                  "Top speed along the ground and in the air.");
    fields.number(&Hero::acceleration, "acceleration", 90, {"u/s²", {0.1, 1e6}, {10, 300}},
                  "How quickly it gets up to speed, and stops.");
    fields.number(&Hero::coyoteTime, "coyote_time", 0, seconds(0, 0.3),
                  "It can still jump this long after running off a ledge.");
    fields.number(&Hero::jumpBuffer, "jump_buffer", 0, seconds(0, 0.3),
                  "A press this long before landing still jumps.");
    fields.vector(&Hero::size, "size", {1, 1.8}, extent(0.2, 4), "Width and height of its box.");
    fields.flag(&Hero::invulnerable, "invulnerable", false, "No enemy or ball can kill it.");
    fields.number(&Hero::respawnTime, "respawn_time", 1, seconds(0, 3),
                  "Time from its death until it is back at the start.");
    fields.colour(&Hero::colour, "colour", "#58a6ff", "Colour of the built-in look.");
    fields.reference(&Hero::jumpCue, "jump_cue", {"cues"}, "Plays at take-off.");
    fields.reference(&Hero::landCue, "land_cue", {"cues"},
                     "Plays on landing, with a strength of landing speed ÷ jump speed, up to 1.5.");
    fields.reference(&Hero::deathCue, "death_cue", {"cues"}, "Plays when it dies.");
    fields.group(&Hero::look, "look",
                 "Your own sprite sheet, facing right. The usual rows are idle, run, jump, fall.");
}

HeroStep stepHero(const Hero& hero, HeroMotion& motion, const Controls& controls,
                  std::span<const Platform> platforms, double seconds) {
    Body& body = motion.body;
    HeroStep step;
    motion.pressAge = controls.jumpPressed ? 0 : motion.pressAge + seconds;
    motion.airTime = body.grounded ? 0 : motion.airTime + seconds;
    if (reached(hero.jumpBuffer, motion.pressAge) && reached(hero.coyoteTime, motion.airTime)) {
        body.velocity.y = hero.jumpSpeed;
        body.grounded = false;
        motion.pressAge = motion.airTime = HUGE_VAL;
        step.jumped = true;
    }
    const auto time = static_cast<float>(seconds);
    const float change = hero.acceleration * time;
    body.velocity.x += std::clamp(controls.run * hero.runSpeed - body.velocity.x, -change, change);
    body.velocity.y -=
        hero.gravity * (controls.jumpHeld && body.velocity.y > 0 ? hero.holdGravity : 1) * time;
    const float fallSpeed = body.grounded ? 0 : -body.velocity.y;
    moveBody(body, hero.shape(), platforms, time);
    step.landingSpeed = body.grounded ? fallSpeed : 0;
    return step;
}

} // namespace feelsmith
