#pragma once

#include "feelsmith/document/editing/entries.h"

/// Edits that make one thing inherit from another, or move a value up to where it is inherited from.
namespace feelsmith {

/// Adds an entry that is like another, and states nothing of its own.
Added withVariantOf(const Preset& preset, std::string_view entry);

/// What the file states at or inside a path in place of what it would inherit: parameters, and whole entries
/// that it adds or removes.
std::vector<std::string> overridesIn(const Preset& preset, std::string_view path);

/// Moves the overrides at or inside a path to the same place in an entry that one around it is like.
Preset appliedToModel(const Preset& preset, std::string_view path, std::string_view model);

/// Moves them to the base, with the entries of the variant's own that they refer to.
struct AppliedToBase {
    Preset base; ///< With its paths relative to the variant's folder.
    Preset variant;
};
AppliedToBase appliedToBase(const Preset& variant, std::string_view path);

} // namespace feelsmith
