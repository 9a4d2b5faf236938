#include "feelsmith/math/spring.h"

#include "feelsmith/math/functions.h"

#include <cmath>

namespace feelsmith {

SpringState stepSpring(SpringState state, double frequency, double damping, double seconds) {
    const double omega = 2 * exact::kPi * frequency;
    const double decay = damping * omega;
    const double ring = omega * std::sqrt(std::abs(1 - damping * damping));
    // `even` and `odd` are the decaying cosine, and sine ÷ ring, or their hyperbolic twins.
    double even = exact::exp(-decay * seconds);
    double odd = even * seconds;
    if (ring > 1e-6 && damping < 1) {
        odd = even * exact::sin(ring * seconds) / ring;
        even *= exact::cos(ring * seconds);
    } else if (ring > 1e-6) {
        const double slow = exact::exp((ring - decay) * seconds);
        const double fast = exact::exp((-ring - decay) * seconds);
        even = (slow + fast) / 2;
        odd = (slow - fast) / (2 * ring);
    }
    return {state.position * (even + decay * odd) + state.velocity * odd,
            state.velocity * (even - decay * odd) - state.position * omega * omega * odd};
}

double settlingTime(double frequency, double damping) {
    constexpr double kUnseen = 1e-3;
    // Its energy only falls, so halving finds the moment.
    double early = 0;
    double late = 4 * (damping + 1 / damping) / frequency;
    for (int round = 0; round < 40; ++round) {
        const double middle = (early + late) / 2;
        const SpringState state = stepSpring({.position = 1}, frequency, damping, middle);
        const double swing = state.velocity / (2 * exact::kPi * frequency);
        (state.position * state.position + swing * swing < kUnseen * kUnseen ? late : early) = middle;
    }
    return late;
}

} // namespace feelsmith
