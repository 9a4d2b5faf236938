#include "feelsmith/document/editing/own_art.h"

#include "feelsmith/assets/asset_library.h"
#include "feelsmith/assets/asset_paths.h"
#include "feelsmith/document/editing/steps.h"

namespace feelsmith {
namespace {

constexpr int kPixelArt = 64; // Frames up to this wide are taken to be meant sharp.

/// What goes with a sheet that lists its own frames.
std::vector<Edit> editsForSheet(const Preset& preset, const std::string& owner, const SpriteSheet& sheet) {
    const bool isLook = nameOf(owner) == "look";
    const SpriteSheet::Animation played = !isLook && !sheet.animations.empty()
                                              ? sheet.animations.front()
                                              : sheet.find("").value_or(SpriteSheet::Animation());
    std::vector<Edit> edits{{owner + ".animation", played.name},
                            {owner + ".sharp", sheet.sizeOf(played).width() <= kPixelArt}};
    if (isLook) {
        // A packer gives every frame its middle unless it is told otherwise, and a figure would sink to its
        // waist.
        const auto isChosen = [](const SpriteSheet::Frame& frame) {
            return frame.pivot && *frame.pivot != QRectF(QPointF(), frame.size).center();
        };
        edits.push_back(
            {owner + ".own_pivot", !sheet.hasPivots() || std::ranges::any_of(sheet.frames, isChosen)});
        edits.push_back({owner + ".rows", std::string()});
    }
    std::ranges::move(timingEdits(preset, owner, sheet, played), std::back_inserter(edits));
    return edits;
}

bool isOwn(const std::string& file, const AssetLibrary& library) {
    return !file.empty() && !isShipped(library.absolutePath(file));
}

} // namespace

std::vector<Edit> gridEdits(const std::string& owner, const SheetGrid& grid) {
    std::vector<Edit> edits{{owner + ".margin", 1.0 * grid.margin}, {owner + ".spacing", 1.0 * grid.spacing}};
    if (nameOf(owner) == "look") {
        const QSizeF cell = grid.count() > 1 ? grid.cell : QSize(0, 0);
        edits.push_back({owner + ".cell", Numbers{cell.width(), cell.height()}});
    } else {
        const double most = fieldAt(owner + ".columns").quantity.limits.max;
        edits.push_back({owner + ".columns", std::min<double>(grid.columns, most)});
        edits.push_back({owner + ".rows", std::min<double>(grid.rows, most)});
    }
    return edits;
}

std::vector<Edit> timingEdits(const Preset& preset, const std::string& owner, const SpriteSheet& sheet,
                              const SpriteSheet::Animation& animation) {
    const double seconds = sheet.secondsOf(animation);
    if (seconds == 0 || animation.frames.size() == 1 || nameOf(owner) == "look") {
        return {};
    }
    const bool playsOnce = parentOf(owner) == "emitters" && preset.get<double>(owner + ".frame_rate") == 0 &&
                           preset.get<double>(owner + ".count") == 1;
    const std::string path = owner + (playsOnce ? ".lifetime" : ".frame_rate");
    const double value = playsOnce ? seconds : static_cast<double>(animation.frames.size()) / seconds;
    const Range limits = fieldAt(path).quantity.limits;
    if (!playsOnce &&
        preset.get<double>(path) == 0) { // The particles of a burst each play it over their life.
        return {};
    }
    return {{path, std::clamp(std::round(value * 1000) / 1000, limits.min, limits.max)}};
}

Preset withPicture(const Preset& preset, const std::string& parameter, const QString& file,
                   AssetLibrary& library) {
    const std::string relative = library.relativePath(file);
    const std::string owner(parentOf(parameter));
    std::vector<Edit> edits;
    if (preset.find(owner + ".animation") == nullptr) {
        return preset.with(parameter, relative);
    }
    if (const auto sheet = library.sheet(relative)) {
        edits = editsForSheet(preset, owner, *sheet);
    } else if (library.problem(AssetKind::PictureOrModel, relative).empty()) {
        if (!library.model(relative)) {
            const SheetGrid grid = library.guessedGrid(relative);
            edits = gridEdits(owner, grid);
            edits.push_back({owner + ".sharp", grid.cell.width() <= kPixelArt});
        }
        edits.push_back({owner + ".animation", std::string()});
    }
    edits.push_back({parameter, relative});
    return preset.with(edits);
}

Preset withClips(const Preset& preset, const std::string& sound, const QStringList& files,
                 const AssetLibrary& library) {
    Preset result = preset.with(sound + ".clip", library.relativePath(files.front()));
    const std::string variants = sound + ".variants";
    if (preset.find(variants) == nullptr) {
        return result;
    }
    for (const std::string& variant : entriesInOrder(preset, variants)) {
        if (files.size() > 1 || !isOwn(preset.get<std::string>(variant + ".clip"), library)) {
            result = result.without(variant);
        }
    }
    for (const QString& file : files.mid(1)) {
        const Added added = withNewEntry(result, variants, nameFromFile(file), {});
        result = added.preset.with(added.path + ".clip", library.relativePath(file));
    }
    return result;
}

bool hasOwnArt(const Preset& preset, const std::string& standIn, const AssetLibrary& library) {
    return isOwn(preset.get<std::string>(standIn + ".look.file"), library);
}

Added withStandIn(const Preset& preset, std::string scene, std::string_view name) {
    constexpr double kApart = 3.2;
    Preset result = preset;
    if (scene.empty()) {
        const Added added = withNewEntry(preset, "scenes", "stage", {});
        scene = added.path;
        result = added.preset;
    }
    // The first is a target, and each other stands further to its left, where blows come from.
    const std::vector<std::string> others = entriesInOrder(result, scene + ".stand_ins");
    double x = kApart / 2;
    for (const std::string& other : others) {
        x = std::min(x, result.get<Numbers>(other + ".position")[0] - kApart);
    }
    const std::string_view role =
        std::array{"target", "source", "prop"}[std::min<std::size_t>(others.size(), 2)];
    const Added added = withNewEntry(result, scene + ".stand_ins", name.empty() ? role : name, {});
    const double least = fieldAt(added.path + ".position").quantity.limits.min;
    return {added.preset.with(added.path + ".position",
                              Numbers{std::max(std::round(x * 100) / 100, least), 0, 0}),
            added.path};
}

} // namespace feelsmith
