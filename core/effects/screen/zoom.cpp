#include "feelsmith/effects/screen/zoom.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<Zoom>& fields) {
    fields.number(&Zoom::amount, "amount", 1.06, {"×", {0.1, 10}, {0.8, 1.3}}, "Zoom where the curve is 1.");
    fields.number(&Zoom::duration, "duration", 0.25, duration(0.02, 1),
                  "Time until the zoom is back to normal.");
    fields.curve(&Zoom::curve, "curve", fadeOut(), "How much of the punch shows over time.");
}

bool apply(const Zoom& zoom, const Run& run, Screen& screen) {
    if (run.past(zoom.duration)) {
        return false;
    }
    const float punch = mix(1.0F, zoom.amount, zoom.curve(run.fractionOf(zoom.duration)) * run.strength);
    screen.zoom = std::clamp(screen.zoom * punch, 0.01F, 100.0F);
    return true;
}

} // namespace feelsmith
