#include "feelsmith/effects/kinds/hatch.h"

#include "feelsmith/effects/kind.h"

namespace feelsmith {

void Hatch::draw(const Shown& shown, Drawing& drawing) const {
    const View& view = drawing.view;
    const bool onHud = drawing.world.objects.onHud[shown.object] != 0;
    const Material material{.onHud = onHud, .layer = Layer::Behind};
    if (onHud && shown.reading.size == Vec2()) {
        fill(material, self, {}, {view.toHud({-view.aspect(), -1}), view.toHud({view.aspect(), 1})}, drawing);
    } else {
        fill(material, self, drawing.world.objects.positions[shown.object],
             Rect::around({}, shown.reading.size), drawing);
    }
}

void Hatch::fill(Material material, Ref source, Vec3 anchor, Rect place, Drawing& drawing) const {
    const Scroll* motion = drawing.world.tuning->scrolls.find(scroll);
    const double seconds = drawing.world.clock().real + drawing.ahead.real;
    // Wrapped to 0..1, so that it keeps its precision.
    const auto wrap = [seconds](double rate) {
        return static_cast<float>(rate * seconds - std::floor(rate * seconds));
    };
    const Vec2 low = motion != nullptr ? Vec2{wrap(motion->speed.x), wrap(motion->speed.y)} : Vec2();
    const Vec2 high = low + Vec2{place.size().x / cell.x, place.size().y / cell.y};
    material.texture = kStripesTexture;
    drawing.quads.use(material, {source});
    drawing.quads.facing(anchor, place, {{low.x, high.y}, {high.x, low.y}}, colour);
}

void declare(Fields<Scroll>& fields) {
    fields.vector(&Scroll::speed, "speed", {0.25, 0}, {"UV/s", {-1000, 1000}, {-3, 3}},
                  "Repeats of the pattern a second.");
}

void declare(Fields<Hatch>& fields) {
    fields.vector(&Hatch::cell, "cell", {1, 1}, extent(0.1, 6), "Size of one repeat of the pattern.");
    fields.colour(&Hatch::colour, "colour", "#ffffff24", "Colour of the stripes.");
    fields.reference(&Hatch::scroll, "scroll", {"scrolls"}, "How the pattern moves.");
}

void enlist(KindPlace<Scroll> place) {
    enlistAs(place, {"scroll", "move-horizontal", Family::Motion}, "A pattern slides along.");
}

void enlist(KindPlace<Hatch> place) {
    enlistAs(place, {"hatch", "grid-3x3", Family::Motion}, "Stripes that keep their density at any size.");
}

} // namespace feelsmith
