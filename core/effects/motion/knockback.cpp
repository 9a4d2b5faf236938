#include "feelsmith/effects/motion/knockback.h"

#include "feelsmith/schema/declare.h"

#include <utility>

namespace feelsmith {

void declare(Fields<Knockback>& fields) {
    fields.number(
        &Knockback::distance, "distance", 1.5, distance(0, 10),
        "The push from a hit that takes all of the maximum health. Smaller hits push in proportion.");
    fields.number(&Knockback::cap, "cap", 3, distance(0, 10), "No hit pushes further than this.");
    fields.number(&Knockback::duration, "duration", 0.15, duration(0.02, 1), "Time that the push takes.");
    fields.curve(&Knockback::curve, "curve", eased("out_cubic"),
                 "How much of the way is done (0 to 1) over time.");
}

Vec3 wayOf(const Knockback& knockback, const Trigger& trigger) {
    return direction(trigger.direction) *
           std::min(knockback.distance * trigger.share * trigger.strength, knockback.cap);
}

bool apply(const Knockback& knockback, Run& run, Subject subject) {
    const float done = knockback.curve(run.fractionOf(knockback.duration));
    subject.position += run.vector * (done - run.level);
    run.level = done;
    // It stays for the tick in which it arrives, so that the whole distance can be read.
    return !std::exchange(run.arrived, run.past(knockback.duration));
}

} // namespace feelsmith
