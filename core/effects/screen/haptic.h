#pragma once

#include "feelsmith/effects/screen/screen.h"

namespace feelsmith {

/// A pulse of rumble. Games get it as an event; the preview draws it.
struct Haptic : Entry {
    float strength = 0;
    double duration = 0;

    float strengthAt(float triggerStrength) const { return std::min(strength * triggerStrength, 1.0F); }
};

void declare(Fields<Haptic>& fields);
bool apply(const Haptic& haptic, const Run& run, Screen& screen);

} // namespace feelsmith
