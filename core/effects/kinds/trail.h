#pragma once

#include "feelsmith/effects/kind.h"

namespace feelsmith {

/// Leaves particles behind an object while that moves. A motion's place is where it left the last.
struct Trail : ParticleEffect {
    bool loop = false;
    double lifetime = 0;
    Gradient colour;
    BakedCurve sizeCurve;

    double length(const EffectsTuning& /*tuning*/) const override {
        return loop ? HUGE_VAL : duration + lifetime;
    }
    EntryKey seat() const override { return key; }
    double endOf(const MotionState& /*state*/) const override { return loop ? HUGE_VAL : duration; }
    Reason begin(MotionState& state, const MotionState* running, Mechanisms& world,
                 const Occasion& occasion) const override;

    /// The point that it follows, with the object's pose.
    virtual Vec3 tipOf(int object, const Pose& pose, const Mechanisms& world) const;
};

template <class T>
void declareTrail(Fields<T>& fields) {
    fields.flag(&Trail::loop, "loop", false, "Go on until its cue is stopped, or its object goes.");
    fields.number(&Trail::duration, "duration", 0.5, duration(0.05, 3), "Time that the object leaves it for.")
        .unless("loop");
    fields.number(&Trail::lifetime, "lifetime", 0.3, duration(0.05, 2), "Time that each part of it lasts.");
    fields.gradient(&Trail::colour, "colour", "#ffffffc0, #7cd4ff00",
                    "Colour and opacity, from the object to the far end.");
    fields.curve(&Trail::sizeCurve, "size_curve", {{{0, 1, -1, -1}, {1, 0, -1, -1}}},
                 "Multiplies its size, from the object to the far end.");
}

} // namespace feelsmith
