#pragma once

#include "feelsmith/formats/fonts/ink.h"
#include "feelsmith/text/layout.h"

namespace feelsmith {

/// Text set by the core's layout. It points into the font, which must outlive it.
struct SetText {
    std::vector<PlacedGlyph> glyphs;
    QRectF bounds; ///< Around both the lines and the glyphs' boxes.
};

SetText setText(const Font& font, std::string_view text, float gap = 0);

/// Draws in atlas pixels, with the top left of the first line at the painter's origin. `atlas` is upright.
void paintText(QPainter& painter, const Atlas& atlas, Inks& inks, const SetText& text);

/// The text on a clear picture that just holds it. Throws a Refusal if that would be too large.
QImage renderSpecimen(const Atlas& atlas, std::string_view text);
/// The same for an atlas that is upright already.
QImage renderSpecimen(const Atlas& drawable, Inks& inks, std::string_view text);

} // namespace feelsmith
