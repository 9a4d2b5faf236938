#pragma once

#include "feelsmith/review/playable.h"
#include "feelsmith/scenes/picture/picture.h"

namespace feelsmith {

/// The colours that a picture has at the points that a FlashCounter takes, drawn with no GPU. A character
/// counts as the box that it mostly fills, and a figure or a glyph as a square of its average cover.
void sampleScreen(const Picture& picture, const Playable& subject, std::vector<Colour>& points);

} // namespace feelsmith
