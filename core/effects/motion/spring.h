#pragma once

#include "feelsmith/effects/motion/swing.h"

namespace feelsmith {

/// Is released from a displacement and rings down.
struct Spring : Entry {
    enum class Channel { Scale, Position, Rotation };

    Channel channel{};
    Vec3 amount;
    double frequency = 0;
    double damping = 0;
};

struct SpringState {
    double position = 0;
    double velocity = 0; ///< Per second.
};

/// The exact solution, so a step of any length is stable.
SpringState stepSpring(SpringState state, double frequency, double damping, double seconds);

void declare(Fields<Spring>& fields);
bool apply(const Spring& spring, Run& run, Subject subject);

} // namespace feelsmith
