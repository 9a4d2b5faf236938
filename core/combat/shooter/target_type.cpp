#include "feelsmith/combat/shooter/target_type.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<TargetType>& fields) {
    using T = TargetType;
    fields.choice(&T::kind, "kind", {"monster", "tree", "ore", "boss"},
                  "Only monsters are knocked back, and ore takes a fixed damage.");
    fields.number(&T::health, "health", 50, {"hp", {0.001, 1e300}, {1, 100000}}, "Maximum health.");
    fields.number(&T::reward, "reward", 10, {"coins", {0, 1e300}, {0, 10000}},
                  "The amount that its death cue shows and pays.");
    fields.number(&T::radius, "radius", 1, {"u", {0.01, 20}, {0.2, 4}},
                  "Radius of its body, an upright cylinder.");
    fields.number(&T::height, "height", 2.4, extent(0.5, 8), "Height of its body.");
    fields.number(&T::speed, "speed", 1.5, speed(0, 10), "Its pace in scenes where targets wander.");
    fields.number(&T::respawnTime, "respawn_time", 0.8, seconds(0, 5),
                  "Time from its death until it is back.");
    fields.colour(&T::colour, "colour", "#7ddc6b", "Colour of the built-in look.");
    fields.reference(&T::bar, "bar", {"bars"}, "Its health bar.");
    fields.reference(&T::spawnCue, "spawn_cue", {"cues"}, "Plays when it appears.");
    fields.reference(&T::hurtCue, "hurt_cue", {"cues"}, "Plays at a hit that it survives.");
    fields.reference(&T::deathCue, "death_cue", {"cues"},
                     "Plays when it dies, with the reward as its amount.");
    fields.group(&T::look, "look", "Your own art for this target.");
}

void declare(Fields<CombatSettings>& fields) {
    using T = CombatSettings;
    fields.number(&T::bulletPool, "bullet_pool", 27, count("bullets", {1, 2048}, 200),
                  "Most bullets in flight at once, over all guns.");
    fields.number(&T::range, "range", 50, extent(5, 100),
                  "A bullet lives no longer than this distance ÷ its speed.");
    fields.number(&T::slowestSpeed, "slowest_speed", 0.1, {"u/s", {0.001, 1e4}, {0.01, 5}},
                  "Slower bullets count as this fast in that division.");
    fields.number(&T::bulletPlane, "bullet_plane", 2, distance(-2, 6), "Height at which bullets fly.");
    fields.number(&T::oreDamage, "ore_damage", 1, {"hp", {0, 1e300}, {0, 10}},
                  "What any hit takes from ore.");
}

} // namespace feelsmith
