#pragma once

#include "feelsmith/effects/screen/screen.h"

namespace feelsmith {

/// Pauses gameplay while its cue plays, and ends with an event on which the game resets.
struct Transition : Entry {
    double duration = 0;
    int minStage = 0;
    Colour colour;
    BakedCurve cover;
};

void declare(Fields<Transition>& fields);
bool apply(const Transition& transition, const Run& run, Screen& screen);

} // namespace feelsmith
