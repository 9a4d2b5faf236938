#pragma once

#include "feelsmith/effects/clock.h"
#include "feelsmith/effects/frame/frame.h"
#include "feelsmith/effects/frame/shapes.h"

namespace feelsmith {

struct Mechanisms;

/// What a kind draws with: one frame, some way past the last tick, in the preset's space.
struct Drawing {
    const Mechanisms& world;
    const View& view;
    Elapsed ahead;
    DrawList& quads;
    std::vector<Afterimage>& afterimages;
    bool forHash = false; ///< No one sees it, so the gauges of objects far outside the view are left out.

    /// The quads that follow are particles of an entry. On the HUD they lie over all else.
    void useForParticles(Ref entry, bool onHud) {
        quads.use({.onHud = onHud, .layer = onHud ? Layer::Top : Layer::Marks}, {entry});
    }
    /// One of the `shapes`, facing the camera. `along` is its own +X.
    void shape(Rect uv, Vec3 anchor, Vec2 centre, Vec2 size, Colour colour, Vec2 along = {1, 0}) {
        quads.facing(anchor, cornersOf(centre, shapes::withMargin(size), along), uv, colour);
    }
    /// A line of the HUD's font about a point of the HUD. `size` is its height.
    void caption(Ref entry, Vec3 middle, std::string_view text, float size);
};

/// Fills all of a frame but its events and pushes.
void drawFrame(const Mechanisms& world, const View& view, Elapsed ahead, const Comfort& comfort, Frame& frame,
               bool forHash = false);

} // namespace feelsmith
