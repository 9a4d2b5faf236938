#pragma once

#include "feelsmith/effects/run.h"

namespace feelsmith {

/// Horizontal bands of the picture shift, stretch and jitter.
struct Tear : Entry {
    double duration = 0;
    int bands = 0;
    float shift = 0;
    float stretch = 0;
    float jitter = 0;
    float rate = 0;
    BakedCurve curve;
};

/// Top, bottom and shift are shares of the picture's height and width.
struct TearBand {
    float top = 0;
    float bottom = 0;
    float shift = 0;
    float stretch = 1; ///< Sideways, about the middle.
};

void declare(Fields<Tear>& fields);
/// One of the `tear.bands` bands of a running tear, from the top.
TearBand bandOf(const Tear& tear, const Run& run, int index);

} // namespace feelsmith
