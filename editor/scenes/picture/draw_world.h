#pragma once

#include "feelsmith/scenes/picture/painter.h"
#include "feelsmith/world/world.h"

namespace feelsmith {

/// A crowd is drawn with few triangles, and without trails.
inline bool isCrowded(const World& world) {
    return world.capacity() > 300;
}

void drawShootout(const World& world, Painter& painter);
void drawPlatformer(const World& world, Painter& painter);
/// Platforms, boxes, probes and muzzles as the rules see them, with grips to drag.
void drawOverlay(const World& world, Painter& painter);
/// The tapped and the held jump, with their figures and grips.
void drawJumpArcs(const World& world, Vec2 takeOff, Painter& painter);
void addGrip(Painter& painter, Grip grip, Vec3 point, Colour colour);

/// Waves at the edges: the low motor on the left, and the high one on the right.
void drawRumble(Vec2 motors, Painter& painter);
void drawCoin(Painter& painter, Order order, const Canvas& canvas, Vec2 centre, float radius, Colour colour);
/// A slab of ground whose top is at height 0.
void drawFloor(Painter& painter, Rect ground);

} // namespace feelsmith
