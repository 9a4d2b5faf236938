#include "feelsmith/review/playable.h"

#include "feelsmith/audio/soundtrack.h"
#include "feelsmith/formats/models/model_data.h"
#include "feelsmith/scenes/picture/sheet.h"

namespace feelsmith {

std::vector<AssetProblem> assetProblems(const Preset& preset, AssetLibrary& library) {
    std::vector<AssetProblem> problems = library.problems(preset);
    for (AssetUse use : assetUses(preset)) {
        if (const auto model = use.kind == AssetKind::PictureOrModel ? library.model(use.file) : nullptr) {
            for (const std::string& omission : model->omissions) {
                problems.push_back({use, omission});
            }
        }
        if (const QImage sheet = use.kind == AssetKind::PictureOrModel ? library.picture(use.file) : QImage();
            !sheet.isNull()) {
            use.parameter = joinPath(parentOf(use.parameter), "cell");
            const auto& cell = preset.get<Numbers>(use.parameter);
            Look look;
            look.cell = {static_cast<float>(cell[0]), static_cast<float>(cell[1])};
            if (const auto reason = sheetProblem(
                    look, {static_cast<float>(sheet.width()), static_cast<float>(sheet.height())})) {
                problems.push_back({use, *reason});
            }
        }
    }
    return problems;
}

const std::string& playedName(const Setup& setup) {
    return setup.audition ? setup.audition->cue : setup.scene;
}

Playable::Playable(Preset preset, AssetLibrary& library)
    : preset(std::move(preset)), assets(library.resolve(this->preset)), tuning(bake(this->preset, assets)) {
    for (const auto& [file, seconds] : assets.clipSeconds) {
        clips.emplace(file, library.clip(file));
    }
    problems = assetProblems(this->preset, library); // Now that decoding has found the damaged clips.
    for (const AssetUse& use : assetUses(this->preset)) {
        if (use.kind == AssetKind::Picture || use.kind == AssetKind::PictureOrModel) {
            pictures.emplace(use.file, library.picture(use.file));
        }
    }
}

QImage Playable::picture(std::string_view file) const {
    const auto found = pictures.find(file);
    return found != pictures.end() ? found->second : QImage();
}

Take Playable::play(const std::string& scene, const Progress& progress) const {
    Take take = record({tuning, scene}, {.progress = progress.part(0, 0.5)});
    listenTo(take, progress.part(0.5, 1));
    return take;
}

void Playable::listenTo(Take& take, const Progress& progress) const {
    const auto clipOf = [this](std::string_view file) {
        const auto found = clips.find(file);
        return found != clips.end() ? found->second : nullptr;
    };
    measureSound(take, clipOf, progress);
}

} // namespace feelsmith
