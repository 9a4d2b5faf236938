#pragma once

#include "feelsmith/math/rect.h"
#include "feelsmith/schema/entry.h"

#include <algorithm>
#include <span>

/// The round shapes that the runtime supplies, as UV rectangles of `kShapesTexture`. All are white.
namespace feelsmith::shapes {

constexpr float kMargin = 0.125F; ///< Of a shape's shorter side, all round.

/// A shape's UV rectangle has a clear margin, so that its edge is smooth. This is the size of the quad that
/// shows the shape itself at `size`.
inline Vec2 withMargin(Vec2 size) {
    const float margin = 2 * kMargin * std::min(std::abs(size.x), std::abs(size.y));
    return size + Vec2{std::copysign(margin, size.x), std::copysign(margin, size.y)};
}

Rect disc();
Rect chip(); ///< A square with soft corners.
Rect glow(); ///< A disc that fades towards its edge.
Rect star(); ///< With four points.
/// A band, soft along its top and bottom, that may be stretched sideways without end.
Rect band();
/// Its line is `thickness` of its width, up to a half.
Rect ring(float thickness);
/// A bar with round ends, for a quad of about this size.
Rect capsule(Vec2 size);
/// A shaded plate with no margin, whose middle third can stretch either way.
Rect plate();

/// Straight-alpha RGBA, row by row from the top.
struct Pixels {
    int width = 0;
    int height = 0;
    std::span<const std::uint8_t> bytes;
};

/// They last as long as the program.
Pixels pixelsOf(BuiltInTexture texture);

} // namespace feelsmith::shapes
