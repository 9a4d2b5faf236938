#pragma once

#include "feelsmith/math/vec.h"
#include "feelsmith/text/font.h"

#include <array>
#include <map>
#include <optional>

namespace feelsmith {

constexpr int kMaxPages = 256; ///< The binary form keeps a glyph's page in one byte.
constexpr int kAllChannels = 15;
constexpr char32_t kLastCode = 0x10FFFF;

/// What one channel of a page holds, in BMFont's numbering.
enum class ChannelUse { Glyph, Outline, GlyphAndOutline, Zero, One };

/// How a Unity font turns a glyph's box on its way to the screen. BMFont and the core cannot say this.
struct Twist {
    static constexpr float kLargestScale = 100;

    bool transposed = false;
    bool mirrorX = false;
    bool mirrorY = false;
    Vec2 scale{1, 1};
    bool operator==(const Twist&) const = default;
};

/// A font as its file describes it, with every record, right or wrong.
struct Descriptor {
    /// Where records share a code or a pair, the one that counts (the last in the file) comes first.
    Font font;
    std::string format; ///< For people: `BMFont XML`.
    std::string face;
    float size = 0;
    bool packed = false;                  ///< Each channel holds glyphs of its own.
    std::array<ChannelUse, 4> channels{}; ///< Alpha, red, green, blue.
    float outline = 0;
    std::string distanceField; ///< `sdf`, `msdf` and so on; empty where the file does not say.
    float distanceRange = 4;   ///< Pixels between the field's values 0 and 1.
    /// The distance at the value ½, in pixels, positive inside. Where it is unknown, so is the field's sign.
    std::optional<float> distanceMiddle;
    bool plainInk = false; ///< The file says that its pages are no field, and are light on dark.
    float rim = 0;         ///< Pixels round each box that are drawn with it.
    /// Settings that only other programs read, kept so that a save hands them on.
    std::map<std::string, std::string> settings{{"bold", "0"},     {"italic", "0"}, {"stretchH", "100"},
                                                {"smooth", "1"},   {"aa", "1"},     {"padding", "0,0,0,0"},
                                                {"spacing", "1,1"}};
    std::map<std::string, std::string> recipe; ///< How the maker drew it; see `recipeOf`.
    std::map<char32_t, Twist> twists;
    std::vector<std::string> remarks; ///< What was wrong with the file itself.

    bool operator==(const Descriptor&) const = default;
};

/// Throws a Refusal past 200,000 glyphs or 2,000,000 kerning pairs.
void requireFontSize(std::size_t glyphs, std::size_t pairs);

/// Puts records that stand in the file's order into the descriptor's, and drops exact repeats.
void sortRecords(Font& font);

/// Leaves only the record that counts of each code and pair.
void dropOverridden(Font& font);

constexpr bool isDigit(char32_t code) {
    return code >= '0' && code <= '9';
}

/// The character itself as UTF-8; empty for the fallback glyph and other codes that are no character.
std::string characterOf(char32_t code);
/// For people: `"A" (U+0041)`, `space (U+0020)`, `the fallback glyph`.
std::string glyphName(char32_t code);

} // namespace feelsmith
