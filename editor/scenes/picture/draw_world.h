#pragma once

#include "feelsmith/scenes/picture/painter.h"
#include "feelsmith/world/world.h"

namespace feelsmith {

/// A crowd is drawn with few triangles, and without trails.
inline bool isCrowded(const World& world) {
    return world.effects.objects().capacity() > 300;
}

void drawShootout(const World& world, Painter& painter);
void drawPlatformer(const World& world, Painter& painter);
/// Platforms, boxes, probes and muzzles as the rules see them, with grips to drag.
void drawOverlay(const World& world, Painter& painter);
/// The tapped and the held jump, with their figures and grips.
void drawJumpArcs(const World& world, Vec2 takeOff, Painter& painter);
void addGrip(Painter& painter, Grip grip, Vec3 point, Colour colour);

void drawLabels(const Effects& effects, Painter& painter);
void drawParticles(const Effects& effects, Painter& painter);
/// Flash, veil, rumble and tear.
void drawScreenEffects(const Effects& effects, Painter& painter);

/// A HUD bar around the canvas's origin, with a caption.
void drawHudBar(const Effects& effects, Painter& painter, Ref bar, const Canvas& canvas, float ratio,
                std::string_view caption);
void drawHatch(const Effects& effects, Painter& painter, Order order, Ref hatch, const Canvas& canvas,
               Rect place);
void drawCoin(Painter& painter, Order order, const Canvas& canvas, Vec2 centre, float radius, Colour colour);
/// A slab of ground whose top is at height 0.
void drawFloor(Painter& painter, Rect ground);

} // namespace feelsmith
