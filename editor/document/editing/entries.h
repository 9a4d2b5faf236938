#pragma once

#include "feelsmith/preset/preset.h"

#include <QString>

/// Edits of whole entries, and what a path stands for.
namespace feelsmith {

/// Whether the path names a member of a collection, such as `bounces.squash` or `cues.hit.steps.flash`.
bool isEntry(std::string_view path);

/// The innermost entry at or around a path; empty if there is none.
std::string entryAround(std::string_view path);

/// What the inspector shows for a path: its outermost entry, or else its top-level record or collection.
std::string subjectOf(std::string_view path);

/// A preset with one more entry, and that entry's path.
struct Added {
    Preset preset;
    std::string path;
};

/// Adds an entry with default values, under `name` or a free name like it. A font is set to the shipped
/// one, so that a new text shows at once; `folder` is the preset's.
Added withNewEntry(const Preset& preset, std::string_view collection, std::string_view name,
                   const QString& folder);
Added withDuplicate(const Preset& preset, std::string_view entry);

/// Text for the clipboard: an entry and all that it refers to, with absolute asset paths.
std::string copyEntry(const Preset& preset, std::string_view entry, const QString& folder);
/// Adds a copied entry under a free name, and those that it refers to where the preset has none of their
/// names. A nested entry goes beside or into `selection`. Throws a Refusal.
Added withPasted(const Preset& preset, std::string_view text, std::string_view selection,
                 const QString& folder);

} // namespace feelsmith
