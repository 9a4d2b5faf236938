#include "feelsmith/assets/cut_sheet.h"

#include "feelsmith/math/words.h"
#include "feelsmith/preset/paths.h"

#include <cmath>

namespace feelsmith {
namespace {

Vec2 pairOf(double x, double y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

QPointF middleOf(const SpriteSheet::Frame& frame) {
    return QRectF(QPointF(), frame.size).center();
}

/// The parameters beside an asset parameter.
class Beside {
public:
    Beside(const Preset& preset, const AssetUse& use)
        : m_values(preset.get<Group>(parentOf(use.parameter))) {}

    template <class T>
    const T& get(std::string_view key) const {
        return std::get<T>(member(m_values, key));
    }
    int whole(std::string_view key) const { return static_cast<int>(get<double>(key)); }

private:
    const Group& m_values;
};

} // namespace

bool isFlipbook(const AssetUse& use) {
    return use.kind == AssetKind::Picture && nameOf(use.parameter) == "picture";
}

Look lookOf(const Preset& preset, const AssetUse& use) {
    Look look{use.file};
    if (use.kind == AssetKind::PictureOrModel) {
        const Beside values(preset, use);
        look.cell = pairOf(values.get<Numbers>("cell")[0], values.get<Numbers>("cell")[1]);
        look.rows = values.get<std::string>("rows");
        look.pivot = values.get<std::string>("pivot") == "centre" ? Look::Pivot::Centre : Look::Pivot::Bottom;
        look.frameRate = static_cast<float>(values.get<double>("frame_rate"));
        look.margin = values.whole("margin");
        look.spacing = values.whole("spacing");
        look.animation = values.get<std::string>("animation");
        look.ownPivot = values.get<bool>("own_pivot");
    }
    return look;
}

std::string factsKeyOf(const Look& look) {
    return SheetCut::of(look).pageName() + (look.pivot == Look::Pivot::Centre ? 'c' : 'b') +
           (look.ownPivot ? 'p' : '-') + look.rows + '\n' + look.animation;
}

SheetCut SheetCut::of(const Look& look) {
    return {
        look.file,
        {.cell = QSizeF(look.cell.x, look.cell.y).toSize(), .margin = look.margin, .spacing = look.spacing}};
}

SheetCut SheetCut::of(const Preset& preset, const AssetUse& use) {
    if (!isFlipbook(use)) {
        return of(lookOf(preset, use));
    }
    const Beside values(preset, use);
    return {use.file,
            {{0, 0},
             values.whole("columns"),
             values.whole("rows"),
             values.whole("margin"),
             values.whole("spacing")},
            values.get<std::string>("animation")};
}

std::string SheetCut::pageName() const {
    std::string name = file;
    for (const int number :
         {grid.cell.width(), grid.cell.height(), grid.columns, grid.rows, grid.margin, grid.spacing}) {
        name += '\n' + std::to_string(number);
    }
    return name + '\n' + animation;
}

std::optional<SheetCut> SheetCut::ofPage(std::string_view name) {
    const std::vector<std::string_view> parts = split(name, "\n");
    if (parts.size() < 8) {
        return {};
    }
    const auto number = [&](std::size_t index) {
        return static_cast<int>(std::clamp(parseNumber(parts[index]).value_or(0), 0.0, 16384.0));
    };
    return SheetCut{std::string(parts[0]),
                    {{number(1), number(2)}, number(3), number(4), number(5), number(6)},
                    std::string(name.substr(parts[7].data() - name.data()))};
}

CutSheet::CutSheet(SheetCut cut, std::shared_ptr<const SpriteSheet> listed, const QImage& picture)
    : cut(std::move(cut)), sheet(std::move(listed)) {
    if (!sheet && picture.isNull()) {
        return;
    }
    try {
        if (!sheet) {
            grid = fitGrid(picture, this->cut.grid);
            sheet = std::make_shared<const SpriteSheet>(cutGrid(picture, *grid));
        }
        const auto found = sheet->find(this->cut.animation);
        played = found ? *found : sheet->find("").value_or(SpriteSheet::Animation());
        if (!grid || !grid->isTight() || mayBleed(*sheet)) {
            page.emplace(*sheet, played.frames);
        }
    } catch (const Refusal& refusal) {
        sheet.reset();
        problem = refusal.problems().front().message;
    }
}

std::vector<PictureFrame>
CutSheet::framesOf(const SpriteSheet::Animation& animation, QSizeF size,
                   const std::function<QPointF(const SpriteSheet::Frame&)>& pivotOf) const {
    const QSizeF whole = page ? page->size() : sheet->pictures.front().size();
    const double seconds = sheet->secondsOf(animation);
    std::vector<PictureFrame> frames;
    double end = 0;
    for (const int index : animation.frames) {
        const SpriteSheet::Frame& frame = sheet->frames[index];
        const QRectF box = page ? page->slotOf(index).box : frame.box;
        const QRectF place(frame.offset - (page ? page->slotOf(index).inset : QPoint()) - pivotOf(frame),
                           box.size());
        end += seconds > 0 ? frame.seconds / seconds * static_cast<double>(animation.frames.size()) : 1;
        frames.push_back({{pairOf(box.left() / whole.width(), box.top() / whole.height()),
                           pairOf(box.right() / whole.width(), box.bottom() / whole.height())},
                          {pairOf(place.left() / size.width(), 0 - place.bottom() / size.height()),
                           pairOf(place.right() / size.width(), 0 - place.top() / size.height())},
                          static_cast<float>(end)});
    }
    return frames;
}

std::optional<Strip> CutSheet::stripFor(std::string_view entry) const {
    const bool isGrid = grid && grid->isTight() && played.name.empty();
    if (!sheet || (isGrid && !page)) {
        return {};
    }
    const QSize size = sheet->sizeOf(played);
    const QSize told = isGrid ? sheet->pictures.front().size() : size;
    return Strip{
        std::string(entry), page ? cut.pageName() : cut.file, pairOf(told.width(), told.height()),
        framesOf(played, size,
                 [](const SpriteSheet::Frame& frame) { return frame.pivot.value_or(middleOf(frame)); }),
        isGrid};
}

SheetFacts CutSheet::factsFor(const Look& look) const {
    SheetFacts facts{
        .page = page ? cut.pageName() : cut.file, .isGrid = grid.has_value(), .problem = problem};
    if (!sheet) {
        return facts;
    }
    std::vector<SpriteSheet::Animation> animations =
        sheet->animations.empty() ? std::vector{played} : sheet->animations;
    for (const SpriteSheet::Animation& animation : animations) {
        facts.rows.push_back({animation.name});
    }
    if (const auto frame = facts.rowNamed(look, look.animation) || look.animation.empty()
                               ? std::nullopt
                               : sheet->find(look.animation)) {
        facts.rows.push_back({look.animation});
        animations.push_back(*frame);
    }
    const QSize size = sheet->sizeOf(animations[facts.rowOf(look, std::array{"idle"}, 0)]);
    facts.size = pairOf(size.width(), size.height());
    const bool stands = look.pivot == Look::Pivot::Bottom;
    const auto pivotOf = [&](const SpriteSheet::Frame& frame) {
        const QPointF usual =
            stands ? QPointF(frame.size.width() / 2.0, frame.size.height()) : middleOf(frame);
        // The painter lifts what stands by half of its size.
        return (look.ownPivot ? frame.pivot.value_or(usual) : usual) -
               QPointF(0, stands ? size.height() / 2.0 : 0);
    };
    for (std::size_t row = 0; row < animations.size(); ++row) {
        const SpriteSheet::Animation& animation = animations[row];
        const double seconds = sheet->secondsOf(animation);
        facts.rows[row].frames = framesOf(animation, size, pivotOf);
        facts.rows[row].rate = seconds > 0 ? static_cast<double>(animation.frames.size()) / seconds : 0;
        facts.rows[row].ends = animation.ends;
    }
    return facts;
}

} // namespace feelsmith
