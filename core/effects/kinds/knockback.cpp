#include "feelsmith/effects/kind.h"
#include "feelsmith/effects/kinds/slide.h"

namespace feelsmith {

struct Knockback : Slide {
    float distance = 0;
    float cap = 0;

    void start(Mechanisms& world, const Occasion& occasion) const override {
        if (occasion.trigger.share > 0) {
            Slide::start(world, occasion);
        }
    }

    Reason begin(MotionState& state, const MotionState* /*running*/, Mechanisms& /*world*/,
                 const Occasion& occasion) const override {
        const Trigger& trigger = occasion.trigger;
        state.vector =
            direction(trigger.direction) * std::min(distance * trigger.share * occasion.power(), cap);
        state.ticks = true;
        return Reason::None;
    }
};

void declare(Fields<Knockback>& fields) {
    fields.number(
        &Knockback::distance, "distance", 1.5, distance(0, 10),
        "The push from a hit that takes all of the maximum health. Smaller hits push in proportion.");
    fields.number(&Knockback::cap, "cap", 3, distance(0, 10), "No hit pushes further than this.");
    fields.number(&Knockback::duration, "duration", 0.15, duration(0.02, 1), "Time that the push takes.");
    fields.curve(&Knockback::curve, "curve", eased("out_cubic"),
                 "How much of the way is done (0 to 1) over time.");
}

void enlist(KindPlace<Knockback> place) {
    enlistAs(place, {"knockback", "chevrons-right", Family::Motion}, "A hit pushes its target away.");
}

} // namespace feelsmith
