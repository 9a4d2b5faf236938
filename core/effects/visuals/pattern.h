#pragma once

#include "feelsmith/effects/trigger.h"

namespace feelsmith {

/// Moves a background's texture.
struct Scroll : Entry {
    Vec2 speed;

    /// The UV offset, wrapped to 0..1 so that it keeps its precision.
    Vec2 offsetAt(double seconds) const;
};

/// Diagonal stripes that are as dense on a large rectangle as on a small one.
struct Hatch : Entry {
    Vec2 cell;
    Colour colour;
    Ref scroll;

    /// How many cells a rectangle of that many units holds.
    Vec2 uvSize(Vec2 rectangle) const { return {rectangle.x / cell.x, rectangle.y / cell.y}; }
};

void declare(Fields<Scroll>& fields);
void declare(Fields<Hatch>& fields);

} // namespace feelsmith
