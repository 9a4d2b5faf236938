#pragma once

#include "feelsmith/formats/fonts/ink.h"

#include <optional>
#include <span>

namespace feelsmith {

struct FontProblem {
    enum class Kind { File, MissingPage, MissingGlyph, Box, Overlap, CutInk, Bleed, UnevenDigits, Kerning };

    Kind kind = Kind::File;
    std::string message;
    std::optional<char32_t> code; ///< The glyph that it points at.
    int page = -1;                ///< Of a missing page.
};

/// Characters that something will ask of a font.
struct CharacterNeed {
    std::string who;        ///< Such as `texts.damage`.
    std::string characters; ///< UTF-8.
};

std::vector<FontProblem> fontProblems(const Atlas& atlas, Inks& inks,
                                      std::span<const CharacterNeed> needs = {});

} // namespace feelsmith
