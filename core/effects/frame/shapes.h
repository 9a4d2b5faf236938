#pragma once

#include "feelsmith/math/rect.h"
#include "feelsmith/schema/entry.h"

#include <span>

/// The round shapes that the runtime supplies, as UV rectangles of `kShapesTexture`. All are white.
namespace feelsmith::shapes {

/// A shape's UV rectangle has a clear margin, so that its edge is smooth. This is the size of the quad that
/// shows the shape itself at `size`.
Vec2 withMargin(Vec2 size);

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
