#include "feelsmith/effects/motion/swing.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<Swing>& fields) {
    fields.number(&Swing::duration, "duration", 0.2, duration(0.02, 1),
                  "Time from rest to the peak and back.");
    fields.number(&Swing::peakAt, "peak_at", 0.5, peakShare(),
                  "How far through the duration the peak comes.");
    fields.curve(&Swing::rise, "rise", eased("linear"), "The way from rest (0) to the peak (1).");
    fields.curve(&Swing::fall, "fall", eased("linear"), "The way from the peak (0) back to rest (1).");
    fields.choice(&Swing::retrigger, "retrigger", {"restart", "ignore"},
                  "What a trigger does while this is running. Triggers never add up.");
}

} // namespace feelsmith
