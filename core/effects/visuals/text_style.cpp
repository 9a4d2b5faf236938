#include "feelsmith/effects/visuals/text_style.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {
namespace {

void declareMotion(Fields<TextStyle>& fields) {
    fields.number(&TextStyle::lifetime, "lifetime", 0.5, duration(0.1, 2),
                  "Time over which the four curves play.");
    fields.vector(&TextStyle::offset, "offset", {0, 3.6, 0}, distance(-6, 6),
                  "Where it starts, from the object's feet.");
    fields.number(&TextStyle::rise, "rise", 2, distance(-6, 6), "How far it has flown where Move Y is 1.");
    fields.vector(
        &TextStyle::spread, "spread", {400, -400}, {"‰", {-1e5, 1e5}, {-2000, 2000}},
        "Leftward drift of the first and the last glyph where Move X is 1, in thousandths of the size.");
    fields.curve(&TextStyle::moveX, "move_x", eased("in_cubic"),
                 "The spread over time. Keep it low until the number has been read.");
    fields.curve(&TextStyle::moveY, "move_y", eased("out_cubic"), "The rise over time.");
    fields.curve(&TextStyle::alpha, "alpha", {{{0, 1}, {0.6, 1}, {1, 0, -4, -4}}}, "Opacity over time.");
    fields.curve(&TextStyle::scale, "scale", {{{0, 0.6, 6, 6}, {0.2, 1.2}, {0.5, 1}, {1, 1}}},
                 "Scale over time.");
}

void declareThrottle(Fields<TextStyle>& fields) {
    fields.number(
        &TextStyle::cooldown, "cooldown", 0.12, seconds(0, 1),
        "It is dropped this soon after any text in the same cell of its grid. At 0 it is never throttled.");
    fields.number(&TextStyle::cell, "cell", 1.5, extent(0.25, 10), "Size of the grid's cells, on X and Y.");
    fields.text(&TextStyle::grid, "grid", 64,
                "Styles with the same grid name and cell size throttle each other.");
    fields.number(&TextStyle::mergeWindow, "merge_window", 0, seconds(0, 1),
                  "Amounts on one object add up in one label while they come this close together.");
    fields.flag(&TextStyle::stack, "stack", false, "Push earlier labels up in place of covering them.");
}

} // namespace

void declare(Fields<TextStyle>& fields) {
    fields.asset(&TextStyle::font, "font", AssetKind::Font, "The bitmap font.");
    fields.text(&TextStyle::prefix, "prefix", 64, "Text before the number.");
    fields.choice(&TextStyle::number, "number", {"letters", "short", "none"},
                  "3,120 as 3.12a, as 3.12K, or only the prefix.");
    fields.number(&TextStyle::multiplier, "multiplier", 1, {"×", {-1e9, 1e9}, {0, 2}},
                  "The number shown is the cue's amount times this.");
    fields.colour(&TextStyle::colour, "colour", "#ffffff", "Multiplies the atlas's colours.");
    fields.number(&TextStyle::size, "size", 1.3, extent(0.2, 4), "Height of a line at scale 1.");
    fields.number(&TextStyle::gap, "gap", 0, pixels(-16, 32), "Extra atlas pixels between glyphs.");
    declareMotion(fields);
    fields.finish([](TextStyle& style) {
        style.motion = FourTables({style.moveX, style.moveY, style.alpha, style.scale});
    });
    declareThrottle(fields);
    fields.flag(&TextStyle::nearest, "nearest", false,
                "Sample the atlas without smoothing, for pixel fonts.");
    fields.flag(&TextStyle::wholePixels, "whole_pixels", false,
                "Place and size glyphs on whole screen pixels.");
    fields.flag(&TextStyle::tint, "tint", true,
                "Apply the colour. Turn it off for an atlas with colours of its own.");
}

ShortText TextStyle::textFor(double amount) const {
    ShortText text;
    text += prefix;
    if (number != Number::None) {
        text += formatNumber(amount * multiplier, static_cast<NumberScheme>(number)).view();
    }
    return text;
}

std::span<GlyphQuad> glyphQuads(const TextStyle& style, std::string_view text, double age,
                                std::span<GlyphQuad> room) {
    const Font* font = style.font.metrics.get();
    if (font == nullptr || font->lineHeight <= 0) {
        return {};
    }
    std::array<PlacedGlyph, kMaxLabelGlyphs> placed;
    const Layout layout =
        layOut(*font, text, style.gap, std::span(placed).first(std::min(placed.size(), room.size())));
    const auto [moveX, moveY, alpha, scale] = style.motion.at(static_cast<float>(age / style.lifetime));
    const float unitsPerPixel = style.size / font->lineHeight * scale;
    const Vec2 drift = style.spread * (-style.size / 1000 * moveX);
    const float rise = style.rise * moveY;
    Colour colour = style.tint ? style.colour : Colour();
    colour.a = std::clamp(colour.a * alpha, 0.0F, 1.0F);
    const std::size_t count = layout.glyphs.size();
    for (std::size_t i = 0; i < count; ++i) {
        const auto [glyph, corner] = layout.glyphs[i];
        const float along = count > 1 ? static_cast<float>(i) / static_cast<float>(count - 1) : 0.5F;
        const Vec2 bottomLeft =
            Vec2{corner.x - layout.size.x / 2, layout.size.y / 2 - corner.y - glyph->height} * unitsPerPixel +
            Vec2{mix(drift.x, drift.y, along), rise};
        room[i] = {
            glyph, {bottomLeft, bottomLeft + Vec2{glyph->width, glyph->height} * unitsPerPixel}, colour};
    }
    return room.first(count);
}

} // namespace feelsmith
