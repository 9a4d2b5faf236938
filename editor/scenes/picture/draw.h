#pragma once

#include "feelsmith/scenes/picture/painter.h"
#include "feelsmith/scenes/playthrough.h"

namespace feelsmith {

/// Fills `picture` with the last tick of a playthrough, reusing its storage.
void draw(const Playthrough& playthrough, const PaintOptions& options, Picture& picture);

/// Adds another playthrough's characters, bullets and quads as a ghost.
void drawGhost(const Playthrough& playthrough, const PaintOptions& options, Picture& picture, float opacity);

/// Adds onion skins and dotted paths for what moves from the playthrough's tick to `lastTick`.
void drawTrails(Playthrough playthrough, int lastTick, const PaintOptions& options, Picture& picture);

/// Adds the look of all that is the scene's own, and so not in the frame. `picture` is for its own use.
void hashScenery(const Playthrough& playthrough, Picture& picture, Hasher& hash);

} // namespace feelsmith
