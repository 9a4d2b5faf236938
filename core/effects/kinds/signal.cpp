#include "feelsmith/effects/kind.h"

namespace feelsmith {

/// Tells the game, at a step's time, to do something of its own.
struct Signal : Effect {
    enum class Carries { Value, Amount };

    Carries carries{};
    double value = 0;

    void start(Mechanisms& world, const Occasion& occasion) const override {
        Event event = occasion.event(self);
        event.kind = EventKind::Signal;
        event.amount = carries == Carries::Amount ? occasion.trigger.amount : value * occasion.power();
        world.report(event);
    }
};

void declare(Fields<Signal>& fields) {
    fields.choice(&Signal::carries, "carries", {"value", "amount"},
                  "What the game gets: the value below times the strength, or the cue's amount.");
    fields
        .number(&Signal::value, "value", 1, {"", {-1e12, 1e12}, {0, 10}},
                "Any number that the game gives a meaning to.")
        .when("carries", {"value"});
}

void enlist(KindPlace<Signal> place) {
    enlistAs(place, {"signal", "arrow-right", Family::Flow}, "An event for the game to act on.").runtime = 3;
}

} // namespace feelsmith
