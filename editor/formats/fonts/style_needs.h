#pragma once

#include "feelsmith/formats/fonts/problems.h"

namespace feelsmith {

class Preset;
struct TextStyle;

/// Every character that a style can show: its prefix, and all that its number format writes.
CharacterNeed needOf(const TextStyle& style);

/// The needs of those of a preset's styles that use this font or, if none does, of all of them.
std::vector<CharacterNeed> styleNeeds(const Preset& preset, const QString& presetFolder,
                                      const QString& fontFile);

} // namespace feelsmith
