#pragma once

#include "feelsmith/formats/fonts/atlas.h"

#include <QColor>

namespace feelsmith {

/// How to draw a typeface into an atlas. Lengths are pixels.
struct AtlasRecipe {
    QString typeface; ///< A TTF, OTF or WOFF file.
    QString characters = " +-.0123456789BKMTabcdefghijklmnopqrstuvwxyz";
    int size = 48; ///< Of the em.
    QColor top = Qt::white;
    QColor bottom =
        Qt::white; ///< The fill runs from `top`, at the height of capitals, to this at the baseline.
    double outline = 0;
    QColor outlineColour = QColor(0x1b, 0x16, 0x2b);
    QPoint shadow;
    QColor shadowColour = QColor(0x1b, 0x16, 0x2b);
    bool smooth = true;
    bool capitals = false;  ///< Draws small letters as capitals, under their own code points.
    bool evenDigits = true; ///< Gives every digit one advance, so that a counter does not jitter.
    int padding = 1;        ///< Clear space inside each box, so that filtering fades an edge.
    int spacing = 0;        ///< Added to each advance.
    int softness = 0;       ///< How far the shadow blurs.
    QString fill;           ///< A picture in place of the two colours, as high as a capital.
    QString fallback;       ///< A typeface for the characters that the first one lacks.
};

/// Notes the recipe in the font, whose glyphs stand for its characters.
void remember(Atlas& atlas, const AtlasRecipe& recipe);
/// Nothing for a font that was not made here. Its characters are the font's, but for icons.
std::optional<AtlasRecipe> recipeOf(const Atlas& atlas);

void rememberIcon(Atlas& atlas, char32_t code, const QString& picture);
/// The picture that a glyph was made from; empty if it is no icon.
QString iconOf(const Atlas& atlas, char32_t code);
void recodeIcon(Descriptor& descriptor, char32_t from, char32_t to);

/// Gives the font another file, from whose folder it then names its recipe's files.
void moveAtlas(Atlas& atlas, const QString& path);

} // namespace feelsmith
