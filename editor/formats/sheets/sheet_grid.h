#pragma once

#include "feelsmith/formats/sheets/sprite_sheet.h"

namespace feelsmith {

/// How a plain picture divides into cells, in pixels.
struct SheetGrid {
    QSize cell{0, 0};
    int columns = 0;
    int rows = 0;
    int margin = 0;
    int spacing = 0;

    int count() const { return columns * rows; }
    bool isTight() const { return margin == 0 && spacing == 0; }
    bool operator==(const SheetGrid&) const = default;
};

/// Completes a grid that has its cell, whose side is 0 for all of the picture's, or else its columns and
/// rows. Where it has no gaps and does not fit, it takes those that the picture shows. Throws a Refusal.
SheetGrid fitGrid(const QImage& picture, SheetGrid given);

/// The grid that a picture seems to be drawn in, going by the gaps between its figures; else one cell.
SheetGrid guessGrid(const QImage& picture);

/// Each row is an animation, `row 1` and so on, up to its last cell with ink.
SpriteSheet cutGrid(const QImage& picture, const SheetGrid& grid);

/// Whether a filter could carry ink from one of a grid's frames into another.
bool mayBleed(const SpriteSheet& grid);

} // namespace feelsmith
