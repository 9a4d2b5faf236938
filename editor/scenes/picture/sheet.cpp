#include "feelsmith/scenes/picture/sheet.h"

#include "feelsmith/math/words.h"

namespace feelsmith {

Vec2 cellOf(const Look& look, Vec2 pictureSize) {
    return {look.cell.x > 0 ? look.cell.x : pictureSize.x, look.cell.y > 0 ? look.cell.y : pictureSize.y};
}

std::optional<std::string> sheetProblem(const Look& look, Vec2 pictureSize) {
    const Vec2 cell = cellOf(look, pictureSize);
    const auto divides = [](float part, float whole) {
        return part == std::floor(part) && std::fmod(whole, part) == 0;
    };
    if (divides(cell.x, pictureSize.x) && divides(cell.y, pictureSize.y)) {
        return {};
    }
    const auto text = [](Vec2 size) { return numberText(widen(size.x)) + " × " + numberText(widen(size.y)); };
    return "a sheet of " + text(pictureSize) + " px does not divide into cells of " + text(cell) +
           "; correct the cell size, or set it to 0 for one picture";
}

std::optional<std::size_t> rowNamed(const Look& look, std::string_view name, std::size_t rowCount) {
    const std::string rows = lowercase(look.rows);
    const std::vector<std::string_view> names = split(rows, ",;");
    const std::size_t row = std::ranges::find(names, lowercase(trim(name)), trim) - names.begin();
    return row < std::min(names.size(), rowCount) ? std::optional(row) : std::nullopt;
}

std::size_t rowOf(const Look& look, std::span<const char* const> states, std::size_t state,
                  std::size_t rowCount) {
    return trim(look.rows).empty() ? (state < rowCount ? state : 0)
                                   : rowNamed(look, states[state], rowCount).value_or(0);
}

} // namespace feelsmith
