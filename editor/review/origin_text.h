#pragma once

#include "feelsmith/preset/preset.h"

#include <QString>

namespace feelsmith {

/// Where a preset has a value or an entry from, for people: `light`, `shooter`, or `light in shooter`.
/// Empty for what is its own.
QString originText(const Preset& preset, std::string_view path);

/// The name of the entry in which `model` stands for `path`: `light`, for a step of `cues.heavy`.
QString modelName(std::string_view path, std::string_view model);

} // namespace feelsmith
