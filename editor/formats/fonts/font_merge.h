#pragma once

#include "feelsmith/formats/fonts/atlas.h"

namespace feelsmith {

struct MergedFont {
    Atlas atlas;           ///< It has the winner's side of each conflict.
    QStringList conflicts; ///< For people: `"7" (U+0037)`, `the line height`.
};

/// Joins two sets of edits to a font, glyph by glyph and pair by pair. A glyph's box and offsets are one
/// value, since each is measured from the others, and its advance is another.
MergedFont mergeFonts(const Descriptor& base, const Atlas& ours, const Atlas& theirs,
                      bool theirsWins = false);

} // namespace feelsmith
