#pragma once

#include "feelsmith/formats/fonts/ink.h"

namespace feelsmith {

/// Shrinks a glyph's box to its ink and moves its offsets along, so that it draws as before.
void trimToInk(const Atlas& atlas, Inks& inks, Glyph& glyph);

/// Widens each box whose edge cuts through ink until it holds that ink, and moves its offsets along. It stops
/// at other boxes.
void growToInk(Atlas& atlas, Inks& inks);

/// Gives every digit the widest one's advance, centred in it.
void evenOutDigits(std::vector<Glyph>& glyphs);

/// Drops the pairs that name an absent glyph, or that a later record overrides.
void dropUnusedKerning(Font& font);

/// Gives a glyph another code point, which its kerning pairs follow. Refuses a code that is taken.
void recode(Descriptor& descriptor, std::size_t glyph, char32_t code);

} // namespace feelsmith
