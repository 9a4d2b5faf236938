#include "feelsmith/scenes/picture/lens.h"

#include "feelsmith/math/functions.h"

namespace feelsmith {

Vec3 Lens::pointAt(Vec2 screen) const {
    const Vec3 point = unproject(screen);
    const auto across = sideOn ? &Vec3::z : &Vec3::y;
    // An orbit may look along the plane, which has no point to give.
    return std::abs(axes.forward.*across) < 0.01F
               ? point
               : point - axes.forward * (point.*across / axes.forward.*across);
}

Vec3 showingFace(Vec3 facing, const Lens& lens, float amount) {
    return direction(facing) - direction(level(lens.axes.forward)) * amount;
}

Axes rolled(const Axes& axes, float degrees) {
    if (degrees == 0) {
        return axes;
    }
    const auto sine = static_cast<float>(exact::sin(exact::radians(degrees)));
    const auto cosine = static_cast<float>(exact::cos(exact::radians(degrees)));
    return {axes.right * cosine + axes.up * sine, axes.up * cosine - axes.right * sine, axes.forward};
}

} // namespace feelsmith
