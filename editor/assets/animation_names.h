#pragma once

#include "feelsmith/assets/asset_library.h"

namespace feelsmith {

/// The names that a look's file and its `rows` give to animations. A grid's `row 1` is nobody's name.
std::vector<std::string> animationsOf(const Look& look, AssetLibrary& library);
/// Those of all the looks of a preset, each once.
std::vector<std::string> animationsOf(const Preset& preset, AssetLibrary& library);

/// In any letter case, and with or without the `Armature|` that an exporter puts before it.
bool hasAnimation(std::span<const std::string> names, std::string_view name);
/// A clause that says so, and lists the names that there are.
std::string lackOfAnimation(std::span<const std::string> names, std::string_view name);

} // namespace feelsmith
