#pragma once

#include "feelsmith/effects/motion/swing.h"

namespace feelsmith {

/// Grows from nothing, overshoots and settles.
struct PopIn : Entry {
    double duration = 0;
    float startScale = 0;
    float overshoot = 0;
    float peakAt = 0;
    BakedCurve rise;
    BakedCurve settle;
};

void declare(Fields<PopIn>& fields);
bool apply(const PopIn& popIn, Run& run, Subject subject);

} // namespace feelsmith
