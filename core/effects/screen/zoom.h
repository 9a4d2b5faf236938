#pragma once

#include "feelsmith/effects/screen/screen.h"

namespace feelsmith {

/// A punch of the camera's zoom.
struct Zoom : Entry {
    float amount = 0;
    double duration = 0;
    BakedCurve curve;
};

void declare(Fields<Zoom>& fields);
bool apply(const Zoom& zoom, const Run& run, Screen& screen);

} // namespace feelsmith
