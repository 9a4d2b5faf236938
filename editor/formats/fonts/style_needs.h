#pragma once

#include "feelsmith/formats/fonts/problems.h"

namespace feelsmith {

class Preset;
struct TextStyle;

/// Every character that a style of a shaped preset can show: its affixes, and all that its number format
/// writes.
CharacterNeed needOf(const TextStyle& style);

/// The same for a style as it was typed, with its letters in their joined forms.
CharacterNeed shapedNeedOf(TextStyle style);

/// All that a preset's styles can show, and the words that its scenes give them.
QString charactersNeededBy(const Preset& preset);

/// The needs of those of a preset's styles that use this font or, if none does, of all of them.
std::vector<CharacterNeed> styleNeeds(const Preset& preset, const QString& presetFolder,
                                      const QString& fontFile);

} // namespace feelsmith
