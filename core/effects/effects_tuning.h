#pragma once

#include "feelsmith/effects/camera.h"
#include "feelsmith/effects/kinds.h"
#include "feelsmith/effects/kinds/cue.h"
#include "feelsmith/effects/kinds/sound.h"
#include "feelsmith/effects/kinds/text_style.h"
#include "feelsmith/effects/movement/movement.h"
#include "feelsmith/schema/field.h"

namespace feelsmith {

struct WorldSettings {
    int tickRate = 0;
    int labelPool = 0;
    int particlePool = 0;
    int impactsPerTick = 0;
    double frozenShare = 0;
};

/// How a game's own interface writes.
struct HudSettings {
    FontAsset font;
    NumberScheme numbers{};
};

/// A curve that effects do not use, for a game to read.
struct FreeCurve : Entry {
    BakedCurve curve;
};

/// A number, switch or colour that effects do not use, for a game to read.
struct CustomValue : Entry {
    Value value;
    double min = 0;
    double max = 0;
    std::string unit;
    std::string help;
};

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names.
#define FEELSMITH_NAME_KIND(Type, member, key, played) struct Type;
FEELSMITH_KINDS(FEELSMITH_NAME_KIND)
#undef FEELSMITH_NAME_KIND

/// The part of a tuning that the runtime reads: immutable, with tables for curves and numbers for references.
struct EffectsTuning {
    Directory directory;
    WorldSettings world;
    Camera camera;
    Audio audio;
#define FEELSMITH_HOLD_KIND(Type, member, key, played) Entries<Type> member;
    FEELSMITH_KINDS(FEELSMITH_HOLD_KIND)
#undef FEELSMITH_HOLD_KIND
    Movement movement; ///< Of the preset's `hero`.
    HudSettings hud;
    Entries<FreeCurve> curves;
    Entries<CustomValue> custom;

    /// An entry that is known to be a `T`.
    template <class T = Effect>
    const T& as(Ref entry) const {
        return static_cast<const T&>(*directory.entries[entry.id]);
    }
    /// Null for an entry that a cue cannot play.
    const Effect* playable(Ref entry) const;
    /// Null for an entry that an object cannot show.
    const Gauge* gauge(Ref entry) const;
};

/// A kind's place in the preset, for its file to fill in.
template <class T>
struct KindPlace {
    Fields<EffectsTuning>& fields;
    Entries<T> EffectsTuning::* entries;
    const char* key;
};

#define FEELSMITH_ENLIST_KIND(Type, member, key, played) void enlist(KindPlace<Type> place);
FEELSMITH_KINDS(FEELSMITH_ENLIST_KIND)
#undef FEELSMITH_ENLIST_KIND
// NOLINTEND(bugprone-macro-parentheses)

/// The keys of the collections that a cue's step can play.
std::vector<std::string> playableKinds();

// A whole preset has its combat and scenes between these three.
void declareEffects(Fields<EffectsTuning>& fields);
void declareHud(Fields<EffectsTuning>& fields);
void declareGameValues(Fields<EffectsTuning>& fields);

/// The record that declares all three, and the hero's movement.
const Field& effectsSchema();

} // namespace feelsmith
