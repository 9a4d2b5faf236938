#include "feelsmith/scenes/picture/lens.h"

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

} // namespace feelsmith
