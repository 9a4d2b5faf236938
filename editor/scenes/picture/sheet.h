#pragma once

#include "feelsmith/combat/look.h"

#include <optional>
#include <span>

namespace feelsmith {

/// A look's picture as the painter needs to know it.
struct SheetFacts {
    /// A row of a grid, or an animation that the file names.
    struct Row {
        std::string name;
        std::vector<PictureFrame> frames; ///< Placed about the middle of `size`.
        double rate = 0;                  ///< Frames of the mean length a second; 0 leaves that to the look.
        bool ends = false;                ///< It stays on its last frame.
    };

    std::string page;      ///< The picture that the frames lie on.
    Vec2 size;             ///< Pixels, of the frame that is as wide as the look's `size`.
    std::vector<Row> rows; ///< Empty where it cannot be drawn.
    bool isGrid = true;    ///< Its rows stand in the usual order of states.
    std::string problem;

    /// The row that the look's `rows` gives a name to, or else that has it as its own.
    std::optional<std::size_t> rowNamed(const Look& look, std::string_view name) const;
    /// The row that shows one of the states. The look's `animation` stands for the first, and for any that
    /// has no row.
    std::size_t rowOf(const Look& look, std::span<const char* const> states, std::size_t state) const;
    const PictureFrame& frameAt(const Look& look, std::size_t row, double seconds) const;
};

/// The facts of a picture whose every row has four of the look's cells, for where its own file does not
/// count.
SheetFacts anySheetFor(const Look& look);

} // namespace feelsmith
