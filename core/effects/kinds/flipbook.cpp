#include "feelsmith/effects/kinds/flipbook.h"

#include "feelsmith/effects/kind.h"

namespace feelsmith {

Rect Flipbook::frameAt(float age, float fraction, std::uint32_t first) const {
    const auto count = static_cast<std::uint32_t>(columns * rows);
    const float passed =
        frameRate > 0 ? age * frameRate + 1e-4F : std::min(fraction, 0.9999F) * static_cast<float>(count);
    const std::div_t cell =
        std::div(static_cast<int>((static_cast<std::uint32_t>(passed) + first % count) % count), columns);
    const Vec2 share{1 / static_cast<float>(columns), 1 / static_cast<float>(rows)};
    const Vec2 low = Vec2{static_cast<float>(cell.rem), static_cast<float>(cell.quot)} * share;
    // Smoothing would blend in the edge of the next frame.
    const Vec2 inset = Vec2{1 / picture.size.x, 1 / picture.size.y} * (sharp || count == 1 ? 0.01F : 0.5F);
    return {low + inset, low + share - inset};
}

void declare(Fields<Flipbook>& fields) {
    fields.since(3);
    fields.asset(&Flipbook::picture, "picture", AssetKind::Picture,
                 "Your own picture, or a sheet of frames.");
    fields.number(&Flipbook::columns, "columns", 1, count("frames", {1, 256}, 16), "Frames across the sheet.")
        .when("picture");
    fields.number(&Flipbook::rows, "rows", 1, count("frames", {1, 256}, 16), "Frames down the sheet.")
        .when("picture");
    fields
        .number(&Flipbook::frameRate, "frame_rate", 0, {"Hz", {0, 240}, {0, 60}},
                "Frames a second, going round; at 0 they play once over a life.")
        .when("picture");
    fields.flag(&Flipbook::sharp, "sharp", false, "Keep pixels sharp in place of smoothing them.")
        .when("picture");
}

} // namespace feelsmith
