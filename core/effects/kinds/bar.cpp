#include "feelsmith/effects/kind.h"
#include "feelsmith/effects/kinds/follow.h"

namespace feelsmith {

/// A health bar over an object.
struct Bar : Gauge {
    Vec2 size;
    float lift = 0;
    Colour fill;
    Colour back;
    bool hideWhenFull = false;
    Ref follow;

    bool lags(const EffectsTuning& tuning) const override {
        return follow && tuning.follows[follow].smoothing > 0;
    }

    Vec3 anchorAfter(const Shown& shown, const Mechanisms& world, double seconds) const {
        const bool sticks = shown.fresh || !lags(*world.tuning);
        return feelsmith::follow(world.tuning->follows.find(follow), shown.anchor,
                                 world.objects.positions[shown.object], sticks ? HUGE_VAL : seconds);
    }

    void keepUp(Shown& shown, const Mechanisms& world, Elapsed step) const override {
        shown.anchor =
            anchorAfter(shown, world, world.objects.onHud[shown.object] != 0 ? step.real : step.game);
    }

    void draw(const Shown& shown, Drawing& drawing) const override {
        const float ratio = std::clamp(shown.reading.ratio, 0.0F, 1.0F);
        if (hideWhenFull && ratio == 1) {
            return;
        }
        const bool onHud = drawing.world.objects.onHud[shown.object] != 0;
        const Vec3 anchor =
            anchorAfter(shown, drawing.world, onHud ? drawing.ahead.real : drawing.ahead.game) +
            Vec3{0, shown.reading.size.y + lift * drawing.world.objects.sizes[shown.object], 0};
        drawing.quads.use({.onHud = onHud}, {self});
        drawing.quads.facing(anchor, Rect::around({}, shapes::withMargin(size)), shapes::capsule(size), back);
        if (ratio > 0) {
            // The fill is cut off, not squeezed.
            const Vec2 inner = size - Vec2{0.3F, 0.3F} * std::min(size.x, size.y);
            Rect place = Rect::around({}, shapes::withMargin(inner));
            Rect uv = shapes::capsule(inner);
            const float cut =
                ratio < 1 ? std::min(((ratio - 0.5F) * size.x - place.min.x) / place.size().x, 1.0F) : 1;
            place.max.x = mix(place.min.x, place.max.x, std::max(cut, 0.0F));
            uv.max.x = mix(uv.min.x, uv.max.x, std::max(cut, 0.0F));
            drawing.quads.facing(anchor, place, uv, fill);
        }
    }
};

void declare(Fields<Bar>& fields) {
    fields.vector(&Bar::size, "size", {2, 0.26}, extent(0.05, 5), "Width and height.");
    fields.number(&Bar::lift, "lift", 0.7, distance(-2, 4), "Height above the target's top.");
    fields.colour(&Bar::fill, "fill", "#6ee787", "Colour of the health that is left.");
    fields.colour(&Bar::back, "back", "#10131ce0", "Colour of the rest, and of the edge.");
    fields.flag(&Bar::hideWhenFull, "hide_when_full", false, "Show it only once the target is hurt.");
    fields.reference(&Bar::follow, "follow", {"follows"},
                     "How it keeps up with its target; with none it sticks.");
}

void enlist(KindPlace<Bar> place) {
    enlistAs(place, {"bar", "battery-medium", Family::Visual}, "A health bar over a target.");
}

} // namespace feelsmith
