#pragma once

#include "feelsmith/effects/frame/view.h"

namespace feelsmith {

/// How the user has moved the view away from the game's camera.
struct ViewOffset {
    float yaw = 0; ///< Degrees.
    float pitch = 0;
    float zoom = 1;
    Vec3 pan;
    bool operator==(const ViewOffset&) const = default;
};

/// The preview's View, which is orthographic.
struct Lens : View {
    bool sideOn = false;

    /// The camera stands this far before the focus, and sees as far behind it.
    float depth() const { return 100 + 8 * height; }
    /// The point at the focus's depth.
    Vec3 unproject(Vec2 screen) const { return focus + axes.outward({screen.x, screen.y, 0}) * (height / 2); }
    /// The point on the ground, or in the plane of a side view.
    Vec3 pointAt(Vec2 screen) const;
    /// The same place on the screen, before everything in the scene.
    Vec3 overScene(Vec3 point) const {
        return point - axes.forward * (dot(point - focus, axes.forward) + depth() * 0.9F);
    }
};

/// A facing, turned part of the way to the camera so that the face shows.
Vec3 showingFace(Vec3 facing, const Lens& lens, float amount);

} // namespace feelsmith
