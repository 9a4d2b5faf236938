#include "feelsmith/effects/kinds/flipbook.h"

#include "feelsmith/effects/kind.h"

namespace feelsmith {

const PictureFrame& frameAfter(std::span<const PictureFrame> frames, double passed) {
    const auto count = static_cast<double>(frames.size());
    const double within = passed - std::floor(passed / count) * count;
    return *std::ranges::upper_bound(frames.begin(), frames.end() - 1, within, std::less<>(),
                                     &PictureFrame::end);
}

std::array<Vec2, 4> cornersOf(const PictureFrame& frame, Vec2 pivot, Vec2 size, Vec2 along) {
    const Vec2 shift = frame.place.centre();
    return cornersOf(shift == Vec2() ? pivot : pivot + turned(shift * size, along), size * frame.place.size(),
                     along);
}

Vec2 Flipbook::sizeAt(float width) const {
    const bool grid = picture.isGrid;
    return {width, width * picture.size.y * static_cast<float>(grid ? columns : 1) /
                       (picture.size.x * static_cast<float>(grid ? rows : 1))};
}

PictureFrame Flipbook::frameAt(float age, float fraction, std::uint32_t first, bool forHash) const {
    const std::span frames = picture.frames;
    const auto count = static_cast<std::uint32_t>(picture.isGrid ? columns * rows : std::ssize(frames));
    const float passed =
        frameRate > 0 ? age * frameRate + 1e-4F : std::min(fraction, 0.9999F) * static_cast<float>(count);
    if (frames.size() == count && !(picture.isGrid && forHash)) {
        return frameAfter(frames, passed + (first % count > 0 ? frames[first % count - 1].end : 0));
    }
    const std::div_t cell =
        std::div(static_cast<int>((static_cast<std::uint32_t>(passed) + first % count) % count), columns);
    const Vec2 share{1 / static_cast<float>(columns), 1 / static_cast<float>(rows)};
    const Vec2 low = Vec2{static_cast<float>(cell.rem), static_cast<float>(cell.quot)} * share;
    // Smoothing would blend in the edge of the next frame.
    const Vec2 inset = Vec2{1 / picture.size.x, 1 / picture.size.y} * (sharp || count == 1 ? 0.01F : 0.5F);
    return {{low + inset, low + share - inset}, Rect::around({}, {1, 1})};
}

void declare(Fields<Flipbook>& fields) {
    fields.since(3);
    fields.asset(&Flipbook::picture, "picture", AssetKind::Picture,
                 "Your own picture, a sprite sheet or its JSON, or numbered pictures (smoke_#.png).");
    fields.number(&Flipbook::columns, "columns", 1, count("frames", {1, 256}, 16), "Frames across the sheet.")
        .when("picture");
    fields.number(&Flipbook::rows, "rows", 1, count("frames", {1, 256}, 16), "Frames down the sheet.")
        .when("picture");
    fields.since(5);
    fields.number(&Flipbook::margin, "margin", 0, pixels(0, 16), "Empty border around the sheet's frames.")
        .when("picture");
    fields.number(&Flipbook::spacing, "spacing", 0, pixels(0, 16), "Gap between the sheet's frames.")
        .when("picture");
    fields
        .text(&Flipbook::animation, "animation", 256,
              "The sheet's animation, or its one frame, to show; empty plays all its frames.")
        .when("picture");
    fields.since(3);
    fields
        .number(&Flipbook::frameRate, "frame_rate", 0, {"Hz", {0, 240}, {0, 60}},
                "Frames a second, going round; at 0 they play once over a life. Frames that have times keep "
                "their proportions.")
        .when("picture");
    fields.flag(&Flipbook::sharp, "sharp", false, "Keep pixels sharp in place of smoothing them.")
        .when("picture");
}

} // namespace feelsmith
