#pragma once

// Every kind of entry that effects have, in the order in which a preset saves them. A kind is this line and
// its file in `kinds/`: its struct, the tuning's member, its key, and whether a cue's step can play it.
// clang-format off
#define FEELSMITH_KINDS(KIND)                               \
    KIND(Cue,        cues,        "cues",         true)     \
    KIND(Bounce,     bounces,     "bounces",      true)     \
    KIND(PopIn,      popIns,      "pop_ins",      true)     \
    KIND(Press,      presses,     "presses",      true)     \
    KIND(Recoil,     recoils,     "recoils",      true)     \
    KIND(Knockback,  knockbacks,  "knockbacks",   true)     \
    KIND(Move,       moves,       "moves",        true)     \
    KIND(Spring,     springs,     "springs",      true)     \
    KIND(Follow,     follows,     "follows",      false)    \
    KIND(Flash,      flashes,     "flashes",      true)     \
    KIND(TextStyle,  texts,       "texts",        true)     \
    KIND(Bar,        bars,        "bars",         false)    \
    KIND(HudBar,     hudBars,     "hud_bars",     false)    \
    KIND(Impact,     impacts,     "impacts",      true)     \
    KIND(Droplets,   droplets,    "droplets",     true)     \
    KIND(Pickup,     pickups,     "pickups",      true)     \
    KIND(Scroll,     scrolls,     "scrolls",      false)    \
    KIND(Hatch,      hatches,     "hatches",      false)    \
    KIND(Shake,      shakes,      "shakes",       true)     \
    KIND(Zoom,       zooms,       "zooms",        true)     \
    KIND(Tear,       tears,       "tears",        true)     \
    KIND(HitStop,    hitStops,    "hit_stops",    true)     \
    KIND(SlowMotion, slowMotions, "slow_motions", true)     \
    KIND(Transition, transitions, "transitions",  true)     \
    KIND(Haptic,     haptics,     "haptics",      true)     \
    KIND(Sound,      sounds,      "sounds",       true)     \
    KIND(Music,      music,       "music",        true)     \
    KIND(Bus,        buses,       "buses",        false)    \
    KIND(FreeTrack,  tracks,      "tracks",       true)     \
    KIND(Emitter,    emitters,    "emitters",     true)     \
    KIND(Ribbon,     ribbons,     "ribbons",      true)     \
    KIND(Echo,       afterimages, "afterimages",  true)     \
    KIND(Signal,     gameSignals, "signals",      true)     \
    KIND(Counter,    counters,    "counters",     false)
// clang-format on
