#pragma once

#include "feelsmith/preset/preset.h"

#include <map>

/// Edits of a whole preset's values, which know nothing of what is stated and validate no value.
namespace feelsmith {

/// From the paths of entries to their new paths.
using Redirects = std::map<std::string, std::string, std::less<>>;

const Value* findIn(const Group& root, std::string_view path);
/// Refuses a declared path that leads through an entry which the tree lacks.
[[noreturn]] void refuseMissing(const Group& root, std::string_view path);
void requireEntry(std::string_view path);

Group edited(Group root, std::span<const Edit> edits);
/// A reference that moves to the empty path is emptied.
Group withReferencesMoved(const Group& root, const Redirects& moves);
/// The entries take their new names, and all that names them follows.
Group withEntriesMoved(const Group& root, const Redirects& moves);

} // namespace feelsmith
