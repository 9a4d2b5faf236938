#pragma once

#include "feelsmith/effects/motion/swing.h"

namespace feelsmith {

/// Washes an object, or the whole screen, with a colour.
struct Flash : Entry {
    Colour colour;
    double duration = 0;
    BakedCurve curve;
    bool wholeScreen = false;

    Colour colourAt(const Run& run) const;
};

void declare(Fields<Flash>& fields);
bool apply(const Flash& flash, Run& run, Subject subject);

} // namespace feelsmith
