#pragma once

#include "feelsmith/preset/preset.h"

namespace feelsmith {

/// A parameter whose value differs, or a whole entry that only one side has.
struct Difference {
    std::string path;
    std::optional<Value> before;
    std::optional<Value> after;

    bool isEntry() const { return !before || !after; }
};

/// In the order of the saved file. Parts that both presets share are skipped without being read.
std::vector<Difference> differences(const Preset& before, const Preset& after);
/// Adds the differences between two values of one path, of which either may be null.
void addDifferences(const std::string& path, const Value* before, const Value* after,
                    std::vector<Difference>& found);

/// Where the two files say different things: parameters, an entry's `like`, whole entries that only one
/// preset has, and groups that only one file mentions, to no effect. The values are those that the presets
/// have there, or the names that the entries are like.
std::vector<Difference> statedDifferences(const Preset& before, const Preset& after);

/// Whether both files say the same at a path, if only by saying nothing.
bool stateAlike(const Preset& first, const Preset& second, std::string_view path);

} // namespace feelsmith
