#pragma once

#include "feelsmith/preset/assets.h"

/// The runtime sets glyphs from left to right, one for each character. Hebrew and Arabic are put into that
/// order here, before baking. With no font, every joined form counts as present.
namespace feelsmith {

/// What stands on either side of a number.
struct Affixes {
    std::string left;
    std::string right;
    bool isCut = false; ///< Joined letters take more bytes, and the last ones had no room.
};

/// Text as its glyphs stand from left to right, with Arabic letters joined where the font has the forms.
std::string shapedText(std::string_view typed, const Font* font);

/// The same for a style's prefix and suffix. Where they read from the right, they change sides.
Affixes shapedAffixes(std::string_view prefix, std::string_view suffix, bool hasNumber, const Font* font);

/// The preset that games get: each text style has its shaped affixes.
Preset withShapedTexts(const Preset& preset, const Assets& assets);

/// `bake`, of that preset.
std::shared_ptr<const Tuning> shapeAndBake(const Preset& preset, const Assets& assets);

/// For an Arabic letter's isolated form, the plain letter, which looks the same; else the code itself.
char32_t plainLetterOf(char32_t code);

} // namespace feelsmith
