#pragma once

#include "feelsmith/formats/fonts/atlas.h"

namespace feelsmith {

/// A page as plain straight-alpha ARGB32, whether its file holds colours, grey, a distance field or packed
/// channels. Plain masks become white, so that they can be tinted. Null for a page that is missing.
QImage drawablePage(const Atlas& atlas, int page, int channel = kAllChannels);

constexpr int kInkAlpha = 64; ///< Fainter pixels are the fringe of a shadow or glow, which boxes often trim.

/// One channel of a picture (1 blue, 2 green, 4 red, 8 alpha), as the opacity of white.
QImage channelOf(const QImage& picture, int channel);

/// Whether the pages hold distances and not coverage: by the descriptor's word, or else by their look.
bool isDistanceField(const Atlas& atlas);

/// The smallest rectangle around all within `area` of a drawable page that has at least this opacity; it may
/// be empty.
QRect inkBounds(const QImage& page, QRect area, int alpha = 1);

/// Keeps the drawable pages of an atlas, making each when it is first needed.
class Inks {
public:
    const QImage& page(const Atlas& atlas, int page, int channel);
    /// The page that a glyph is drawn from.
    const QImage& of(const Atlas& atlas, const Glyph& glyph) {
        return page(atlas, glyph.page, glyph.channel);
    }

private:
    std::map<std::pair<qint64, int>, QImage> m_images; ///< By the source picture's cache key, and channel.
};

} // namespace feelsmith
