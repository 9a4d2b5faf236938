#pragma once

namespace feelsmith {

struct SpringState {
    double position = 0;
    double velocity = 0; ///< Per second.
};

/// The exact solution, so a step of any length is stable.
SpringState stepSpring(SpringState state, double frequency, double damping, double seconds);

/// Seconds until a spring that was let go from rest swings less than a thousandth as far.
double settlingTime(double frequency, double damping);

} // namespace feelsmith
