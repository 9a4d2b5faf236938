#pragma once

#include "feelsmith/scenes/capture/capture.h"
#include "feelsmith/scenes/picture/painter.h"
#include "feelsmith/world/world.h"

namespace feelsmith {

/// One of the game's objects in a replay.
struct CapturedBody {
    Handle object; ///< Empty while its slot is free.
    std::string_view kind = "object";
    std::string_view path; ///< Of the stand-in that would dress its kind in this scene.
    Vec3 low{-0.5F, -0.5F, -0.5F};
    Vec3 high{0.5F, 0.5F, 0.5F};
};

/// The stand-in whose look each kind of object takes: the scene's own of that name, or else another scene's.
std::map<std::string, const StandIn*, std::less<>> looksFor(const Tuning& tuning, const Cast& cast);

void drawBodies(std::span<const CapturedBody> bodies, const World& world, const Cast& cast, Painter& painter);
/// The game's screenshot where it was taken, or else a grid that shows how the camera moves.
void drawSurroundings(const Cast& cast, Painter& painter);

} // namespace feelsmith
