#pragma once

#include "feelsmith/combat/platformer/enemy_type.h"
#include "feelsmith/combat/platformer/hero.h"
#include "feelsmith/combat/platformer/level.h"
#include "feelsmith/combat/shooter/gun.h"
#include "feelsmith/combat/shooter/target_type.h"

namespace feelsmith {

/// The part of a tuning that the shooter and the platformer read.
struct CombatTuning {
    CombatSettings combat;
    Entries<Gun> guns;
    Entries<TargetType> targets;
    Hero hero;
    Hurtboxes hurtboxes;
    Entries<EnemyType> enemies;
    Entries<Level> levels;
};

void declare(Fields<CombatTuning>& fields);

} // namespace feelsmith
