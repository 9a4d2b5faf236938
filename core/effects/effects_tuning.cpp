#include "feelsmith/effects/effects_tuning.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<WorldSettings>& fields) {
    fields.number(&WorldSettings::tickRate, "tick_rate", 60, {"Hz", {10, 1000}, {30, 240}},
                  "Steps of the world a second, whatever the display's frame rate.");
    fields.number(&WorldSettings::labelPool, "label_pool", 256, count("labels", {1, 4096}, 512),
                  "Most floating texts at once.");
    fields.number(&WorldSettings::particlePool, "particle_pool", 2048, count("particles", {1, 65536}, 4096),
                  "Most sparks and droplets at once, and most pickups.");
    fields.number(&WorldSettings::impactsPerTick, "impacts_per_tick", 8, count("impacts", {0, 4096}, 32),
                  "Impacts beyond this many in one tick, over all guns, are dropped.");
}

void declare(Fields<EffectsTuning>& fields) {
    using T = EffectsTuning;
    fields.group(&T::world, "world", "The tick rate and the pools.");
    fields.group(&T::camera, "camera", "The game's camera.");
    fields.group(&T::audio, "audio", "Settings for all sounds together.");
    fields.collection(&T::cues, "cues", "A set of effects that an event plays.");
    fields.collection(&T::bounces, "bounces", "Squash and stretch: scale goes to a peak and back.");
    fields.collection(&T::popIns, "pop_ins", "An object grows from nothing, overshoots and settles.");
    fields.collection(&T::presses, "presses", "A button shrinks while it is held.");
    fields.collection(&T::recoils, "recoils", "An object kicks away from its place and back.");
    fields.collection(&T::knockbacks, "knockbacks", "A hit pushes its target away.");
    fields.collection(&T::moves, "moves", "An object slides to or from a position.");
    fields.collection(&T::springs, "springs", "Scale, position or rotation wobbles to rest.");
    fields.collection(&T::follows, "follows", "How the camera or a bar keeps up with its target.");
    fields.collection(&T::flashes, "flashes", "A colour washes over an object or the screen.");
    fields.collection(&T::texts, "texts", "A style of floating text.");
    fields.collection(&T::bars, "bars", "A health bar over a target.");
    fields.collection(&T::hudBars, "hud_bars", "A nine-sliced bar on the HUD.");
    fields.collection(&T::impacts, "impacts", "Sparks and a ring where a hit lands.");
    fields.collection(&T::droplets, "droplets", "Drops that are thrown, fall and shrink.");
    fields.collection(&T::pickups, "pickups", "Coins that fly to the HUD.");
    fields.collection(&T::scrolls, "scrolls", "A pattern slides along.");
    fields.collection(&T::hatches, "hatches", "Stripes that keep their density at any size.");
    fields.collection(&T::shakes, "shakes", "The camera shakes, from trauma that decays.");
    fields.collection(&T::zooms, "zooms", "The camera punches in or out.");
    fields.collection(&T::tears, "tears", "Bands of the picture shift, stretch and jitter.");
    fields.collection(&T::hitStops, "hit_stops", "Gameplay stands still for an instant.");
    fields.collection(&T::slowMotions, "slow_motions", "Gameplay runs slowly for a while.");
    fields.collection(&T::transitions, "transitions",
                      "Gameplay pauses, the screen is covered, and the world resets.");
    fields.collection(&T::haptics, "haptics", "A pulse of rumble.");
    fields.collection(&T::sounds, "sounds", "A clip, with its volume, pitch and throttle.");
    fields.collection(&T::music, "music", "A track that loops.");
}

} // namespace feelsmith
