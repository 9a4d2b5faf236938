#pragma once

#include "feelsmith/curve/four_tables.h"
#include "feelsmith/curve/table.h"
#include "feelsmith/effects/visuals/bar.h"
#include "feelsmith/text/layout.h"
#include "feelsmith/text/number_format.h"

namespace feelsmith {

/// How one kind of floating text looks, moves and is throttled.
struct TextStyle : Entry {
    enum class Number { Letters, Short, None };

    FontAsset font;
    std::string prefix;
    Number number{};
    double multiplier = 0;
    Colour colour;
    float size = 0;
    float gap = 0;
    double lifetime = 0;
    Vec3 offset;
    float rise = 0;
    Vec2 spread;
    BakedCurve moveX;
    BakedCurve moveY;
    BakedCurve alpha;
    BakedCurve scale;
    FourTables motion; ///< Those four, in that order.
    double cooldown = 0;
    float cell = 0;
    std::string grid;
    double mergeWindow = 0;
    bool stack = false;
    bool nearest = false;
    bool wholePixels = false;
    bool tint = false;

    /// The prefix and the formatted amount.
    ShortText textFor(double amount) const;
};

/// A glyph to draw, in the plane of the screen.
struct GlyphQuad {
    const Glyph* glyph = nullptr;
    Rect place; ///< Units from the label's anchor, right and up.
    Colour colour;
};

constexpr std::size_t kMaxLabelGlyphs = 96;

void declare(Fields<TextStyle>& fields);

/// The glyphs of a text at `age` seconds into its life, centred on its anchor. It fills the start of `room`.
std::span<GlyphQuad> glyphQuads(const TextStyle& style, std::string_view text, double age,
                                std::span<GlyphQuad> room);

} // namespace feelsmith
