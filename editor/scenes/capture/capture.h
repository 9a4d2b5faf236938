#pragma once

#include "feelsmith/effects/commands.h"

#include <map>
#include <set>
#include <vector>

namespace feelsmith {

constexpr std::string_view kCaptureSuffix = ".feelcap";

/// A game's play as it was saved, checked from end to end. It keeps the file's bytes, which a CaptureCursor
/// turns into commands.
struct Capture {
    /// About two seconds, which open with an account of the world; so a replay can start at any.
    struct Stretch {
        std::size_t from = 0; ///< In `bytes`.
        std::size_t to = 0;
        std::size_t firstFrame = 0;
    };
    /// Stands for a Step among `frames`.
    static constexpr double kOneTick = -1;

    /// The tick at which each stretch begins, and then the number of ticks in all.
    std::vector<int> ticksAt(int rate) const;
    std::string nameOf(EntryKey key) const;

    std::string bytes;
    std::uint64_t seed = 0;
    int capacity = 0;
    int slotsUsed = 0; ///< How many of that the game used.
    bool flat = false;
    bool cutShort = false;
    std::vector<Stretch> stretches;
    std::vector<double> frames; ///< The seconds that each let pass.
    std::map<EntryKey, std::string> names;
    std::map<EntryKey, int> asked;                   ///< How often the game played each cue or effect.
    std::map<std::string, int, std::less<>> kinds;   ///< How many objects there were of each.
    std::set<std::pair<int, std::uint32_t>> steered; ///< The plays that it stopped or adjusted.
    std::string picture; ///< A screenshot's file, with the middle and the height of what it shows.
    Vec3 pictureFocus;
    float pictureHeight = 0;
};

bool startsLikeCapture(std::string_view bytes);

/// One that is cut short is read up to the cut. Throws a Refusal for any other fault.
Capture readCapture(std::string bytes);

/// The file of a part of it, from up to two seconds before `fromTick` until `toTick`.
std::string trimmedCapture(const Capture& capture, int rate, int fromTick, int toTick);

/// What objects of one name have in common: `Slime3` and `Slime (Clone)` are both `slime`.
std::string kindOfObject(std::string_view name);

} // namespace feelsmith
