#pragma once

#include "feelsmith/effects/trigger.h"

namespace feelsmith {

/// The game's orthographic camera.
struct Camera {
    float pitch = 0;
    float yaw = 0;
    float zoom = 0;
    Ref follow;
};

struct Axes {
    Vec3 right;
    Vec3 up;
    Vec3 forward;

    /// A vector as the screen shows it: to the right, and up.
    Vec2 flatten(Vec3 vector) const { return {dot(vector, right), dot(vector, up)}; }
};

void declare(Fields<Camera>& fields);
/// Takes degrees; a positive pitch looks down.
Axes axesOf(float pitch, float yaw);
/// Slides a point along `forward`, which must not be level, onto the plane y = `height`.
Vec3 projectOntoPlane(Vec3 point, Vec3 forward, float height);

} // namespace feelsmith
