#include "feelsmith/effects/motion/spring.h"

#include "feelsmith/math/functions.h"
#include "feelsmith/schema/declare.h"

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

void declare(Fields<Spring>& fields) {
    fields.choice(&Spring::channel, "channel", {"scale", "position", "rotation"}, "What the spring moves.");
    fields.vector(
        &Spring::amount, "amount", {0.3, -0.3, 0.3}, {"", {-360, 360}, {-1, 1}},
        "Displacement at release, on the object's own axes: added to scale 1, in units, or in degrees.");
    fields.number(&Spring::frequency, "frequency", 6, {"Hz", {0.1, 200}, {1, 20}},
                  "Swings a second with no damping.");
    fields.number(&Spring::damping, "damping", 0.35, {"×", {0.01, 10}, {0.05, 1.5}},
                  "Below 1 it rings; at 1 it returns fastest without overshoot.");
}

bool apply(const Spring& spring, Run& run, Subject subject) {
    const SpringState state = stepSpring({.position = 1}, spring.frequency, spring.damping, run.age);
    const double swing = state.velocity / (2 * exact::kPi * spring.frequency);
    constexpr double kUnseen = 1e-3; // Of the amount.
    if (state.position * state.position + swing * swing < kUnseen * kUnseen) {
        return false;
    }
    const Vec3 amount = spring.amount * (static_cast<float>(state.position) * run.strength);
    if (spring.channel == Spring::Channel::Scale) {
        subject.pose.scale *= kUnitScale + amount;
    } else if (spring.channel == Spring::Channel::Position) {
        subject.pose.offset += toWorld(amount, subject.facing);
    } else {
        subject.pose.rotation += amount;
    }
    return true;
}

} // namespace feelsmith
