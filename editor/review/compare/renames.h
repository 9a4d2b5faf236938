#pragma once

#include "feelsmith/preset/preset.h"

#include <map>

/// A preset holds no history, so a rename must be read from what it left behind.
namespace feelsmith {

struct Renames {
    std::vector<Rename> list; ///< In the order in which to make them.
    Preset renamed;           ///< The earlier preset with all of them made.
};

/// The renames that are certain: every reference went from an entry that has gone to one new entry, which has
/// the same values or most of those that set the old one apart. Only top-level entries have references.
Renames certainRenames(const Preset& before, const Preset& after);

/// Those, and the entries that have gone and come with the same values where no other has. That is enough to
/// describe a change, and no proof to act on.
Renames likelyRenames(const Preset& before, const Preset& after);

/// The entries that both presets have, but whose names may have passed to other entries, as in a swap; each
/// with the other entry that it may have become or have been.
std::map<std::string, std::string> reusedNames(const Preset& before, const Preset& after);

/// Equal for entries of one collection that have equal values.
std::string twinKey(std::string_view entryPath, const Value& value);

} // namespace feelsmith
