#pragma once

#include "feelsmith/effects/trigger.h"

#include <cstdint>
#include <string_view>

namespace feelsmith {

enum class EventKind : std::uint8_t {
    Cue,             ///< A cue was played.
    Effect,          ///< A motion, screen effect or particle effect began.
    Text,            ///< `amount` is the number shown.
    Sound,           ///< Start `clip` as `voice`, at volume `amount`, with `pitch` and `pan`, on `bus`.
    Music,           ///< Start `clip`, looping, at volume `amount`, on `bus`.
    MusicVolume,     ///< Change the playing track's volume to `amount`; it keeps its place.
    Haptic,          ///< A pulse of strength `amount` began; the frame has the motors.
    Arrival,         ///< A pickup reached its target; `amount` is its part of the whole.
    TransitionEnded, ///< Time to reset the game and close its panels.
    SoundChange,     ///< Change `voice` to volume `amount` and `pan`.
    SoundStop,       ///< End `voice`.
    Bus,             ///< The entry's volume is now `amount`, and its muffling `muffle`.
    Signal,          ///< For the game to act on; `amount` is its value.
    Evicted,         ///< A full pool gave up something of the entry's before its time.
    // The rest are a game's own, which it reports so that they show beside the effects.
    Focus,    ///< The player moved the focus to `object`.
    Activate, ///< The control `object` was clicked or confirmed.
    Shot,     ///< The entry is the gun or the enemy.
    Hit,      ///< `amount` is the damage.
    Crit,     ///< A critical hit; it comes in place of Hit.
    Kill,     ///< The entry is the target type or the enemy; `amount` is its reward.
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
    OutOfRange,
    TooFar,
};

struct Event {
    EventKind kind = EventKind::Cue;
    Ref entry;
    Handle object;
    Vec3 position;
    double amount = 0;
    Reason reason = Reason::None; ///< Anything but None means that it was dropped.
    bool loops = false;           ///< A sound repeats until its SoundStop.
    float pitch = 1;
    float pan = 0;    ///< From −1 on the left to 1 on the right.
    float muffle = 0; ///< From 0 for clear to 1; `cutoffOf` gives the filter.
    int voice = 0;    ///< Numbers each sound that starts, from 1.
    int clip = -1;    ///< Among the directory's clips.
    Ref bus;
    int tick = 0;

    bool dropped() const { return reason != Reason::None; }
};

/// How far knockback or a move took an object in one tick. The game sends it through its own collision.
struct Push {
    Handle object;
    Vec3 way;
    float soFar = 0; ///< The distance that this effect has covered in all.
    Ref entry;
};

/// In snake case, as the command line prints them.
std::string_view wordFor(EventKind kind);
std::string_view wordFor(Reason reason);

} // namespace feelsmith
