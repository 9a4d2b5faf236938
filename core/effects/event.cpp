#include "feelsmith/effects/event.h"

#include <array>

namespace feelsmith {

std::string_view wordFor(EventKind kind) {
    static constexpr std::array kWords{"cue",          "effect",     "text",
                                       "sound",        "music",      "music_volume",
                                       "haptic",       "arrival",    "transition_ended",
                                       "sound_change", "sound_stop", "bus",
                                       "signal",       "evicted",    "focus",
                                       "activate",     "shot",       "hit",
                                       "crit",         "kill",       "blast",
                                       "spawn",        "jump",       "land",
                                       "hero_hit",     "hero_died",  "state"};
    static_assert(kWords.size() == static_cast<std::size_t>(EventKind::State) + 1);
    return kWords[static_cast<std::size_t>(kind)];
}

std::string_view wordFor(Reason reason) {
    static constexpr std::array kWords{
        "",          "muted",     "no_clip",   "same_tick", "too_soon", "voice_limit",  "tick_limit",
        "pool_full", "no_camera", "no_target", "too_early", "busy",     "out_of_range", "too_far"};
    static_assert(kWords.size() == static_cast<std::size_t>(Reason::TooFar) + 1);
    return kWords[static_cast<std::size_t>(reason)];
}

} // namespace feelsmith
