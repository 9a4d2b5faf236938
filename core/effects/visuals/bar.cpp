#include "feelsmith/effects/visuals/bar.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<Bar>& fields) {
    fields.vector(&Bar::size, "size", {2, 0.26}, extent(0.05, 5), "Width and height.");
    fields.number(&Bar::lift, "lift", 0.7, distance(-2, 4), "Height above the target's top.");
    fields.colour(&Bar::fill, "fill", "#6ee787", "Colour of the health that is left.");
    fields.colour(&Bar::back, "back", "#10131ce0", "Colour of the rest, and of the edge.");
    fields.flag(&Bar::hideWhenFull, "hide_when_full", false, "Show it only once the target is hurt.");
    fields.reference(&Bar::follow, "follow", {"follows"},
                     "How it keeps up with its target; with none it sticks.");
}

void declare(Fields<HudBar>& fields) {
    fields.vector(&HudBar::size, "size", {18, 1.1}, extent(0.2, 40),
                  "Width and height; the HUD is 40 units wide.");
    fields.number(&HudBar::border, "border", 0.4, extent(0.05, 1),
                  "Size of the corners, which never stretch.");
    fields.colour(&HudBar::fill, "fill", "#ff5d73", "Colour of the filled part.");
    fields.colour(&HudBar::back, "back", "#10131ce0", "Colour of the empty part.");
    fields.reference(&HudBar::hatch, "hatch", {"hatches"}, "A pattern over the filled part.");
}

std::array<Slice, 9> nineSlice(const HudBar& bar, float ratio) {
    const float border = std::min(bar.border, bar.size.y / 2);
    const auto cuts = [border](float start, float length) {
        const float end = std::min(border, length / 2);
        const float uvEnd = end / border / 3;
        return std::array<std::array<float, 4>, 2>{
            {{start, start + end, start + length - end, start + length}, {0, uvEnd, 1 - uvEnd, 1}}};
    };
    const auto [x, u] = cuts(-bar.size.x / 2, bar.size.x * std::clamp(ratio, 0.0F, 1.0F));
    const auto [y, v] = cuts(-bar.size.y / 2, bar.size.y);
    std::array<Slice, 9> slices;
    for (std::size_t i = 0; i < slices.size(); ++i) {
        const std::size_t column = i % 3;
        const std::size_t row = i / 3;
        slices[i] = {{{x[column], y[row]}, {x[column + 1], y[row + 1]}},
                     {{u[column], v[row]}, {u[column + 1], v[row + 1]}}};
    }
    return slices;
}

} // namespace feelsmith
