#pragma once

#include <string>
#include <vector>

namespace feelsmith {

/// BMFont's id −1: the glyph drawn for a character that the font lacks.
constexpr char32_t kFallbackCode = 0xFFFFFFFF;

/// All in atlas pixels, from the top left.
struct Glyph {
    char32_t code = 0;
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;
    float xOffset = 0; ///< From the pen.
    float yOffset = 0; ///< From the top of the line.
    float xAdvance = 0;
    int page = 0;
    int channel = 15; ///< In a packed atlas 1 is blue, 2 green, 4 red and 8 alpha; 15 is all.
    bool operator==(const Glyph&) const = default;
};

struct Kerning {
    char32_t first = 0;
    char32_t second = 0;
    float amount = 0;
    bool operator==(const Kerning&) const = default;
};

/// The metrics of a bitmap font: all that layout needs, and no pixels.
struct Font {
    float lineHeight = 0;
    float base = 0; ///< From the top of the line to the baseline.
    int pageWidth = 0;
    int pageHeight = 0;
    std::vector<std::string> pages; ///< Image files, relative to the descriptor.
    std::vector<Glyph> glyphs;      ///< Sorted by code.
    std::vector<Kerning> kernings;  ///< Sorted by first, then second.

    /// The glyph of exactly this code, or null.
    const Glyph* find(char32_t code) const;
    float kerning(char32_t first, char32_t second) const;
    /// Puts glyphs and kernings in the order that lookups need.
    void sort();

    bool operator==(const Font&) const = default;
};

} // namespace feelsmith
