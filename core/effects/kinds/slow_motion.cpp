#include "feelsmith/effects/kind.h"
#include "feelsmith/effects/kinds/time_warp.h"

namespace feelsmith {

struct SlowMotion : TimeWarp {};

void declare(Fields<SlowMotion>& fields) {
    fields.number(&SlowMotion::duration, "duration", 0.4, seconds(0, 2),
                  "Real time that gameplay runs slowly.");
    fields.number(&SlowMotion::scale, "scale", 0.3, {"×", {0, 4}, {0, 1}}, "Speed of gameplay meanwhile.");
}

void enlist(KindPlace<SlowMotion> place) {
    enlistAs(place, {"slow motion", "snail", Family::Screen}, "Gameplay runs slowly for a while.");
}

} // namespace feelsmith
