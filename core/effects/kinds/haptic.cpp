#include "feelsmith/effects/kind.h"

namespace feelsmith {

struct Haptic : Motion {
    float strength = 0;

    bool isOnObject() const override { return false; }

    void start(Mechanisms& world, const Occasion& occasion) const override {
        Event event = occasion.event(self, world.tracks.start(*this, world, occasion));
        event.kind = EventKind::Haptic;
        event.amount = std::min(strength * occasion.power(), 1.0F);
        world.report(event);
    }

    void apply(const MotionState& /*state*/, Mix& mix) const override {
        for (float* motor : {&mix.channels->motors.x, &mix.channels->motors.y}) {
            *motor = std::clamp(strength * mix.strength, *motor, 1.0F);
        }
    }
};

void declare(Fields<Haptic>& fields) {
    fields.number(&Haptic::strength, "strength", 0.6, share(), "Strength of both motors.");
    fields.number(&Haptic::duration, "duration", 0.08, duration(0.01, 1), "Time that they run.");
}

void enlist(KindPlace<Haptic> place) {
    enlistAs(place, {"haptic", "vibrate", Family::Sound}, "A pulse of rumble.");
}

} // namespace feelsmith
