#pragma once

#include "feelsmith/combat/combat_tuning.h"
#include "feelsmith/effects/effects_tuning.h"
#include "feelsmith/preset/cast.h"
#include "feelsmith/preset/standards.h"
#include "feelsmith/schema/value.h"

namespace feelsmith {

/// How a game's own interface writes.
struct HudSettings {
    FontAsset font;
    NumberScheme numbers{};
};

/// A curve that the core does not use, for a game to read.
struct FreeCurve : Entry {
    BakedCurve curve;
};

/// A number, switch or colour that the core does not use, for a game to read.
struct CustomValue : Entry {
    Value value;
    double min = 0;
    double max = 0;
    std::string unit;
    std::string help;
};

/// A preset, baked: immutable, with tables for curves and numbers for references. It is all that a World
/// reads.
struct Tuning : EffectsTuning, CombatTuning {
    HudSettings hud;
    Entries<Cast> scenes;
    Entries<FreeCurve> curves;
    Entries<CustomValue> custom;
    Entries<Budget> budgets;
    Entries<Waiver> waivers;
};

void declare(Fields<HudSettings>& fields);
void declare(Fields<CustomValue>& fields);
void declare(Fields<Tuning>& fields);

} // namespace feelsmith
