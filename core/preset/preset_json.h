#pragma once

#include "feelsmith/preset/preset.h"
#include "feelsmith/schema/value_json.h"

namespace feelsmith {

constexpr int kPresetFormat = 1;
constexpr std::size_t kMaxPresetBytes = 16U << 20U;

/// Reads the text of a `.feel.json` file. Throws a Refusal that lists every problem.
Preset readPreset(std::string_view text);
Preset readPreset(const Json& json);

/// Reads and validates a tree of values, adding to the problems that `reader` notes in `problems`.
Preset readValues(const Json& json, ValueReader reader, ProblemList& problems);

/// The canonical text: each stated value, one a line. Refuses a preset that would be too large to read again.
std::string writePreset(const Preset& preset);

/// The value that `json` means at a path, with defaults for what it leaves out. Refuses wrong types and
/// unknown keys; ranges and references are checked when the value is put into a preset.
Value fromJson(std::string_view path, const Json& json);

/// Applies `PATH=JSON` assignments together. Text and decimal commas need no quotes: `a.b=hello`, `a.c=0,5`.
Preset withAssignments(const Preset& preset, std::span<const std::string> assignments);

} // namespace feelsmith
