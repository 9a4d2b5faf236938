#pragma once

#include "feelsmith/preset/preset.h"

#include <map>

/// Where a preset's values come from, and edits of that.
namespace feelsmith {

/// Whether the path is that of an entry's `like`.
bool isLike(std::string_view path);
/// The name of the entry that this one is like, whoever says so; empty for none.
std::string_view likeOf(const Preset& preset, std::string_view entry);
/// The value at a path, or at that of a `like` the name; none where the preset has no such place.
std::optional<Value> valueOrLike(const Preset& preset, std::string_view path);
/// From each entry that is like another to that one's path.
std::map<std::string, std::string, std::less<>> likesIn(const Statement& root);
/// The paths of the entries that are directly like this one.
std::vector<std::string> entriesLike(const Preset& preset, std::string_view entry);
/// The same place in each entry that one at or around the path is like, the outermost first.
std::vector<std::string> modelsOf(const Preset& preset, std::string_view path);
/// Whether the base has this place, and no `like` of this file's cuts the way to it.
bool comesFromBase(const Preset& preset, std::string_view path);
/// Whether the preset would have this place from its base or from another entry, were its file silent on it.
bool isInherited(const Preset& preset, std::string_view path);

/// Who states a value.
struct Origin {
    std::string file; ///< A base's link; empty for the preset's own.
    std::string path; ///< Empty for a default.
};
Origin originOf(const Preset& preset, std::string_view path);

/// The entries that the file removes from a collection, or with no path from all.
std::vector<std::string> removedEntries(const Preset& preset, std::string_view collection = {});

/// The file says no more at or inside the path, but for the `like` of an entry that needs one to exist. This
/// also brings back an entry that it removed.
Preset reverted(const Preset& preset, std::string_view path);
/// The entry becomes like another, and keeps those of its own values that differ from that one's. With no
/// name, it is like none and keeps all its values.
Preset withLike(const Preset& preset, std::string_view entry, std::string_view name);

/// The same values, stated as what differs from another base, or with none as a file that stands alone.
Preset regrounded(const Preset& preset, const Base& base);
/// The same statements over a later state of the base. What the file says of an entry that has gone from
/// there goes with it.
Preset overBase(const Preset& preset, const Base& base);
/// The preset as it must be once its base has renamed these entries, one after the other.
Preset withBaseRenames(Preset preset, std::span<const Rename> renames);

/// The preset and its bases with the path of each asset and base passed through `move`.
Preset withFilesMoved(const Preset& preset, const std::function<std::string(const std::string&)>& move);

} // namespace feelsmith
