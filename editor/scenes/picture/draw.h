#pragma once

#include "feelsmith/scenes/picture/painter.h"
#include "feelsmith/scenes/scene_run.h"

namespace feelsmith {

/// Fills `picture` with the last tick of a run, reusing its storage.
void draw(const SceneRun& run, const PaintOptions& options, Picture& picture);

/// Adds another run's characters, bullets and quads as a ghost.
void drawGhost(const SceneRun& run, const PaintOptions& options, Picture& picture, float opacity);

/// Adds onion skins and dotted paths for what moves from the run's tick to `lastTick`.
void drawTrails(SceneRun run, int lastTick, const PaintOptions& options, Picture& picture);

/// Adds the look of all that is the scene's own, and so not in the frame. `picture` is for its own use.
void hashScenery(const SceneRun& run, Picture& picture, Hasher& hash);

} // namespace feelsmith
