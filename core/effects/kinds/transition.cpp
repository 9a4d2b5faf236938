#include "feelsmith/effects/kind.h"

namespace feelsmith {

/// Holds gameplay up while its cue plays, and ends with an event on which the game resets.
struct Transition : Motion {
    int minStage = 0;
    Colour colour;
    BakedCurve cover;

    bool isOnObject() const override { return false; }

    Reason refusal(const Mechanisms& world) const override {
        if (world.stage < minStage) {
            return Reason::TooEarly;
        }
        return world.channels.halted ? Reason::Busy : Reason::None;
    }

    Reason begin(MotionState& state, const MotionState* /*running*/, Mechanisms& /*world*/,
                 const Occasion& /*occasion*/) const override {
        state.ticks = true;
        return Reason::None;
    }

    void tick(MotionState& state, Mechanisms& world, double /*step*/) const override {
        if (reached(state.age, duration)) {
            world.report({EventKind::TransitionEnded, self});
        }
    }

    void apply(const MotionState& /*state*/, Mix& mix) const override {
        mix.channels->halted = true;
        feelsmith::cover(mix.channels->screen.veil, colour,
                         std::clamp(cover(mix.fractionOf(duration)), 0.0F, 1.0F));
    }
};

void declare(Fields<Transition>& fields) {
    fields.number(&Transition::duration, "duration", 1.2, duration(0.1, 4), "Time that gameplay is paused.");
    fields.number(&Transition::minStage, "min_stage", 2, count("stage", {0, 1e6}, 10),
                  "Before this stage the whole cue is refused, with a warning event.");
    fields.colour(&Transition::colour, "colour", "#f4ecff", "The colour that covers the screen.");
    fields.curve(&Transition::cover, "cover", eased("in_cubic"), "How much it covers (0 to 1) over time.");
}

void enlist(KindPlace<Transition> place) {
    enlistAs(place, {"transition", "refresh-cw", Family::Flow},
             "Gameplay pauses, the screen is covered, and the world resets.");
}

} // namespace feelsmith
