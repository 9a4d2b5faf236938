#pragma once

#include <string>
#include <string_view>

namespace feelsmith {

/// `a.b.c` has the parent `a.b` and the name `c`; `a` has the empty parent.
std::string_view parentOf(std::string_view path);
std::string_view nameOf(std::string_view path);
std::string joinPath(std::string_view parent, std::string_view name);

/// Whether `path` is `ancestor` or lies inside it.
bool isWithin(std::string_view path, std::string_view ancestor);

/// Whether the path names a member of a collection, such as `bounces.squash` or `cues.hit.steps.flash`.
bool isEntry(std::string_view path);

/// The innermost entry at or around a path; empty if there is none.
std::string entryAround(std::string_view path);

/// The outermost entry at or around a path, or else its top-level record or collection.
std::string subjectOf(std::string_view path);

} // namespace feelsmith
