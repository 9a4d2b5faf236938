#pragma once

#include "feelsmith/curve/four_tables.h"
#include "feelsmith/effects/effect.h"
#include "feelsmith/effects/frame/draw_list.h"
#include "feelsmith/text/layout.h"
#include "feelsmith/text/number_format.h"

namespace feelsmith {

/// One floating text.
struct Label {
    Ref style;
    int play = 0;
    Handle object;
    Vec3 anchor;
    bool onHud = false;
    bool real = false;
    bool rolls = false;
    float lift = 0; ///< Units up the screen that later labels have pushed it.
    double amount = 0;
    double age = 0;
    ShortText text;
    double from = 0;        ///< The amount that it rolls from.
    std::uint32_t seed = 0; ///< For its toss and its tremble.
    Vec3 offset;            ///< Of the anchor from its object.
    KeptLayout kept;        ///< Of its text.
};

/// A glyph to draw, in the plane of the screen.
struct GlyphQuad {
    const Glyph* glyph = nullptr;
    Rect place; ///< Units from the label's anchor, right and up.
    Colour colour;
};

/// How one kind of floating text looks, moves and is throttled.
struct TextStyle : Effect {
    enum class Number { Letters, Short, None, Whole, Full };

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
    int priority = 0;
    double mergeWindow = 0;
    bool stack = false;
    bool nearest = false;
    bool wholePixels = false;
    bool tint = false;

    std::string suffix;
    int decimals = 0;
    std::string grouping;
    std::string decimalMark;
    double roll = 0;
    double bigAmount = 0;
    float bigSize = 0;
    Colour bigColour;
    float toss = 0;
    float fall = 0;
    bool follow = false;
    double letterDelay = 0;
    float wave = 0;
    float waveRate = 0;
    float tremble = 0;

    void derive() { motion = FourTables({moveX, moveY, alpha, scale}); }
    /// The game's words or else the formatted amount, between the prefix and the suffix.
    ShortText textFor(double amount, std::string_view words = {}) const;
    /// Sets a label's text, and lays that out.
    void write(Label& label, const ShortText& text) const;
    void draw(const Label& label, double age, Drawing& drawing) const;
    /// With the style's font and smoothing, and on whole pixels if it asks for that.
    void drawGlyph(const GlyphQuad& quad, Vec3 anchor, Material material, Ref entry, Drawing& drawing) const;

    void start(Mechanisms& world, const Occasion& occasion) const override;
    double length(const EffectsTuning& /*tuning*/) const override { return lifetime; }
};

constexpr std::size_t kMaxLabelGlyphs = 96;

/// A number on its way from one amount to another, quickly at first. It is whole until it arrives if both
/// are.
double rolled(double from, double to, double fraction);

/// A label's glyphs at its age, centred on its anchor. It fills the start of `room`.
std::span<GlyphQuad> glyphQuads(const TextStyle& style, const Label& label, std::span<GlyphQuad> room);

} // namespace feelsmith
