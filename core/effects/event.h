#pragma once

#include "feelsmith/effects/trigger.h"

namespace feelsmith {

enum class EventKind : std::uint8_t {
    Cue,             ///< A cue was played.
    Effect,          ///< A motion, screen effect or particle effect began.
    Text,            ///< `amount` is the number shown.
    Sound,           ///< Play the entry's clip once, at volume `amount` and `pitch`.
    Music,           ///< Start the entry's clip, looping, at volume `amount`.
    MusicVolume,     ///< Change the playing track's volume to `amount`; it keeps its place.
    Haptic,          ///< Rumble at strength `amount` for the entry's duration.
    Arrival,         ///< A pickup reached its HUD target; `amount` is its part of the whole.
    TransitionEnded, ///< Time to reset the game and close its panels.
    Focus,           ///< The player moved the focus to `object`.
    Activate,        ///< The control `object` was clicked or confirmed.
    Shot,            ///< The entry is the gun or the enemy.
    Hit,             ///< `amount` is the damage.
    Crit,            ///< A critical hit; it comes in place of Hit.
    Kill,            ///< The entry is the target type or the enemy; `amount` is its reward.
    Blast,
    Spawn,
    Jump,
    Land,
    HeroHit, ///< Something deadly reached the hero, invulnerable or not.
    HeroDied,
    State, ///< An enemy entered the EnemyState numbered `amount`.
};

/// Why something did not happen.
enum class Reason : std::uint8_t {
    None,
    Muted,
    NoClip,
    SameTick,
    TooSoon,
    VoiceLimit,
    TickLimit,
    PoolFull,
    NoCamera,
    NoTarget,
    TooEarly,
    Busy,
};

struct Event {
    EventKind kind = EventKind::Cue;
    Ref entry;
    Handle object;
    Vec3 position;
    double amount = 0;
    Reason reason = Reason::None; ///< Anything but None means that it was dropped.
    float pitch = 1;
    int tick = 0;

    bool dropped() const { return reason != Reason::None; }
};

/// In snake case, as the command line prints them.
std::string_view wordFor(EventKind kind);
std::string_view wordFor(Reason reason);

} // namespace feelsmith
