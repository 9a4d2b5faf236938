#pragma once

#include "feelsmith/effects/screen/screen.h"

namespace feelsmith {

/// Camera shake. Triggers add trauma, which decays; the shake goes with its square.
struct Shake : Entry {
    float trauma = 0;
    float decay = 0;
    Vec2 offset;
    float roll = 0;
    float frequency = 0;
};

void declare(Fields<Shake>& fields);
bool apply(const Shake& shake, Run& run, Screen& screen, double step);

} // namespace feelsmith
