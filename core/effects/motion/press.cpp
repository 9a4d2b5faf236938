#include "feelsmith/effects/motion/press.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<Press>& fields) {
    fields.number(&Press::scale, "scale", 0.9, factor(0.5, 1.5), "Scale while held down.");
    fields.number(&Press::downTime, "down_time", 0.1, duration(0.01, 0.5), "Time to go all the way down.");
    fields.number(&Press::upTime, "up_time", 0.1, duration(0.01, 0.5), "Time to come all the way back.");
    fields.curve(&Press::ease, "ease", eased("linear"),
                 "The way from rest (0) to pressed (1). A release plays it backwards from where it is.");
}

bool apply(const Press& press, Run& run, Subject subject) {
    const bool down = run.held || !run.past(run.tap ? press.downTime + 2 * kTickSlack : 0);
    const double time = down ? press.downTime : press.upTime;
    run.level = static_cast<float>(std::min(run.level + subject.step / (down ? time : -time), 1.0));
    if (!down && run.level * time <= kTickSlack) {
        return false;
    }
    subject.pose.scale *= kUnitScale * mix(1.0F, press.scale, press.ease(run.level) * run.strength);
    return true;
}

} // namespace feelsmith
