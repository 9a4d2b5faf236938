#include "feelsmith/effects/cue.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<CueStep>& fields) {
    fields.reference(&CueStep::effect, "effect",
                     {"bounces",     "pop_ins",   "presses",      "recoils", "knockbacks", "moves",
                      "springs",     "flashes",   "shakes",       "zooms",   "tears",      "haptics",
                      "transitions", "hit_stops", "slow_motions", "texts",   "impacts",    "droplets",
                      "pickups",     "sounds",    "music"},
                     "The effect to play.");
    fields.number(&CueStep::delay, "delay", 0, seconds(0, 1), "Real time from the cue to this step.");
    fields.number(&CueStep::strength, "strength", 1, factor(0, 3),
                  "Scales the effect: its size, push, volume or length.");
    fields.number(&CueStep::chance, "chance", 1, share(), "How likely the step is to play each time.");
    fields.flag(&CueStep::mute, "mute", false, "Skip this step.");
}

void declare(Fields<Cue>& fields) {
    fields.collection(&Cue::steps, "steps", "The effects that the cue plays.");
}

} // namespace feelsmith
