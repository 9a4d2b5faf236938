#include "feelsmith/effects/kind.h"

namespace feelsmith {

struct Tear : Motion {
    int bands = 0;
    float shift = 0;
    float stretch = 0;
    float jitter = 0;
    float rate = 0;
    BakedCurve curve;

    bool isOnObject() const override { return false; }

    Reason begin(MotionState& state, const MotionState* /*running*/, Mechanisms& world,
                 const Occasion& /*occasion*/) const override {
        state.seed = static_cast<std::uint32_t>(world.random(self).bits());
        return Reason::None;
    }

    void apply(const MotionState& state, Mix& mix) const override {
        tear(mix.channels->screen, {bands, shift, stretch, jitter}, state.seed, (mix.age + kTickSlack) * rate,
             curve(mix.fractionOf(duration)) * mix.strength);
    }
};

void declare(Fields<Tear>& fields) {
    fields.number(&Tear::duration, "duration", 0.4, duration(0.05, 2), "Time that the picture is torn.");
    fields.number(&Tear::bands, "bands", 12, count("bands", {1, 64}, 32),
                  "Number of bands from top to bottom.");
    fields.number(&Tear::shift, "shift", 0.04, {"of 1", {0, 1}, {0, 0.3}},
                  "Largest sideways shift, as a share of the width.");
    fields.number(&Tear::stretch, "stretch", 0.15, share(), "Largest extra width of a band.");
    fields.number(&Tear::jitter, "jitter", 0.02, {"of 1", {0, 1}, {0, 0.2}},
                  "Largest tremble on top of the shift.");
    fields.number(&Tear::rate, "rate", 20, {"Hz", {0.1, 1000}, {2, 60}}, "Trembles a second.").when("jitter");
    fields.curve(&Tear::curve, "curve", fadeOut(), "How much of the tear shows over time.");
}

void enlist(KindPlace<Tear> place) {
    enlistAs(place, {"tear", "scan-line", Family::Screen}, "Bands of the picture shift, stretch and jitter.");
}

} // namespace feelsmith
