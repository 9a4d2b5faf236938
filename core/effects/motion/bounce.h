#pragma once

#include "feelsmith/effects/motion/swing.h"

namespace feelsmith {

/// Squash and stretch.
struct Bounce : Entry, Swing {
    Vec3 scale;
};

void declare(Fields<Bounce>& fields);

/// Like every motion, it adds to the subject's pose and returns whether it is still running.
inline bool apply(const Bounce& bounce, Run& run, Subject subject) {
    if (run.past(bounce.duration)) {
        return false;
    }
    subject.pose.scale *= mix(kUnitScale, bounce.scale, bounce.amount(run));
    return true;
}

} // namespace feelsmith
