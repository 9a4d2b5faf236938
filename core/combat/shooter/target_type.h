#pragma once

#include "feelsmith/combat/look.h"

namespace feelsmith {

enum class TargetKind { Monster, Tree, Ore, Boss };

struct TargetType : Entry {
    TargetKind kind{};
    double health = 0;
    double reward = 0;
    float radius = 0;
    float height = 0;
    float speed = 0;
    double respawnTime = 0;
    Colour colour;
    Ref bar;
    Ref spawnCue;
    Ref hurtCue;
    Ref deathCue;
    Look look;
};

/// Settings for all guns together.
struct CombatSettings {
    int bulletPool = 0;
    float range = 0;
    float slowestSpeed = 0;
    float bulletPlane = 0;
    double oreDamage = 0;
};

void declare(Fields<TargetType>& fields);
void declare(Fields<CombatSettings>& fields);

} // namespace feelsmith
