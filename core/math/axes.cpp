#include "feelsmith/math/axes.h"

#include "feelsmith/math/functions.h"

namespace feelsmith {

Vec2 heading(double degrees) {
    return {static_cast<float>(exact::cos(exact::radians(degrees))),
            static_cast<float>(exact::sin(exact::radians(degrees)))};
}

float degreesOf(Vec2 vector) {
    if (vector == Vec2()) {
        return 0;
    }
    // From the nearest axis, each step of a ← a + sin(error) cubes the error.
    double angle = std::abs(vector.x) >= std::abs(vector.y)
                       ? (vector.x > 0 ? 0 : std::copysign(180.0, vector.y))
                       : std::copysign(90.0, vector.y);
    const Vec2 unit = vector * (1 / length(vector));
    for (int round = 0; round < 3; ++round) {
        const Vec2 guess = heading(angle);
        angle += (guess.x * unit.y - guess.y * unit.x) / exact::radians(1);
    }
    return static_cast<float>(angle);
}

Axes axesOf(float pitch, float yaw) {
    const auto sine = [](double degrees) { return static_cast<float>(exact::sin(exact::radians(degrees))); };
    const Vec3 right{sine(yaw + 90.0), 0, -sine(yaw)};
    const Vec3 forward{sine(yaw) * sine(pitch + 90.0), -sine(pitch), sine(yaw + 90.0) * sine(pitch + 90.0)};
    return {right, cross(forward, right), forward};
}

Axes axesFacing(Vec3 facing, bool flat) {
    if (flat) {
        const Vec3 x = direction({facing.x, facing.y, 0});
        const float side = x.x < 0 ? -1 : 1;
        return {x, Vec3{-x.y, x.x, 0} * side, {0, 0, side}};
    }
    const Vec3 x = direction(level(facing));
    return {x, {0, 1, 0}, {-x.z, 0, x.x}};
}

Axes rolled(const Axes& axes, float degrees) {
    if (degrees == 0) {
        return axes;
    }
    const auto [cosine, sine] = heading(degrees);
    return {axes.right * cosine + axes.up * sine, axes.up * cosine - axes.right * sine, axes.forward};
}

Axes turned(const Axes& axes, Vec3 degrees) {
    const Axes aboutY = rolled({axes.forward, axes.right, axes.up}, degrees.y);
    const Axes aboutX = rolled({aboutY.forward, aboutY.right, aboutY.up}, degrees.x);
    return rolled({aboutX.forward, aboutX.right, aboutX.up}, degrees.z);
}

Quaternion quaternionOf(Vec3 degrees) {
    const auto [cx, sx] = heading(degrees.x / 2);
    const auto [cy, sy] = heading(degrees.y / 2);
    const auto [cz, sz] = heading(degrees.z / 2);
    return {cy * sx * cz + sy * cx * sz, sy * cx * cz - cy * sx * sz, cy * cx * sz - sy * sx * cz,
            cy * cx * cz + sy * sx * sz};
}

} // namespace feelsmith
