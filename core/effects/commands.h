#pragma once

#include "feelsmith/effects/event.h"
#include "feelsmith/effects/frame/view.h"

#include <variant>

namespace feelsmith {

/// How much of a play `stop` ends.
enum class Ending : std::uint8_t {
    None,
    Loops,  ///< What would go on for ever lets go, as when its object has gone.
    Gently, ///< Nothing more starts, and motions let go; labels, particles and short sounds run out.
    AtOnce, ///< All of it goes.
};

/// What a bar, a pattern or a counter shows.
struct Reading {
    float ratio = 1;   ///< How full a bar is.
    Vec2 size;         ///< Of the object: a world bar stands on its height, and a pattern fills it.
    double amount = 0; ///< A counter's number.
    Words caption;     ///< Of a HUD bar.
};

/// All that enters the runtime: small values in the preset's space, which name entries by key and hold no
/// pointer. A list of them can be written down, and replays under any preset.
namespace command {

struct Create {
    Vec3 position;
    bool onHud = false;
};
struct Destroy {
    Handle object;
};
struct Place {
    Handle object;
    Vec3 position;
};
struct Face {
    Handle object;
    Vec3 facing;
};
struct Resize {
    Handle object;
    float size = 1;
};
struct Adopt {
    Handle child;
    Handle parent;
};
struct Rest {
    Handle object;
};
/// Changes nothing, and is there for captures.
struct Describe {
    Handle object;
    Words name;
    Vec3 low; ///< The corners of its box, from its place.
    Vec3 high;
};
struct Show {
    Handle object;
    EntryKey gauge{};
    Reading reading;
};
struct Collect {
    Handle object;
    bool enabled = true;
};
struct Play {
    EntryKey effect{};
    Trigger trigger;
};
struct Stop {
    PlayHandle play;
    Ending ending = Ending::Gently;
};
struct Adjust {
    PlayHandle play;
    float strength = 1;
    float speed = 1;
};
struct SetValue {
    EntryKey name{};
    float value = 0;
};
struct Set {
    enum class Setting : std::uint8_t {
        Paused,
        TimeScale,
        Stage,
        SoundsMuted,
        MusicMuted,
        CameraPresent,
        Flat
    };
    Setting setting{};
    double value = 0;
};
struct LookAt {
    Vec3 subject;
};
struct Look {
    View view;
};
struct Report {
    EntryKey entry{};
    Event event;
};
struct Advance {
    double seconds = 0;
    bool ticks = true; ///< Else the ticks that fall due are left for Step, which is how a replay sees each.
};
struct Step {};

} // namespace command

using GameCommand =
    std::variant<command::Create, command::Destroy, command::Place, command::Face, command::Resize,
                 command::Adopt, command::Rest, command::Show, command::Collect, command::Play, command::Stop,
                 command::Adjust, command::SetValue, command::Set, command::LookAt, command::Look,
                 command::Report, command::Advance, command::Step, command::Describe>;

static_assert(std::is_trivially_copyable_v<GameCommand>);

} // namespace feelsmith
