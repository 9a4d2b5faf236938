#pragma once

#include "feelsmith/effects/trigger.h"
#include "feelsmith/math/rect.h"

#include <array>

namespace feelsmith {

/// A health bar over a target. It is one instance with a ratio, which a shader clips.
struct Bar : Entry {
    Vec2 size;
    float lift = 0;
    Colour fill;
    Colour back;
    bool hideWhenFull = false;
    Ref follow;
};

/// A nine-sliced bar on the HUD.
struct HudBar : Entry {
    Vec2 size;
    float border = 0;
    Colour fill;
    Colour back;
    Ref hatch;
};

/// A piece of a bar, with its part of a texture whose middle third stretches.
struct Slice {
    Rect place;
    Rect uv;
};

void declare(Fields<Bar>& fields);
void declare(Fields<HudBar>& fields);

/// The slices of a bar filled to `ratio`, measured from the bar's centre. Borders keep their size at any
/// fill: the middle stretches, and below two borders' width the ends are cropped, not squeezed.
std::array<Slice, 9> nineSlice(const HudBar& bar, float ratio);

} // namespace feelsmith
