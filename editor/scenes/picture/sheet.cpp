#include "feelsmith/scenes/picture/sheet.h"

#include "feelsmith/effects/kinds/flipbook.h"
#include "feelsmith/math/words.h"

namespace feelsmith {

std::optional<std::size_t> SheetFacts::rowNamed(const Look& look, std::string_view name) const {
    const std::string wanted = lowercase(trim(name));
    const std::string listed = lowercase(look.rows);
    const std::vector<std::string_view> names = split(listed, ",;");
    std::size_t row = std::ranges::find(names, wanted, trim) - names.begin();
    if (row >= std::min(names.size(), rows.size())) {
        row = std::ranges::find(rows, trim(name), &Row::name) - rows.begin();
    }
    if (row == rows.size()) {
        row = std::ranges::find(rows, wanted, [](const Row& each) { return lowercase(trim(each.name)); }) -
              rows.begin();
    }
    return !wanted.empty() && row < rows.size() ? std::optional(row) : std::nullopt;
}

std::size_t SheetFacts::rowOf(const Look& look, std::span<const char* const> states,
                              std::size_t state) const {
    const std::optional<std::size_t> atRest =
        look.animation.empty() ? std::nullopt : rowNamed(look, look.animation);
    if (atRest && state == 0) {
        return *atRest;
    }
    if (isGrid && trim(look.rows).empty()) {
        return state < rows.size() ? state : atRest.value_or(0);
    }
    if (const auto own = rowNamed(look, states[state]); own || atRest) {
        return own ? *own : *atRest;
    }
    return isGrid ? 0 : rowNamed(look, "idle").value_or(0);
}

const PictureFrame& SheetFacts::frameAt(const Look& look, std::size_t row, double seconds) const {
    const Row& own = rows[row];
    const double passed = seconds * (own.rate > 0 ? own.rate : look.frameRate) + 1e-4;
    return own.ends && passed >= static_cast<double>(own.frames.size()) ? own.frames.back()
                                                                        : frameAfter(own.frames, passed);
}

SheetFacts anySheetFor(const Look& look) {
    const Vec2 cell = look.cell;
    const Vec2 share{cell.x > 0 ? 0.25F : 1, cell.y > 0 ? 0.125F : 1};
    SheetFacts facts{look.file, {cell.x > 0 ? cell.x : 64, cell.y > 0 ? cell.y : 64}};
    facts.rows.resize(cell != Vec2{std::floor(cell.x), std::floor(cell.y)} ? 0 : (cell.y > 0 ? 8 : 1));
    for (std::size_t row = 0; row < facts.rows.size(); ++row) {
        for (const float column : {0.0F, 1.0F, 2.0F, 3.0F}) {
            const Vec2 low = Vec2{column, static_cast<float>(row)} * share;
            facts.rows[row].frames.push_back({{low, low + share}, Rect::around({}, {1, 1}), column + 1});
        }
    }
    return facts;
}

} // namespace feelsmith
