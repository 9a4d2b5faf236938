#include "feelsmith/effects/kinds/text_style.h"

#include "feelsmith/effects/frame/glyph_pen.h"
#include "feelsmith/effects/kind.h"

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
    fields.number(&TextStyle::cooldown, "cooldown", 0.12, seconds(0, 1),
                  "It is dropped this soon after a text of at least its priority in the same cell of its "
                  "grid. At 0 it is never throttled.");
    fields.number(&TextStyle::cell, "cell", 1.5, extent(0.25, 10), "Size of the grid's cells.");
    fields
        .text(&TextStyle::grid, "grid", 64,
              "Styles with the same grid name and cell size throttle each other.")
        .when("cooldown");
    fields
        .number(&TextStyle::priority, "priority", 0, count("", {0, 9}, 9),
                "Only styles of at least this priority throttle it, so that a crit still shows after a hit.")
        .when("cooldown");
    fields.number(&TextStyle::mergeWindow, "merge_window", 0, seconds(0, 1),
                  "Amounts on one object add up in one label while they come this close together.");
    fields.flag(&TextStyle::stack, "stack", false, "Push earlier labels up in place of covering them.");
}

void declareNumber(Fields<TextStyle>& fields) {
    fields.text(&TextStyle::suffix, "suffix", 64, "Text after the number.");
    fields
        .number(&TextStyle::decimals, "decimals", 2, count("digits", {0, 9}, 4),
                "Most digits after the decimal mark.")
        .when("number", {"full"});
    fields
        .text(&TextStyle::grouping, "grouping", 3,
              "What stands between thousands, such as a comma or a space.")
        .when("number", {"whole", "full"});
    fields
        .text(&TextStyle::decimalMark, "decimal_mark", 3,
              "What stands before the decimals; a point if this is empty.")
        .unless("number", {"none", "whole"});
    fields
        .number(&TextStyle::roll, "roll", 0, seconds(0, 1),
                "Time that the number takes to count up, from 0 or from what it showed.")
        .unless("number", {"none"});
    fields.number(&TextStyle::bigAmount, "big_amount", 0, {"", {0, 1e300}, {0, 10000}},
                  "The amount that counts as big. Smaller ones lie between; at 0 all look alike.");
    fields.number(&TextStyle::bigSize, "big_size", 1.6, factor(1, 3), "How much larger a big one is.")
        .when("big_amount");
    fields.colour(&TextStyle::bigColour, "big_colour", "#ff5a3c", "The colour of a big one.")
        .when("big_amount")
        .when("tint");
}

void declareFlourishes(Fields<TextStyle>& fields) {
    fields.number(&TextStyle::toss, "toss", 0, distance(0, 6),
                  "It is thrown up to this far, and at least half as far, to a random side.");
    fields.number(&TextStyle::fall, "fall", 0, distance(-6, 10),
                  "How far it has dropped by the end, as if by gravity. With a rise, that makes an arc.");
    fields.flag(&TextStyle::follow, "follow", false, "Move with its object.");
    fields.number(&TextStyle::letterDelay, "letter_delay", 0, seconds(0, 0.2),
                  "Letters pop in one by one, this far apart.");
    fields.number(&TextStyle::wave, "wave", 0, distance(0, 1), "How far a wave lifts each letter.");
    fields.number(&TextStyle::waveRate, "wave_rate", 2.5, {"Hz", {0.01, 200}, {0.5, 10}}, "Waves a second.")
        .when("wave");
    fields.number(&TextStyle::tremble, "tremble", 0, distance(0, 0.5), "How far each letter trembles.");
}

ShortText digitsOf(const TextStyle& style, double amount) {
    using enum TextStyle::Number;
    if (style.number == Whole || style.number == Full) {
        return formatInFull(amount, style.number == Full ? style.decimals : 0, style.grouping,
                            style.decimalMark);
    }
    return withDecimalMark(formatNumber(amount, static_cast<NumberScheme>(style.number)), style.decimalMark);
}

/// Pops a letter in, and moves it with the wave and the tremble.
Rect animated(Rect place, std::size_t index, const TextStyle& style, std::uint32_t seed, double age) {
    constexpr double kPopTime = 0.12;
    constexpr double kTremblesASecond = 30;
    const auto turn = static_cast<double>(index);
    if (style.letterDelay > 0) {
        const auto left =
            1 - static_cast<float>(std::clamp((age - style.letterDelay * turn) / kPopTime, 0.0, 1.0));
        place = Rect::around(place.centre(), place.size() * (1 + left * left * (2.5F - 3.5F * left)));
    }
    if (style.wave > 0) {
        place = placed(place, {0, style.wave * heading(360 * style.waveRate * age - 50 * turn).y});
    }
    if (style.tremble > 0) {
        const auto jolt = [&](int axis) { return noise(seed + index, axis, age * kTremblesASecond); };
        place = placed(place, Vec2{jolt(0), jolt(1)} * style.tremble);
    }
    return place;
}

/// Snaps a glyph to whole pixels of the screen, at a whole number of them to each pixel of the atlas. `pixel`
/// is the size of one in units.
Rect snapped(const GlyphQuad& quad, Vec2 anchorPixels, float pixel) {
    const float scale =
        std::max(std::round(quad.place.size().y / pixel / std::max(quad.glyph->height, 1.0F)), 1.0F);
    const Vec2 size = Vec2{quad.glyph->width, quad.glyph->height} * scale;
    const Vec2 corner = anchorPixels + quad.place.centre() * (1 / pixel) - size * 0.5F;
    const Vec2 low = Vec2{std::round(corner.x), std::round(corner.y)} - anchorPixels;
    return {low * pixel, (low + size) * pixel};
}

const Font* usableFont(const TextStyle& style) {
    const Font* font = style.font.metrics.get();
    return font != nullptr && font->lineHeight > 0 ? font : nullptr;
}

/// What all the glyphs of a label share at one age.
struct Flight {
    float unitsPerPixel = 0;
    Vec2 drift; ///< Of the first and the last glyph.
    float rise = 0;
    Colour colour;

    Flight(const TextStyle& style, const Label& label, double age) {
        const auto fraction = static_cast<float>(age / style.lifetime);
        const auto [moveX, moveY, alpha, scale] = style.motion.at(fraction);
        const float bigness =
            style.bigAmount > 0 ? static_cast<float>(std::min(std::abs(label.amount) / style.bigAmount, 1.0))
                                : 0;
        const float size = style.size * mix(1.0F, style.bigSize, bigness);
        unitsPerPixel = size / style.font.metrics->lineHeight * scale;
        const float side = style.toss > 0 ? Random(label.seed, 0).plusMinus(0.5F) : 0;
        drift = style.spread * (-size / 1000 * moveX) +
                Vec2{1, 1} * ((side + std::copysign(0.5F, side)) * style.toss * fraction);
        rise = style.rise * moveY + label.lift - style.fall * fraction * fraction;
        colour = style.tint ? washed(style.colour, faded(style.bigColour, bigness)) : Colour();
        colour.a = std::clamp(colour.a * alpha, 0.0F, 1.0F);
    }

    /// Before any flourish of its own.
    Rect placeOf(const Layout& layout, int index) const {
        const int last = static_cast<int>(layout.glyphs.size()) - 1;
        const float along = last > 0 ? static_cast<float>(index) / static_cast<float>(last) : 0.5F;
        const Rect box = layout.placeOf(layout.glyphs[index]);
        return placed({box.min * unitsPerPixel, box.max * unitsPerPixel},
                      {mix(drift.x, drift.y, along), rise});
    }
};

} // namespace

void declare(Fields<TextStyle>& fields) {
    fields.asset(&TextStyle::font, "font", AssetKind::Font, "The bitmap font.");
    fields.text(&TextStyle::prefix, "prefix", 64, "Text before the number.");
    fields
        .choice(&TextStyle::number, "number", {"letters", "short", "none", "whole", "full"},
                "3,120.4 as 3.12a, as 3.12K, not at all, as 3120, or with its decimals.")
        .optionRuntimes = {2, 2, 2, 3, 3};
    fields
        .number(&TextStyle::multiplier, "multiplier", 1, {"×", {-1e9, 1e9}, {0, 2}},
                "The number shown is the cue's amount times this.")
        .unless("number", {"none"});
    fields.colour(&TextStyle::colour, "colour", "#ffffff", "Multiplies the atlas's colours.").when("tint");
    fields.number(&TextStyle::size, "size", 1.3, extent(0.2, 4), "Height of a line at scale 1.");
    fields.number(&TextStyle::gap, "gap", 0, pixels(-16, 32), "Extra atlas pixels between glyphs.");
    declareMotion(fields);
    declareThrottle(fields);
    fields.flag(&TextStyle::nearest, "nearest", false,
                "Sample the atlas without smoothing, for pixel fonts.");
    fields.flag(&TextStyle::wholePixels, "whole_pixels", false,
                "Place and size glyphs on whole screen pixels.");
    fields.flag(&TextStyle::tint, "tint", true,
                "Apply the colour. Turn it off for an atlas with colours of its own.");
    fields.since(3);
    declareNumber(fields);
    declareFlourishes(fields);
}

void enlist(KindPlace<TextStyle> place) {
    enlistAs(place, {"text", "type", Family::Visual}, "A style of floating text.");
}

ShortText TextStyle::textFor(double amount, std::string_view words) const {
    ShortText text(prefix);
    const ShortText middle =
        words.empty() && number != Number::None ? digitsOf(*this, amount * multiplier) : words;
    // A sign at the end of the prefix gives way to the number's own.
    if (words.empty() && middle.view().starts_with('-') && (prefix.ends_with('-') || prefix.ends_with('+'))) {
        text = std::string_view(prefix).substr(0, prefix.size() - 1);
    }
    text += middle.view();
    return text += suffix;
}

double rolled(double from, double to, double fraction) {
    const double left = 1 - std::min(fraction, 1.0);
    const double amount = left < kTickSlack ? to : to + (from - to) * left * left;
    return from == std::floor(from) && to == std::floor(to) ? std::round(amount) : amount;
}

void TextStyle::start(Mechanisms& world, const Occasion& occasion) const {
    world.report(world.cameraPresent ? world.labels.show(*this, world, occasion)
                                     : Event{EventKind::Text, self, occasion.object, occasion.place,
                                             occasion.power(), Reason::NoCamera});
}

void TextStyle::write(Label& label, const ShortText& text) const {
    const Font* metrics = usableFont(*this);
    label.text = text;
    label.kept = metrics != nullptr ? KeptLayout(*metrics, text.view(), gap) : KeptLayout();
}

void TextStyle::draw(const Label& label, double age, Drawing& drawing) const {
    const Font* metrics = usableFont(*this);
    if (metrics == nullptr) {
        return;
    }
    Layout layout = label.kept.layout();
    if (layout.glyphs.empty()) {
        thread_local std::array<PlacedGlyph, kMaxLabelGlyphs> room; // Not cleared for each label.
        layout = layOut(*metrics, label.text.view(), gap, room);
    }
    const Objects& objects = drawing.world.objects;
    const Vec3 anchor = follow && objects.alive(label.object)
                            ? objects.positions[label.object.index] + label.offset
                            : label.anchor;
    const Flight flight(*this, label, age);
    Material material{
        .onHud = label.onHud, .layer = label.onHud ? Layer::TopText : Layer::Text, .nearest = nearest};
    const int count = static_cast<int>(layout.glyphs.size());
    if (wholePixels || letterDelay > 0 || wave > 0 || tremble > 0) {
        for (int i = 0; i < count; ++i) {
            const Rect place = animated(flight.placeOf(layout, i), i, *this, label.seed, age);
            drawGlyph({layout.glyphs[i].glyph, place, flight.colour}, anchor, material, self, drawing);
        }
        return;
    }
    GlyphPen(drawing.quads, material, self, font, anchor, flight.colour).draw(layout.glyphs, [&](int index) {
        return flight.placeOf(layout, index);
    });
}

void TextStyle::drawGlyph(const GlyphQuad& quad, Vec3 anchor, Material material, Ref entry,
                          Drawing& drawing) const {
    Rect place = quad.place;
    if (const View& view = drawing.view; wholePixels && place.size().y != 0) {
        const Vec2 anchorPixels =
            (view.onScreen(anchor, material.onHud) + Vec2{view.aspect(), 1}) * (view.pixels.y / 2);
        place = snapped(quad, anchorPixels,
                        (material.onHud ? 2 / view.hudScale() : view.heightAt(anchor)) / view.pixels.y);
    }
    material.nearest = nearest;
    const PlacedGlyph only{quad.glyph};
    GlyphPen(drawing.quads, material, entry, font, anchor, quad.colour).draw({&only, 1}, [&](int /*index*/) {
        return place;
    });
}

std::span<GlyphQuad> glyphQuads(const TextStyle& style, const Label& label, std::span<GlyphQuad> room) {
    const Font* font = usableFont(style);
    if (font == nullptr) {
        return {};
    }
    thread_local std::array<PlacedGlyph, kMaxLabelGlyphs> placed; // Not cleared for each label.
    const Layout layout = layOut(*font, label.text.view(), style.gap,
                                 std::span(placed).first(std::min(placed.size(), room.size())));
    const Flight flight(style, label, label.age);
    const int count = static_cast<int>(layout.glyphs.size());
    for (int i = 0; i < count; ++i) {
        room[i] = {layout.glyphs[i].glyph,
                   animated(flight.placeOf(layout, i), i, style, label.seed, label.age), flight.colour};
    }
    return room.first(count);
}

} // namespace feelsmith
