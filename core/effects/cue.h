#pragma once

#include "feelsmith/effects/trigger.h"

namespace feelsmith {

/// The `kind` of a step's reference.
enum class EffectKind {
    Bounce,
    PopIn,
    Press,
    Recoil,
    Knockback,
    Move,
    Spring,
    Flash,
    Shake,
    Zoom,
    Tear,
    Haptic,
    Transition,
    HitStop,
    SlowMotion,
    Text,
    Impact,
    Droplets,
    Pickup,
    Sound,
    Music,
};

inline EffectKind kindOf(Ref effect) {
    return static_cast<EffectKind>(effect.kind);
}
/// Marks a reference to one collection as an effect of that kind.
inline Ref asEffect(Ref entry, EffectKind kind) {
    return {entry.id, static_cast<int>(kind)};
}

struct CueStep : Entry {
    Ref effect;
    double delay = 0;
    float strength = 0;
    float chance = 0;
    bool mute = false;
};

/// Which effects an event plays, and when.
struct Cue : Entry {
    Entries<CueStep> steps;
};

void declare(Fields<CueStep>& fields);
void declare(Fields<Cue>& fields);

} // namespace feelsmith
