#pragma once

#include "feelsmith/combat/combat_tuning.h"
#include "feelsmith/effects/effects_tuning.h"
#include "feelsmith/preset/cast.h"
#include "feelsmith/preset/standards.h"
#include "feelsmith/schema/value.h"

namespace feelsmith {

/// A preset, baked: immutable, with tables for curves and numbers for references. It is all that a World
/// reads.
struct Tuning : EffectsTuning, CombatTuning {
    Entries<Cast> scenes;
    Entries<Budget> budgets;
    Entries<Waiver> waivers;

    void derive() { movement = static_cast<const Movement&>(hero); }
};

void declare(Fields<Tuning>& fields);

} // namespace feelsmith
