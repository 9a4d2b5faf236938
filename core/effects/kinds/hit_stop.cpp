#include "feelsmith/effects/kind.h"
#include "feelsmith/effects/kinds/time_warp.h"

namespace feelsmith {

struct HitStop : TimeWarp {
    Reason begin(MotionState& state, const MotionState* running, Mechanisms& world,
                 const Occasion& occasion) const override {
        return world.freezes.admit(duration * occasion.power(), world.clock().real,
                                   world.tuning->world.frozenShare)
                   ? TimeWarp::begin(state, running, world, occasion)
                   : Reason::TooSoon;
    }
};

void declare(Fields<HitStop>& fields) {
    fields.number(&HitStop::duration, "duration", 0.06, seconds(0, 0.3),
                  "Real time that gameplay stands still.");
}

void enlist(KindPlace<HitStop> place) {
    enlistAs(place, {"hit-stop", "timer", Family::Screen}, "Gameplay stands still for an instant.");
}

} // namespace feelsmith
