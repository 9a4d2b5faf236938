#pragma once

#include "feelsmith/math/axes.h"
#include "feelsmith/schema/entry.h"

namespace feelsmith {

/// The game's orthographic camera.
struct Camera {
    float pitch = 0;
    float yaw = 0;
    float zoom = 0;
    Ref follow;
};

void declare(Fields<Camera>& fields);
/// Slides a point along `forward`, which must not be level, onto the plane y = `height`.
Vec3 projectOntoPlane(Vec3 point, Vec3 forward, float height);

} // namespace feelsmith
