#pragma once

#include "feelsmith/effects/effect.h"
#include "feelsmith/effects/frame/draw_list.h"

namespace feelsmith {

/// Moves a pattern.
struct Scroll : Entry {
    Vec2 speed;
};

/// Diagonal stripes that are as dense on a large rectangle as on a small one. On an object of the HUD they
/// lie behind the game's own, and fill the screen if the reading has no size.
struct Hatch : Gauge {
    Vec2 cell;
    Colour colour;
    Ref scroll;

    void draw(const Shown& shown, Drawing& drawing) const override;
    /// Covers a rectangle about an anchor, as a part of `source`.
    void fill(Material material, Ref source, Vec3 anchor, Rect place, Drawing& drawing) const;
};

} // namespace feelsmith
