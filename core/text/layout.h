#pragma once

#include "feelsmith/math/rect.h"
#include "feelsmith/text/font.h"

#include <array>
#include <span>
#include <string_view>

namespace feelsmith {

struct PlacedGlyph {
    const Glyph* glyph = nullptr;
    Vec2 corner; ///< Its top left, in atlas pixels from the top left of the text, with Y down.
};

struct Layout {
    std::span<const PlacedGlyph> glyphs;
    Vec2 size; ///< The widest line's advance, and the lines' height.

    /// A glyph's box in atlas pixels from the middle of the text, with Y up.
    Rect placeOf(const PlacedGlyph& placed) const {
        const Vec2 low{placed.corner.x - size.x / 2, size.y / 2 - placed.corner.y - placed.glyph->height};
        return {low, low + Vec2{placed.glyph->width, placed.glyph->height}};
    }
};

/// Takes the first character off UTF-8 text, which must not be empty.
char32_t takeCodePoint(std::string_view& text);

/// Lays out UTF-8 text with `gap` extra pixels between glyphs, writing as many glyphs as fit into `room`;
/// it allocates nothing. Characters are never case-folded: one that the font lacks takes the fallback
/// glyph, or is left out.
Layout layOut(const Font& font, std::string_view text, float gap, std::span<PlacedGlyph> room);

/// The layout of a short text, kept so that drawing it again looks nothing up. It points into its font.
class KeptLayout {
public:
    KeptLayout() = default;
    KeptLayout(const Font& font, std::string_view text, float gap);

    /// It has no glyphs where the text is too long to keep.
    Layout layout() const { return {std::span(m_glyphs).first(m_count), m_size}; }

private:
    static constexpr std::size_t kRoom = 8;

    std::size_t m_count = 0;
    Vec2 m_size;
    std::array<PlacedGlyph, kRoom> m_glyphs;
};

} // namespace feelsmith
