#include "feelsmith/widgets/sheets/sheet_parameters.h"

#include "feelsmith/document/editing/own_art.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/formats/models/model_data.h"
#include "feelsmith/preset/paths.h"

namespace feelsmith {

std::optional<AssetUse> artOf(const Preset& preset, std::string_view owner) {
    const std::string parameter = joinPath(owner, nameOf(owner) == "look" ? "file" : "picture");
    const Value* file = preset.find(parameter);
    return file != nullptr && fieldAt(parameter).kind == Kind::Asset
               ? std::optional(AssetUse{parameter, fieldAt(parameter).asset, std::get<std::string>(*file)})
               : std::nullopt;
}

bool suitsItsFile(Workspace& workspace, const std::string& path) {
    const Preset& preset = workspace.preset();
    const std::optional<AssetUse> art = artOf(preset, parentOf(path));
    if (!art || art->file.empty()) {
        return true;
    }
    AssetLibrary& library = workspace.library();
    const std::string_view key = nameOf(path);
    const bool isLook = !isFlipbook(*art);
    const auto model = library.model(art->file);
    const auto listed = library.sheet(art->file);
    const bool isSet = preset.at(path) != fieldAt(path).initial;
    if (key == "animation") {
        const auto cut = library.cut(SheetCut::of(preset, *art));
        return isSet || (model ? !model->animations.empty() : cut->sheet && cut->sheet->frames.size() > 1);
    }
    if (key == "own_pivot") {
        return listed && listed->hasPivots();
    }
    if (key == "cell" || key == "columns" || key == "margin" || key == "spacing" ||
        (key == "rows" && !isLook)) {
        return !model && !listed;
    }
    if (key == "frame_rate" && isLook) {
        return !model && (!listed || listed->frames.front().seconds == 0);
    }
    return !model || (key != "rows" && key != "sharp");
}

void chooseAnimation(Workspace& workspace, const AssetUse& art, const std::string& name) {
    const std::string owner(parentOf(art.parameter));
    workspace.edit(QObject::tr("Set %1.animation").arg(QString::fromStdString(owner)), [&] {
        const auto sheet = workspace.library().sheet(art.file);
        const auto animation = sheet ? sheet->find(name) : std::nullopt;
        std::vector<Edit> edits =
            animation ? timingEdits(workspace.preset(), owner, *sheet, *animation) : std::vector<Edit>();
        edits.push_back({owner + ".animation", name});
        return workspace.preset().with(edits);
    });
}

} // namespace feelsmith
