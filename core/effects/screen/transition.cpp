#include "feelsmith/effects/screen/transition.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<Transition>& fields) {
    fields.number(&Transition::duration, "duration", 1.2, duration(0.1, 4), "Time that gameplay is paused.");
    fields.number(&Transition::minStage, "min_stage", 2, count("stage", {0, 1e6}, 10),
                  "Before this stage the whole cue is refused, with a warning event.");
    fields.colour(&Transition::colour, "colour", "#f4ecff", "The colour that covers the screen.");
    fields.curve(&Transition::cover, "cover", eased("in_cubic"), "How much it covers (0 to 1) over time.");
}

bool apply(const Transition& transition, const Run& run, Screen& screen) {
    if (run.past(transition.duration)) {
        return false;
    }
    screen.veil = transition.colour;
    screen.veil.a *= std::clamp(transition.cover(run.fractionOf(transition.duration)), 0.0F, 1.0F);
    return true;
}

} // namespace feelsmith
