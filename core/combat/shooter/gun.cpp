#include "feelsmith/combat/shooter/gun.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<Muzzle>& fields) {
    fields.vector(&Muzzle::position, "position", {2, 2, 0}, distance(-5, 5),
                  "From the shooter's feet; X is the way it faces.");
}

void declare(Fields<Gun>& fields) {
    fields.choice(&Gun::type, "type", {kGunTypeNames.begin(), kGunTypeNames.end()},
                  "What a bullet does when it hits.");
    fields.number(&Gun::fireRate, "fire_rate", 5, {"/s", {0.01, 1000}, {0.5, 20}}, "Shots a second.");
    fields.number(&Gun::damage, "damage", 10, {"hp", {0, 1e300}, {0, 10000}}, "Health that one hit takes.");
    fields.number(&Gun::critChance, "crit_chance", 0, share(), "How likely a bullet is to be critical.");
    fields
        .number(&Gun::critMultiplier, "crit_multiplier", 2, factor(1, 5),
                "A critical hit's damage, against a plain one's.")
        .when("crit_chance");
    fields.number(&Gun::speed, "speed", 30, speed(2, 100), "Speed of a bullet over the ground.");
    fields.number(&Gun::lifetime, "lifetime", 3, duration(0.1, 5),
                  "A bullet ends after this time, or at the combat's range if that is sooner.");
    fields.number(&Gun::radius, "radius", 0.2, {"u", {0, 5}, {0, 1}}, "Radius of a bullet.");
    fields
        .number(&Gun::pellets, "pellets", 5, count("pellets", {1, 64}, 12),
                "Bullets in one shot of a shotgun.")
        .when("type", {"shotgun"});
    fields.number(&Gun::spread, "spread", 0, degrees(0, 60), "Width of the fan that bullets leave in.");
    fields
        .number(&Gun::pierceCount, "pierce_count", 2, count("targets", {0, 1000}, 10),
                "Targets that a pierce or blast sniper bullet may pass through.")
        .when("type", {"pierce", "blast_sniper"});
    fields
        .flag(&Gun::needsKill, "pierce_needs_kill", true,
              "It passes only through targets that it kills, and stops at a survivor.")
        .when("type", {"pierce", "blast_sniper"});
    fields
        .number(&Gun::blastRadius, "blast_radius", 3, extent(0.5, 10),
                "Reach of an explosive's, missile's or blast sniper's explosion.")
        .when("type", {"explosive", "missile", "blast_sniper"});
    fields
        .number(&Gun::arc, "arc", 0.4, factor(0, 1),
                "A missile's apex, against the ground distance that it flies.")
        .when("type", {"missile"});
    fields.number(&Gun::trail, "trail", 0.08, seconds(0, 0.5),
                  "Length of the trail in time; a spent bullet lingers this long.");
    fields.colour(&Gun::colour, "colour", "#ffd24a", "Colour of the gun and its bullets.");
    fields.vector(&Gun::barrel, "barrel", {2.3, 1.7, 0}, distance(-5, 5),
                  "The barrel's tip, from the shooter's feet. With no muzzles, it is projected onto the "
                  "bullets' plane.");
    fields.reference(&Gun::shotCue, "shot_cue", {"cues"}, "Plays on the shooter at every shot.");
    fields.reference(&Gun::hitCue, "hit_cue", {"cues"},
                     "Plays on the target at every hit that counts, with the damage as its amount.");
    fields.reference(&Gun::critCue, "crit_cue", {"cues"}, "Plays in place of the hit cue at a critical hit.");
    fields.reference(&Gun::blastCue, "blast_cue", {"cues"}, "Plays where a bullet explodes.")
        .when("type", {"explosive", "missile", "blast_sniper"});
    fields.collection(&Gun::muzzles, "muzzles",
                      "Points that bullets leave from; each shot picks one at random.");
    fields.group(&Gun::look, "look", "Your own art for the shooter that holds this gun.");
}

} // namespace feelsmith
