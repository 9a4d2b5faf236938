#pragma once

#include "feelsmith/math/vec.h"

namespace feelsmith {

/// Three directions at right angles.
struct Axes {
    Vec3 right{1, 0, 0};
    Vec3 up{0, 1, 0};
    Vec3 forward{0, 0, 1};

    /// A vector as a camera with these axes shows it: to the right, and up.
    Vec2 flatten(Vec3 vector) const { return {dot(vector, right), dot(vector, up)}; }
    /// From the world to these axes, and back.
    Vec3 inward(Vec3 vector) const { return {dot(vector, right), dot(vector, up), dot(vector, forward)}; }
    Vec3 outward(Vec3 own) const { return right * own.x + up * own.y + forward * own.z; }
};

struct Quaternion {
    float x = 0;
    float y = 0;
    float z = 0;
    float w = 1;

    bool operator==(const Quaternion&) const = default;
};

/// The unit vector that many degrees from +X towards +Y.
Vec2 heading(double degrees);
/// The degrees from +X towards +Y of a vector, from −180 to 180.
float degreesOf(Vec2 vector);
/// Turns a vector as far as the unit vector `by` is turned from +X.
constexpr Vec2 turned(Vec2 vector, Vec2 by) {
    return {vector.x * by.x - vector.y * by.y, vector.x * by.y + vector.y * by.x};
}

/// A camera's. Takes degrees; a positive pitch looks down.
Axes axesOf(float pitch, float yaw);
/// An object's own, with `right` the way that it faces. Y stays up in 3D. On a flat screen it may face any
/// way, and is mirrored when that is to the left.
Axes axesFacing(Vec3 facing, bool flat = false);

/// Turns the right and up axes about the forward one.
Axes rolled(const Axes& axes, float degrees);
/// Turns them about their own Y, then X, then Z.
Axes turned(const Axes& axes, Vec3 degrees);
/// The same turn.
Quaternion quaternionOf(Vec3 degrees);

} // namespace feelsmith
