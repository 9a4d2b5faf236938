#pragma once

#include "feelsmith/preset/preset.h"
#include "feelsmith/schema/value_json.h"

namespace feelsmith {

constexpr int kPresetFormat = 1;
constexpr std::size_t kMaxPresetBytes = 16U << 20U;

constexpr const char* kExtends = "extends";

/// Gives the preset that a link leads to, with its paths relative to the folder of the one that has the link.
using LoadBase = std::function<Preset(const std::string& link)>;

/// Reads the text of a `.feel.json` file. Throws a Refusal that lists every problem.
Preset readPreset(std::string_view text, const LoadBase& loadBase = {});
Preset readPreset(const Json& json, const LoadBase& loadBase = {});

/// What a file `extends`, with no look at the rest of it; empty for nothing.
std::string baseLinkIn(const Json& json);

/// The canonical text: each stated value, one a line. Refuses a preset that would be too large to read again.
std::string writePreset(const Preset& preset);

/// The value that `json` means at a path, with defaults for what it leaves out. Refuses wrong types and
/// unknown keys; ranges and references are checked when the value is put into a preset.
Value fromJson(std::string_view path, const Json& json);

/// Applies `PATH=JSON` assignments together. Text and decimal commas need no quotes: `a.b=hello`, `a.c=0,5`.
/// `null` removes an entry.
Preset withAssignments(const Preset& preset, std::span<const std::string> assignments,
                       const LoadBase& loadBase = {});

} // namespace feelsmith
