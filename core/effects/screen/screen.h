#pragma once

#include "feelsmith/effects/run.h"

namespace feelsmith {

/// What effects do to the whole picture in this tick. Like a Pose, it is rebuilt each tick.
struct Screen {
    Vec2 shake;     ///< Units along the camera's right and up.
    float roll = 0; ///< Degrees.
    float zoom = 1;
    Colour flash{1, 1, 1, 0};
    Colour veil{0, 0, 0, 0}; ///< A transition's cover.
    float rumble = 0;        ///< The strongest haptic pulse, 0..1.
    bool operator==(const Screen&) const = default;
};

} // namespace feelsmith
