#pragma once

#include "feelsmith/effects/motion/swing.h"

namespace feelsmith {

/// Shrinks while held. As a step of a cue it is one tap: down, then up.
struct Press : Entry {
    float scale = 0;
    double downTime = 0;
    double upTime = 0;
    BakedCurve ease;
};

void declare(Fields<Press>& fields);
bool apply(const Press& press, Run& run, Subject subject);

} // namespace feelsmith
