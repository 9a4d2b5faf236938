#include "feelsmith/effects/camera.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<Camera>& fields) {
    fields.number(
        &Camera::pitch, "pitch", 40, {"°", {1, 90}, {10, 90}},
        "How far the camera looks down. It cannot be level, since muzzles are projected along its view.");
    fields.number(&Camera::yaw, "yaw", -45, degrees(-180, 180), "Its turn about the vertical.");
    fields.number(&Camera::zoom, "zoom", 1, {"×", {0.05, 20}, {0.5, 2}}, "Above 1, things look larger.");
    fields.reference(&Camera::follow, "follow", {"follows"},
                     "How it keeps up with its subject; with none it sticks.");
}

Vec3 projectOntoPlane(Vec3 point, Vec3 forward, float height) {
    const Vec3 projected = point + forward * ((height - point.y) / forward.y);
    return {projected.x, height, projected.z};
}

} // namespace feelsmith
