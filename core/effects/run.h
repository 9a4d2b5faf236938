#pragma once

#include "feelsmith/curve/table.h"
#include "feelsmith/effects/clock.h"
#include "feelsmith/effects/trigger.h"

namespace feelsmith {

/// One effect in progress, on an object or on the screen.
struct Run {
    Ref effect;
    double age = 0; ///< Seconds.
    int object = -1;
    float strength = 1;
    float level = 0; ///< What the effect remembers between ticks: depth of a press, trauma of a shake.
    Vec3 vector;     ///< The whole way of a knockback or move.
    std::uint32_t seed = 0;
    bool fresh = false;   ///< It began in this tick, so no time has passed for it.
    bool held = false;    ///< A press that is held down.
    bool arrived = false; ///< A knockback in its last tick.
    bool tap = false;     ///< A press that lets go by itself.

    bool past(double duration) const { return reached(age, duration); }
    float fractionOf(double duration) const {
        return past(duration) ? 1 : static_cast<float>(age / duration);
    }
};

} // namespace feelsmith
