#include "feelsmith/review/playable.h"

#include "feelsmith/assets/animation_names.h"
#include "feelsmith/assets/cut_sheet.h"
#include "feelsmith/audio/soundtrack.h"
#include "feelsmith/formats/fonts/reading_order.h"
#include "feelsmith/formats/models/model_data.h"

namespace feelsmith {

std::vector<AssetProblem> artProblems(const Preset& preset, const AssetUse& use, AssetLibrary& library) {
    std::vector<AssetProblem> problems;
    const auto beside = [&](const char* key) {
        return AssetUse{joinPath(parentOf(use.parameter), key), use.kind, use.file};
    };
    const auto model = use.kind == AssetKind::PictureOrModel ? library.model(use.file) : nullptr;
    const auto cut = library.cut(SheetCut::of(preset, use));
    if (!model && !cut->sheet) {
        if (!cut->problem.empty() && !library.sheet(use.file)) {
            problems.push_back({beside(isFlipbook(use) ? "columns" : "cell"), cut->problem});
        }
        return problems;
    }
    for (const std::string& omission : model ? model->omissions : cut->sheet->omissions) {
        problems.push_back({use, omission});
    }
    const Look look = lookOf(preset, use);
    const std::string& wanted = isFlipbook(use) ? cut->cut.animation : look.animation;
    std::vector<std::string> names =
        wanted.empty() || isFlipbook(use) ? std::vector<std::string>() : animationsOf(look, library);
    if (!wanted.empty() && !hasAnimation(names, wanted) && (model || !cut->sheet->find(wanted))) {
        if (names.empty() && !model) {
            std::ranges::transform(cut->sheet->animations, std::back_inserter(names),
                                   &SpriteSheet::Animation::name);
        }
        problems.push_back({beside("animation"), lackOfAnimation(names, wanted)});
    }
    return problems;
}

std::vector<AssetProblem> assetProblems(const Preset& preset, AssetLibrary& library) {
    std::vector<AssetProblem> problems = library.problems(preset);
    for (const AssetUse& use : assetUses(preset)) {
        if (use.kind >= AssetKind::Picture) {
            std::ranges::move(artProblems(preset, use, library), std::back_inserter(problems));
        }
    }
    return problems;
}

const std::string& playedName(const Setup& setup) {
    return setup.audition ? setup.audition->cue : setup.scene;
}

Playable::Playable(Preset preset, AssetLibrary& library)
    : preset(std::move(preset)), assets(library.resolve(this->preset)),
      tuning(shapeAndBake(this->preset, assets)) {
    for (const auto& [file, seconds] : assets.clipSeconds) {
        clips.emplace(file, library.clip(file));
    }
    problems = assetProblems(this->preset, library); // Now that decoding has found the damaged clips.
    for (const AssetUse& use : assetUses(this->preset)) {
        if (use.kind < AssetKind::Picture) {
            continue;
        }
        pictures.emplace(use.file, library.picture(use.file));
        if (const Look look = lookOf(this->preset, use); !isFlipbook(use)) {
            const Art art{library.factsOf(look), animationsOf(look, library)};
            pictures.emplace(art.facts->page, library.picture(art.facts->page));
            looks.emplace(factsKeyOf(look), art);
        }
    }
    for (const Strip& strip : assets.strips) {
        pictures.emplace(strip.page, library.picture(strip.page));
    }
}

const Playable::Art& Playable::artOf(const Look& look) const {
    static const Art none;
    const auto found = looks.find(factsKeyOf(look));
    return found != looks.end() ? found->second : none;
}

QImage Playable::picture(std::string_view file) const {
    const auto found = pictures.find(file);
    return found != pictures.end() ? found->second : QImage();
}

Take Playable::play(const std::string& scene, const TakeOptions& options) const {
    TakeOptions firstHalf = options;
    firstHalf.progress = options.progress.part(0, 0.5);
    Take take = takeOf({tuning, scene}, firstHalf);
    listenTo(take, options.progress.part(0.5, 1));
    return take;
}

void Playable::listenTo(Take& take, const Progress& progress, PitchedClips* pitched) const {
    const auto clipOf = [this](std::string_view file) {
        const auto found = clips.find(file);
        return found != clips.end() ? found->second : nullptr;
    };
    measureSound(take, clipOf, progress, nullptr, pitched);
}

} // namespace feelsmith
