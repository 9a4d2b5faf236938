#include "feelsmith/assets/animation_names.h"

#include "feelsmith/assets/cut_sheet.h"
#include "feelsmith/formats/models/model_data.h"
#include "feelsmith/math/words.h"

#include <set>

namespace feelsmith {

std::vector<std::string> animationsOf(const Look& look, AssetLibrary& library) {
    std::vector<std::string> names;
    if (const auto model = library.model(look.file)) {
        std::ranges::transform(model->animations, std::back_inserter(names), &ModelData::Animation::name);
    } else if (const auto cut = library.cut(SheetCut::of(look)); cut->sheet) {
        const std::vector<std::string_view> rows = split(look.rows, ",;");
        for (std::size_t row = 0; row < cut->sheet->animations.size(); ++row) {
            if (row < rows.size() && !trim(rows[row]).empty()) {
                names.emplace_back(trim(rows[row]));
            }
            if (!cut->grid) {
                names.push_back(cut->sheet->animations[row].name);
            }
        }
    }
    return names;
}

std::vector<std::string> animationsOf(const Preset& preset, AssetLibrary& library) {
    std::set<std::string> names;
    for (const AssetUse& use : assetUses(preset)) {
        if (use.kind == AssetKind::PictureOrModel) {
            std::ranges::move(animationsOf(lookOf(preset, use), library), std::inserter(names, names.end()));
        }
    }
    return {names.begin(), names.end()};
}

bool hasAnimation(std::span<const std::string> names, std::string_view name) {
    const QString wanted = '|' + QString::fromStdString(std::string(trim(name)));
    return std::ranges::any_of(names, [&](const std::string& each) {
        return QString::fromStdString('|' + std::string(trim(each))).endsWith(wanted, Qt::CaseInsensitive);
    });
}

std::string lackOfAnimation(std::span<const std::string> names, std::string_view name) {
    constexpr std::size_t kMostListed = 40;
    std::string listed;
    for (const std::string& each : names.first(std::min(names.size(), kMostListed))) {
        listed += (listed.empty() ? "" : ", ") + quote(each);
    }
    return "it has no animation " + quote(name) + "; it has " + (names.empty() ? "none" : listed) +
           (names.size() > kMostListed ? " and more" : "");
}

} // namespace feelsmith
