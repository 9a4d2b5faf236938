#pragma once

#include "feelsmith/math/vec.h"
#include "feelsmith/text/font.h"

#include <span>
#include <string_view>

namespace feelsmith {

struct PlacedGlyph {
    const Glyph* glyph = nullptr;
    Vec2 corner; ///< Its top left, in atlas pixels from the top left of the text, with Y down.
};

struct Layout {
    std::span<PlacedGlyph> glyphs;
    Vec2 size; ///< The widest line's advance, and the lines' height.
};

/// Takes the first character off UTF-8 text, which must not be empty.
char32_t takeCodePoint(std::string_view& text);

/// Lays out UTF-8 text with `gap` extra pixels between glyphs, writing as many glyphs as fit into `room`;
/// it allocates nothing. Characters are never case-folded: one that the font lacks takes the fallback
/// glyph, or is left out.
Layout layOut(const Font& font, std::string_view text, float gap, std::span<PlacedGlyph> room);

} // namespace feelsmith
