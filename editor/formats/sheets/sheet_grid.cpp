#include "feelsmith/formats/sheets/sheet_grid.h"

#include "feelsmith/schema/problem.h"

#include <algorithm>
#include <array>
#include <functional>

namespace feelsmith {
namespace {

constexpr int kSmallest = 8;   // Of a cell that is guessed.
constexpr int kWidestGap = 16; // Of a margin or spacing that is.

const QRgb* rowOf(const QImage& picture, int y) {
    return reinterpret_cast<const QRgb*>(picture.constScanLine(y));
}

bool hasInkIn(const QImage& picture, QRect box) {
    for (int y = box.top(); y <= box.bottom(); ++y) {
        const QRgb* row = rowOf(picture, y) + box.left();
        if (std::any_of(row, row + box.width(), [](QRgb pixel) { return qAlpha(pixel) > 0; })) {
            return true;
        }
    }
    return false;
}

/// A picture's columns, or its rows.
class Lines {
public:
    Lines(const QImage& picture, bool columns)
        : m_picture(picture), m_columns(columns), m_blank(size(), -1) {}

    int size() const { return m_columns ? m_picture.width() : m_picture.height(); }
    int length() const { return m_columns ? m_picture.height() : m_picture.width(); }

    /// How many pixels of a line differ from the line before it.
    int changesAt(int line) const {
        int changes = 0;
        for (int along = 0; along < length(); ++along) {
            changes += pixel(line, along) != pixel(line - 1, along) ? 1 : 0;
        }
        return changes;
    }

    /// Whether any line differs from another. Where none does, any would pass for a gap.
    bool varies() const {
        int line = 1;
        while (line < size() && changesAt(line) == 0) {
            ++line;
        }
        return line < size();
    }

    /// Whether it is clear, or all of one colour.
    bool isBlank(int line) const {
        if (m_blank[line] < 0) {
            int along = 1;
            while (along < length() && pixel(line, along) == pixel(line, 0)) {
                ++along;
            }
            m_blank[line] = along == length() ? 1 : 0;
        }
        return m_blank[line] == 1;
    }

    /// How many such cells fill it, or 0. Their gaps must be clear; where `lenient`, they may be of one
    /// colour or repeat the cells' edges. `trailing` is a gap after the last cell too.
    int countOf(int cell, const SheetGrid& gaps, bool trailing, bool lenient) const {
        const int pitch = cell + gaps.spacing;
        const int room = size() - 2 * gaps.margin + (trailing ? 0 : gaps.spacing);
        if (cell < 1 || room < pitch || room % pitch != 0) {
            return 0;
        }
        const int count = room / pitch;
        std::optional<QRgb> colour = lenient ? std::nullopt : std::optional<QRgb>(0);
        bool blank = true;
        bool repeated = lenient;
        for (int gap = 0; gap <= count && (blank || repeated); ++gap) {
            const int from = gap == 0 ? 0 : gaps.margin + gap * pitch - gaps.spacing;
            const int to = gap == count ? size() : gaps.margin + gap * pitch;
            for (int line = from; line < to; ++line) {
                colour = colour.value_or(pixel(line, 0));
                blank = blank && isBlank(line) && pixel(line, 0) == *colour;
                const bool early = gap == count || (gap > 0 && line - from < to - line - 1);
                repeated = repeated && changesAt(early ? line : line + 1) == 0;
            }
        }
        return blank || repeated ? count : 0;
    }

private:
    QRgb pixel(int line, int along) const {
        const QRgb value = m_columns ? rowOf(m_picture, along)[line] : rowOf(m_picture, line)[along];
        return qAlpha(value) > 0 ? value : 0;
    }

    const QImage& m_picture;
    bool m_columns;
    mutable std::vector<int> m_blank; ///< −1 until it is asked.
};

/// Calls `visit` with each margin and spacing, the narrowest first, until it returns true.
bool anyGaps(const std::function<bool(SheetGrid)>& visit) {
    for (int sum = 1; sum <= 2 * kWidestGap; ++sum) {
        for (int margin = std::max(sum - kWidestGap, 0); margin <= std::min(sum, kWidestGap); ++margin) {
            if (visit({.margin = margin, .spacing = sum - margin})) {
                return true;
            }
        }
    }
    return false;
}

/// Cells that leave pixels over, with no gaps, share them out.
QRect boxOf(const QImage& picture, const SheetGrid& grid, int column, int row) {
    const QPoint corner =
        grid.isTight() ? QPoint(column * picture.width() / grid.columns, row * picture.height() / grid.rows)
                       : QPoint(grid.margin + column * (grid.cell.width() + grid.spacing),
                                grid.margin + row * (grid.cell.height() + grid.spacing));
    return {corner, grid.cell};
}

/// Fills in the cell or the counts, from the other and the gaps. Pixels may be left over.
SheetGrid completed(QSize picture, SheetGrid grid) {
    const auto fit = [&](int whole, int& cell, int& count) {
        const int room = whole - 2 * grid.margin + grid.spacing;
        if (count > 0) {
            const bool trailing = room % count != 0 && (room - grid.spacing) % count == 0;
            cell = (room - (trailing ? grid.spacing : 0)) / count - grid.spacing;
        } else {
            cell = cell > 0 ? cell : std::max(room - grid.spacing, 1);
            count = (room + grid.margin) / (cell + grid.spacing);
        }
    };
    fit(picture.width(), grid.cell.rwidth(), grid.columns);
    fit(picture.height(), grid.cell.rheight(), grid.rows);
    return grid;
}

/// The given grid with the gaps that the picture shows, if it shows any that fit.
std::optional<SheetGrid> withGapsFound(const QImage& picture, const SheetGrid& given) {
    const Lines columns(picture, true);
    const Lines rows(picture, false);
    if (!columns.varies() && !rows.varies()) {
        return {};
    }
    SheetGrid grid;
    const auto fits = [&](const Lines& lines, int cell, int count, bool trailing, bool lenient) {
        return std::max(grid.margin, grid.spacing) <= cell / 2 &&
               (lines.countOf(cell, grid, false, lenient) == count ||
                (trailing && lines.countOf(cell, grid, true, lenient) == count));
    };
    // Counts fit any picture, so only ink that fills the first cell from side to side speaks for gaps.
    const auto isLikely = [&] {
        const QRect first = boxOf(picture, grid, 0, 0);
        const QSize line = grid.columns > 1 ? QSize(1, first.height()) : QSize(first.width(), 1);
        const QPoint last = grid.columns > 1 ? first.topRight() : first.bottomLeft();
        return given.count() == 0 ||
               (hasInkIn(picture, {first.topLeft(), line}) && hasInkIn(picture, {last, line}));
    };
    for (int round = 0; round < 8; ++round) { // From the likeliest kind of grid.
        const bool lenient = round >= 4;
        const bool square = round % 4 < 2;
        const bool trailing = round % 2 == 1;
        const auto isIt = [&](SheetGrid gaps) {
            grid =
                completed(picture.size(), {given.cell, given.columns, given.rows, gaps.margin, gaps.spacing});
            return grid.count() > 1 && grid.columns > 0 &&
                   (!square || grid.cell.width() == grid.cell.height()) &&
                   fits(columns, grid.cell.width(), grid.columns, trailing, lenient) &&
                   fits(rows, grid.cell.height(), grid.rows, trailing, lenient) && isLikely();
        };
        if (anyGaps(isIt)) {
            return grid;
        }
    }
    return {};
}

/// Whether a grid of such cells cuts through no figure, and leaves the first cell and a neighbour with ink.
bool dividesCleanly(const QImage& sheet, QSize cell) {
    const auto ink = [&](int x, int y) { return qAlpha(sheet.pixel(x, y)) > 32; };
    const int columns = sheet.width() / cell.width();
    const int rows = sheet.height() / cell.height();
    // A blade may touch the next frame here and there.
    int cutsLeft = (columns * rows - 1) * std::min(cell.width(), cell.height()) / 20;
    for (int x = cell.width(); x < sheet.width() && cutsLeft >= 0; x += cell.width()) {
        for (int y = 0; y < sheet.height(); ++y) {
            cutsLeft -= ink(x - 1, y) && ink(x, y) ? 1 : 0;
        }
    }
    for (int y = cell.height(); y < sheet.height() && cutsLeft >= 0; y += cell.height()) {
        for (int x = 0; x < sheet.width(); ++x) {
            cutsLeft -= ink(x, y - 1) && ink(x, y) ? 1 : 0;
        }
    }
    const auto hasInk = [&](int column, int row) {
        for (int pixel = 0; column < columns && row < rows && pixel < cell.width() * cell.height(); ++pixel) {
            if (ink(column * cell.width() + pixel % cell.width(),
                    row * cell.height() + pixel / cell.width())) {
                return true;
            }
        }
        return false;
    };
    return cutsLeft >= 0 && hasInk(0, 0) && (hasInk(1, 0) || hasInk(0, 1));
}

QSize guessCell(const QImage& picture) {
    std::vector<QSize> cells;
    for (int width = kSmallest; width <= picture.width(); ++width) {
        for (int height = std::max(kSmallest, width / 2);
             picture.width() % width == 0 && height <= std::min(2 * width, picture.height()); ++height) {
            if (picture.height() % height == 0) {
                cells.emplace_back(width, height);
            }
        }
    }
    // The smallest, and a square before an oblong that is not much smaller.
    std::ranges::stable_sort(cells, {}, [](QSize cell) {
        return cell.width() * cell.height() * (cell.width() == cell.height() ? 2 : 3);
    });
    const auto found = std::ranges::find_if(cells, [&](QSize cell) { return dividesCleanly(picture, cell); });
    return found != cells.end() ? *found : picture.size();
}

/// Whether most of its cells have ink, and with `toTheEdges`, whether the first one's fills its corners.
bool isFilled(const QImage& picture, const SheetGrid& grid, bool toTheEdges) {
    int inked = 0;
    for (int index = 0; index < grid.count(); ++index) {
        inked += hasInkIn(picture, boxOf(picture, grid, index % grid.columns, index / grid.columns)) ? 1 : 0;
    }
    const QRect first = boxOf(picture, grid, 0, 0);
    return 2 * inked > grid.count() && (!toTheEdges || (qAlpha(picture.pixel(first.topLeft())) > 0 &&
                                                        qAlpha(picture.pixel(first.bottomRight())) > 0));
}

/// A grid with clear gaps, where that has more cells than the best without, or the same ones as whole tiles.
SheetGrid withGapsGuessed(const QImage& picture, const SheetGrid& tight) {
    const std::array axes{Lines(picture, true), Lines(picture, false)};
    SheetGrid best = tight;
    anyGaps([&](SheetGrid gaps) {
        std::array<std::vector<std::pair<int, int>>, 2> fits; // Sides of cells, with their counts.
        for (std::size_t axis = 0; axis < 2; ++axis) {
            const Lines& lines = axes[axis];
            const int room = lines.size() - 2 * gaps.margin + gaps.spacing;
            for (int count = 1;
                 count <= 256 &&
                 room / count - gaps.spacing >= std::max(kSmallest, 2 * std::max(gaps.margin, gaps.spacing));
                 ++count) {
                if (const int cell = room / count - gaps.spacing;
                    room % count == 0 && lines.countOf(cell, gaps, false, false) > 0) {
                    fits[axis].emplace_back(cell, count);
                }
            }
        }
        for (const auto& [width, columns] : fits[0]) {
            for (const auto& [height, rows] : fits[1]) {
                const SheetGrid grid{{width, height}, columns, rows, gaps.margin, gaps.spacing};
                const bool more = grid.count() > best.count() && grid.count() >= 2 * tight.count();
                if (gaps.spacing > 0 && width <= 2 * height && height <= 2 * width && grid.count() > 1 &&
                    (more || grid.count() == best.count()) && isFilled(picture, grid, !more)) {
                    best = grid;
                }
            }
        }
        return false;
    });
    return best;
}

/// Whether it is a row of squares that touch, with a plain seam between each two.
bool hasSeams(const QImage& picture) {
    const int side = picture.height();
    const Lines columns(picture, true);
    bool seams = side >= kSmallest && picture.width() % side == 0 && picture.width() >= 3 * side;
    for (int x = side; seams && x < picture.width(); x += side) {
        seams =
            columns.changesAt(x) > side / 2 + std::max(columns.changesAt(x - 1), columns.changesAt(x + 1));
    }
    return seams;
}

} // namespace

SheetGrid fitGrid(const QImage& picture, SheetGrid given) {
    const SheetGrid grid = completed(picture.size(), given);
    const bool fits = !grid.cell.isEmpty() && grid.columns > 0 && grid.rows > 0 &&
                      picture.rect().contains(boxOf(picture, grid, grid.columns - 1, grid.rows - 1));
    const bool exact =
        QSize(grid.cell.width() * grid.columns, grid.cell.height() * grid.rows) == picture.size();
    if (const auto spaced = given.isTight() && !exact ? withGapsFound(picture, given) : std::nullopt) {
        return *spaced;
    }
    if (fits && (exact || !given.isTight() || given.count() > 0)) {
        return grid;
    }
    const auto text = [](QSize size) {
        return std::to_string(size.width()) + " × " + std::to_string(size.height());
    };
    throw Refusal(
        "",
        "a sheet of " + text(picture.size()) + " px does not divide into " +
            (given.count() > 0
                 ? text({given.columns, given.rows}) + " frames; correct those, or the margin and spacing"
                 : "cells of " + text(grid.cell) +
                       "; correct the cell size, margin or spacing, or set the cell to 0 for one picture"));
}

SheetGrid guessGrid(const QImage& picture) {
    if (picture.isNull()) {
        return {{0, 0}, 1, 1};
    }
    const SheetGrid best = withGapsGuessed(picture, completed(picture.size(), {guessCell(picture)}));
    return best.count() == 1 && hasSeams(picture)
               ? completed(picture.size(), {{picture.height(), picture.height()}})
               : best;
}

SpriteSheet cutGrid(const QImage& picture, const SheetGrid& grid) {
    requireFrameCount(grid.count());
    SpriteSheet sheet{.pictures = {picture}};
    for (int row = 0; row < grid.rows; ++row) {
        SpriteSheet::Animation& strip =
            sheet.animations.emplace_back(SpriteSheet::Animation{"row " + std::to_string(row + 1)});
        for (int column = 0; column < grid.columns; ++column) {
            strip.frames.push_back(static_cast<int>(sheet.frames.size()));
            sheet.frames.push_back({.name = "frame " + std::to_string(sheet.frames.size() + 1),
                                    .box = boxOf(picture, grid, column, row),
                                    .size = grid.cell});
        }
        while (strip.frames.size() > 1 && !hasInkIn(picture, sheet.frames[strip.frames.back()].box)) {
            strip.frames.pop_back();
        }
    }
    return sheet;
}

bool mayBleed(const SpriteSheet& grid) {
    const QImage& picture = grid.pictures.front();
    return std::ranges::any_of(grid.frames, [&](const SpriteSheet::Frame& frame) {
        // Ink that lies further from the frame shows only once the frame is a few pixels wide.
        const QRect box = frame.box;
        const int reach = std::max(std::max(box.width(), box.height()) / 16, 2);
        const QRect around = box.adjusted(-reach, -reach, reach, reach);
        const std::array sides{QRect(around.topLeft(), QSize(around.width(), reach)),
                               QRect(around.topLeft(), QSize(reach, around.height())),
                               QRect(around.left(), box.bottom() + 1, around.width(), reach),
                               QRect(box.right() + 1, around.top(), reach, around.height())};
        return std::ranges::any_of(sides,
                                   [&](QRect side) { return hasInkIn(picture, side & picture.rect()); });
    });
}

} // namespace feelsmith
