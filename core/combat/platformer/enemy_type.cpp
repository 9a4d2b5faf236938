#include "feelsmith/combat/platformer/enemy_type.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<Probes>& fields) {
    fields.number(&Probes::ledgeAhead, "ledge_ahead", 0.2, distance(0, 2),
                  "How far ahead of the collider it feels for ground.");
    fields.number(&Probes::ledgeDown, "ledge_down", 0.6, distance(0, 2), "How far down it feels.");
    fields.number(&Probes::ledgeLift, "ledge_lift", 0.05, distance(0, 1),
                  "How far above the feet that starts.");
    fields.number(&Probes::wallThickness, "wall_thickness", 0.12, distance(0, 1),
                  "Thickness of the box that feels for a wall.");
    fields.number(&Probes::wallClearance, "wall_clearance", 0.02, distance(0, 1),
                  "Gap between the collider and that box.");
    fields.number(&Probes::wallMargin, "wall_margin", 0.25, distance(0, 1),
                  "How much shorter that box is at the top and at the bottom.");
    fields.number(&Probes::turnInterval, "turn_interval", 0.1, seconds(0, 1),
                  "Least time between two turns.");
}

void declare(Fields<BallType>& fields) {
    fields.number(&BallType::speed, "speed", 9, speed(1, 30), "Speed of a ball, which flies level.");
    fields.number(&BallType::radius, "radius", 0.3, extent(0.05, 1), "Radius of a ball.");
    fields.number(&BallType::life, "life", 4, duration(0.2, 10),
                  "A ball ends after this time, or on ground or the hero.");
    fields.number(&BallType::pool, "pool", 8, count("balls", {1, 256}, 40),
                  "Balls that each cannon has ready.");
    fields.number(&BallType::poolLimit, "pool_limit", 40, count("balls", {1, 256}, 80),
                  "The pool may grow to this; beyond it a shot is dropped.");
}

void declare(Fields<FlightPlan>& fields) {
    fields.number(&FlightPlan::patrol, "patrol", 4, distance(0, 12),
                  "How far it flies to either side of its post.");
    fields.number(&FlightPlan::bob, "bob", 0.4, distance(0, 2), "How far it bobs up and down.");
    fields.number(&FlightPlan::bobRate, "bob_rate", 2, {"rad/s", {0, 1000}, {0, 12}},
                  "The bob is sin(this × time).");
    fields.number(&FlightPlan::diveSpeed, "dive_speed", 12, speed(1, 40), "Speed straight down.");
    fields.number(&FlightPlan::returnSpeed, "return_speed", 5, speed(1, 20), "Speed back up.");
}

void declare(Fields<EnemyType>& fields) {
    using T = EnemyType;
    fields.choice(&T::behaviour, "behaviour", {"walker", "charger", "cannon", "flyer"}, "What it does.");
    fields.vector(&T::collider, "collider", {1.6, 1.7}, extent(0.2, 5), "Width and height of its hitbox.");
    fields.vector(&T::colliderOffset, "collider_offset", {0, 0.85}, distance(-3, 3),
                  "The hitbox's centre, from its position, as it faces left.");
    fields.number(&T::topCut, "top_cut", 0, distance(0, 2), "Height cut off the top of its hurtbox.");
    fields.since(5);
    fields
        .number(&T::gravity, "gravity", 0, {"u/s²", {0, 1e5}, {0, 150}},
                "Its own downward acceleration. At 0 it has the hero's.")
        .unless("behaviour", {"flyer"});
    fields.since(kFirstDrawingRuntime);
    fields.number(&T::walkSpeed, "walk_speed", 3, speed(0, 10), "Speed of its patrol.")
        .unless("behaviour", {"cannon"});
    fields.number(&T::chargeSpeed, "charge_speed", 9, speed(1, 30), "Speed of a charge.")
        .when("behaviour", {"charger"});
    fields
        .number(&T::sight, "sight", 9, distance(0, 20),
                "How far it sees from its collider's centre: ahead, or down for a flyer.")
        .unless("behaviour", {"walker"});
    fields
        .number(&T::sightHeight, "sight_height", 2, distance(0, 6),
                "How far up and down a charger or cannon sees.")
        .when("behaviour", {"charger", "cannon"});
    fields.number(&T::telegraph, "telegraph", 0.5, seconds(0, 2), "Warning time before a charge or dive.")
        .when("behaviour", {"charger", "flyer"});
    fields.number(&T::stun, "stun", 1.6, seconds(0, 5), "Time that a charger is stunned by a wall.")
        .when("behaviour", {"charger"});
    fields.number(&T::cooldown, "cooldown", 2, duration(0.1, 5), "Least time from one attack to the next.")
        .unless("behaviour", {"walker"});
    fields
        .vector(&T::muzzle, "muzzle", {-1, 1}, distance(-3, 3),
                "Where a cannon's balls start, from its position, as it faces left.")
        .when("behaviour", {"cannon"});
    fields.number(&T::stompBounce, "stomp_bounce", 20, speed(0, 40),
                  "The hero's upward speed after a stomp.");
    fields.flag(&T::stompNeedsStun, "stomp_needs_stun", false,
                "It can be stomped only while stunned; otherwise the hero dies.");
    fields.number(&T::vanishTime, "vanish_time", 0.35, seconds(0, 2),
                  "Time from its death until it is gone.");
    fields.colour(&T::colour, "colour", "#ff8a5c", "Colour of the built-in look.");
    fields.reference(&T::telegraphCue, "telegraph_cue", {"cues"}, "Plays when it sees the hero.");
    fields.reference(&T::attackCue, "attack_cue", {"cues"}, "Plays when it charges, fires or dives.");
    fields.reference(&T::stunCue, "stun_cue", {"cues"}, "Plays when it hits a wall.")
        .when("behaviour", {"charger"});
    fields.reference(&T::deathCue, "death_cue", {"cues"}, "Plays when it is stomped.");
    fields.group(&T::probes, "probes", "How a walker or charger feels for ledges and walls.")
        .when("behaviour", {"walker", "charger"});
    fields.group(&T::balls, "balls", "What a cannon fires.").when("behaviour", {"cannon"});
    fields.group(&T::flight, "flight", "How a flyer moves.").when("behaviour", {"flyer"});
    fields.group(&T::look, "look",
                 "Your own sprite sheet, facing left. The usual rows are patrol, telegraph, attack, stunned, "
                 "return, dead.");
}

void declare(Fields<Hurtboxes>& fields) {
    fields.choice(&Hurtboxes::mode, "mode", {"easy", "hard"},
                  "Easy scales an enemy's hitbox and hard insets it. Both keep its bottom.");
    fields
        .number(&Hurtboxes::scale, "scale", 0.7, {"×", {0.01, 2}, {0.3, 1}},
                "The easy hurtbox's size, against the hitbox's.")
        .when("mode", {"easy"});
    fields
        .number(&Hurtboxes::inset, "inset", 0.09375, distance(0, 0.5),
                "How far in from the sides and top the hard hurtbox is.")
        .when("mode", {"hard"});
}

} // namespace feelsmith
