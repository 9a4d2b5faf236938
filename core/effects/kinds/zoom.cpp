#include "feelsmith/effects/kind.h"

namespace feelsmith {

struct Zoom : Motion {
    float amount = 0;
    BakedCurve curve;

    bool isOnObject() const override { return false; }

    void apply(const MotionState& /*state*/, Mix& mix) const override {
        float& zoom = mix.channels->camera.zoom;
        const float punch = feelsmith::mix(1.0F, amount, curve(mix.fractionOf(duration)) * mix.strength);
        zoom = std::clamp(zoom * punch, 0.01F, 100.0F);
    }
};

void declare(Fields<Zoom>& fields) {
    fields.number(&Zoom::amount, "amount", 1.06, {"×", {0.1, 10}, {0.8, 1.3}}, "Zoom where the curve is 1.");
    fields.number(&Zoom::duration, "duration", 0.25, duration(0.02, 1),
                  "Time until the zoom is back to normal.");
    fields.curve(&Zoom::curve, "curve", fadeOut(), "How much of the punch shows over time.");
}

void enlist(KindPlace<Zoom> place) {
    enlistAs(place, {"zoom", "zoom-in", Family::Screen}, "The camera punches in or out.");
}

} // namespace feelsmith
