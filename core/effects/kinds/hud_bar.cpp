#include "feelsmith/effects/kind.h"
#include "feelsmith/effects/kinds/hatch.h"

namespace feelsmith {

/// A nine-sliced bar about an object of the HUD, with a caption.
struct HudBar : Gauge {
    Vec2 size;
    float border = 0;
    Colour fill;
    Colour back;
    Ref hatch;

    /// Draws the bar up to `ratio`, and returns its middle slice. Borders keep their size at any fill: the
    /// middle stretches, and below two borders' width the ends are cropped, not squeezed.
    Rect plate(Vec3 centre, float ratio, Colour colour, DrawList& quads) const {
        const float corner = std::min(border, size.y / 2);
        const auto cuts = [corner](float start, float length) {
            const float end = std::min(corner, length / 2);
            const float uvEnd = end / corner / 3;
            return std::array<std::array<float, 4>, 2>{
                {{start, start + end, start + length - end, start + length}, {0, uvEnd, 1 - uvEnd, 1}}};
        };
        const auto [x, u] = cuts(-size.x / 2, size.x * ratio);
        const auto [y, v] = cuts(-size.y / 2, size.y);
        const Rect whole = shapes::plate();
        for (std::size_t row = 0; row < 3 && ratio > 0; ++row) {
            for (std::size_t column = 0; column < 3; ++column) {
                const Rect uv{{u[column], 1 - v[row + 1]}, {u[column + 1], 1 - v[row]}};
                quads.facing(centre, {{x[column], y[row]}, {x[column + 1], y[row + 1]}},
                             {whole.min + uv.min * whole.size(), whole.min + uv.max * whole.size()}, colour);
            }
        }
        return {{x[1], y[1]}, {x[2], y[2]}};
    }

    void draw(const Shown& shown, Drawing& drawing) const override {
        const Mechanisms& world = drawing.world;
        const Vec3 centre =
            world.objects.positions[shown.object] + world.poseOf(shown.object, drawing.ahead).offset;
        drawing.quads.use({.onHud = true}, {self});
        plate(centre, 1, back, drawing.quads);
        const Rect middle = plate(centre, std::clamp(shown.reading.ratio, 0.0F, 1.0F), fill, drawing.quads);
        if (const Hatch* stripes = world.tuning->hatches.find(hatch);
            stripes != nullptr && middle.size().x > 0) {
            stripes->fill({.onHud = true, .layer = Layer::Pattern}, self, centre,
                          {{middle.min.x, size.y * -0.4F}, {middle.max.x, size.y * 0.4F}}, drawing);
        }
        drawing.caption(self, centre, shown.reading.caption.view(), std::max(size.y * 0.95F, 0.8F));
    }
};

void declare(Fields<HudBar>& fields) {
    fields.vector(&HudBar::size, "size", {18, 1.1}, extent(0.2, 40),
                  "Width and height; the HUD is 40 units wide.");
    fields.number(&HudBar::border, "border", 0.4, extent(0.05, 1),
                  "Size of the corners, which never stretch.");
    fields.colour(&HudBar::fill, "fill", "#ff5d73", "Colour of the filled part.");
    fields.colour(&HudBar::back, "back", "#10131ce0", "Colour of the empty part.");
    fields.reference(&HudBar::hatch, "hatch", {"hatches"}, "A pattern over the filled part.");
}

void enlist(KindPlace<HudBar> place) {
    enlistAs(place, {"HUD bar", "battery-medium", Family::Visual}, "A nine-sliced bar on the HUD.");
}

} // namespace feelsmith
