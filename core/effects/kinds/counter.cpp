#include "feelsmith/effects/kind.h"
#include "feelsmith/text/layout.h"

namespace feelsmith {

/// A number that stays on an object, and rolls to each new value. It follows the object's pose.
struct Counter : Gauge {
    Ref style;
    Vec2 offset;
    float align = 0;
    double roll = 0;
    bool addsPickups = false;

    double amountOf(const Shown& shown) const {
        return shown.fresh || roll == 0 ? shown.reading.amount
                                        : rolled(shown.from, shown.to, shown.rolled / roll);
    }

    bool lags(const EffectsTuning& /*tuning*/) const override { return roll > 0; }
    bool collects() const override { return addsPickups; }

    void keepUp(Shown& shown, const Mechanisms& world, Elapsed step) const override {
        shown.rolled += world.objects.onHud[shown.object] != 0 ? step.real : step.game;
        if (shown.fresh || shown.to != shown.reading.amount) {
            shown.from = amountOf(shown);
            shown.to = shown.reading.amount;
            shown.rolled = 0;
        }
    }

    ShortText textOf(const Shown& shown, const EffectsTuning& tuning) const override {
        return style ? tuning.texts[style].textFor(amountOf(shown)) : ShortText();
    }

    void draw(const Shown& shown, Drawing& drawing) const override {
        const Mechanisms& world = drawing.world;
        const TextStyle* look = world.tuning->texts.find(style);
        const Pose pose = world.poseOf(shown.object, drawing.ahead);
        if (look == nullptr || look->font.metrics == nullptr || look->font.metrics->lineHeight <= 0 ||
            pose.visible == 0) {
            return;
        }
        const bool onHud = world.objects.onHud[shown.object] != 0;
        const Vec3 anchor = world.objects.positions[shown.object] + pose.offset;
        const Colour colour = washed((look->tint ? look->colour : Colour()) * pose.tint, pose.flash);
        const Vec2 scale = Vec2{pose.scale.x, pose.scale.y} * (look->size / look->font.metrics->lineHeight);
        std::array<PlacedGlyph, kMaxLabelGlyphs> room;
        const Layout layout =
            layOut(*look->font.metrics, textOf(shown, *world.tuning).view(), look->gap, room);
        const Vec2 middle = offset + Vec2{layout.size.x * (0.5F - align) * scale.x, 0};
        for (const PlacedGlyph& each : layout.glyphs) {
            const Rect box = layout.placeOf(each);
            look->drawGlyph({each.glyph, placed({box.min * scale, box.max * scale}, middle), colour}, anchor,
                            {.onHud = onHud, .layer = Layer::Text}, self, drawing);
        }
    }
};

void declare(Fields<Counter>& fields) {
    fields.reference(&Counter::style, "style", {"texts"},
                     "The text style whose font, size, colour and number it takes.");
    fields.vector(&Counter::offset, "offset", {0, 0}, distance(-6, 6), "Where it stands, from its object.");
    fields.number(&Counter::align, "align", 0.5, share(),
                  "Which part of it stands there: 0 its left end, and 1 its right.");
    fields.number(&Counter::roll, "roll", 0.4, seconds(0, 2), "Time that it takes to reach a new number.");
    fields.flag(&Counter::addsPickups, "adds_pickups", true,
                "Count the pickups that arrive at its object, with no word from the game.");
}

void enlist(KindPlace<Counter> place) {
    enlistAs(place, {"counter", "coins", Family::Visual}, "A number that stays on an object, and rolls up.")
        .runtime = 3;
}

} // namespace feelsmith
