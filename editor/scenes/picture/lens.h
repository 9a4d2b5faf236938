#pragma once

#include "feelsmith/effects/screen/camera.h"
#include "feelsmith/effects/visuals/bar.h"

namespace feelsmith {

/// How the user has moved the view away from the game's camera.
struct ViewOffset {
    float yaw = 0; ///< Degrees.
    float pitch = 0;
    float zoom = 1;
    Vec3 pan;
    bool operator==(const ViewOffset&) const = default;
};

/// An orthographic view. Places on the screen run from −1 at the bottom to 1 at the top, and from −aspect
/// to aspect across.
struct Lens {
    Vec3 focus;
    Axes axes{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    float height = 10; ///< World units from the bottom to the top.
    float aspect = 16.0F / 9;
    bool sideOn = false;
    bool centredHud = false;

    /// The camera stands this far before the focus, and sees as far behind it.
    float depth() const { return 100 + 8 * height; }
    Vec2 project(Vec3 point) const { return axes.flatten(point - focus) * (2 / height); }
    /// The point at the focus's depth.
    Vec3 unproject(Vec2 screen) const {
        return focus + (axes.right * screen.x + axes.up * screen.y) * (height / 2);
    }
    /// The point on the ground, or in the plane of a side view.
    Vec3 pointAt(Vec2 screen) const;

    /// The HUD fits whole into the view.
    float hudScale() const { return 2 * std::min(aspect / kHudSize.x, 1 / kHudSize.y); }
    Vec2 hudOrigin() const { return {0, centredHud ? 0 : 1 - hudScale() * kHudSize.y / 2}; }
    Vec2 toHud(Vec2 screen) const { return (screen - hudOrigin()) * (1 / hudScale()); }
};

/// A facing, turned part of the way to the camera so that the face shows.
Vec3 showingFace(Vec3 facing, const Lens& lens, float amount);

/// Turns the right and up axes about the forward one.
Axes rolled(const Axes& axes, float degrees);

} // namespace feelsmith
