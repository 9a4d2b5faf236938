#pragma once

#include "feelsmith/effects/commands.h"

#include <span>

namespace feelsmith {

struct Mechanisms;

/// A place further than this from the origin, in the preset's units along its axes, is refused.
constexpr float kMaxCoordinate = 1e9F;
/// One `advance` covers at most this many seconds, so that a stall is not followed by a longer one.
constexpr double kLongestAdvance = 0.25;

// What each command does. One with a stale handle, or a number that is not finite, does nothing.
Handle execute(Mechanisms& world, const command::Create& command);
PlayHandle execute(Mechanisms& world, EntryKey key, const Trigger& trigger);
inline PlayHandle execute(Mechanisms& world, const command::Play& command) {
    return execute(world, command.effect, command.trigger);
}
bool execute(Mechanisms& world, const command::SetValue& command);
int execute(Mechanisms& world, const command::Advance& command);
void execute(Mechanisms& world, const command::Destroy& command);
void execute(Mechanisms& world, const command::Place& command);
void execute(Mechanisms& world, const command::Face& command);
void execute(Mechanisms& world, const command::Resize& command);
void execute(Mechanisms& world, const command::Adopt& command);
void execute(Mechanisms& world, const command::Rest& command);
void execute(Mechanisms& world, const command::Show& command);
void execute(Mechanisms& world, const command::Collect& command);
void execute(Mechanisms& world, const command::Stop& command);
void execute(Mechanisms& world, const command::Adjust& command);
void execute(Mechanisms& world, const command::Set& command);
void execute(Mechanisms& world, const command::LookAt& command);
void execute(Mechanisms& world, const command::Look& command);
void execute(Mechanisms& world, const command::Report& command);
void execute(Mechanisms& world, const command::Step& command);
inline void execute(Mechanisms& /*world*/, const command::Describe& /*command*/) {}

/// The time that it really lets pass.
inline double secondsOf(const command::Advance& command) {
    return command.seconds > 0 ? std::min(command.seconds, kLongestAdvance) : 0;
}

/// A Place command for each object, with its position rounded, in a loop that a crowd can afford.
void placeAll(Mechanisms& world, std::span<const Handle> objects, std::span<const Vec3> positions);

constexpr float kPlaceGridReach = 4096;

inline float onPlaceGrid(float coordinate) {
    constexpr float kGridOnly = 0x1.8p13F; // Adding this leaves no finer digit.
    return coordinate + kGridOnly - kGridOnly;
}

/// On the grid of 1/1024 of a unit, so that a place that is written down is both short and exact.
inline Vec3 rounded(Vec3 place) {
    const auto part = [](float coordinate) {
        return std::abs(coordinate) < kPlaceGridReach ? onPlaceGrid(coordinate) : coordinate;
    };
    return {part(place.x), part(place.y), part(place.z)};
}

inline bool isWithinLimits(Vec3 place) {
    return std::abs(place.x) + std::abs(place.y) + std::abs(place.z) <= kMaxCoordinate;
}

} // namespace feelsmith
