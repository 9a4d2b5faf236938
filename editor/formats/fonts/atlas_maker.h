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
};

/// Needs a QGuiApplication. The pages have no files until the atlas is saved. A character that the typeface
/// lacks is left out, with a remark. Throws a Refusal.
Atlas makeAtlas(const AtlasRecipe& recipe, const Progress& progress = {});

/// Cuts a picture into cells, left to right and then down, one for each character; a line break in
/// `characters` goes to the next row. Throws a Refusal.
Atlas makeGridFont(const QString& picture, QSize cell, const QString& characters);

} // namespace feelsmith
