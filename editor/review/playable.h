#pragma once

#include "feelsmith/assets/asset_library.h"
#include "feelsmith/scenes/take.h"

namespace feelsmith {

class PitchedClips;

/// What keeps a picture or a model that opens from showing as its parameters ask.
std::vector<AssetProblem> artProblems(const Preset& preset, const AssetUse& use, AssetLibrary& library);
/// Files that are missing or broken, what the preview cannot show of models, sprite sheets that their grid
/// does not fit, and animations that a file lacks.
std::vector<AssetProblem> assetProblems(const Preset& preset, AssetLibrary& library);

/// The scene, or the path of what is auditioned.
const std::string& playedName(const Setup& setup);

/// A preset with all that its scenes need, sound included. It never changes, so any thread may play it.
struct Playable {
    /// What a look's file holds.
    struct Art {
        std::shared_ptr<const SheetFacts> facts;
        std::vector<std::string> animations;
    };

    Playable(Preset preset, AssetLibrary& library);

    /// Runs a scene and measures its sound. Throws a Refusal if the scene cannot play.
    Take play(const std::string& scene, const TakeOptions& options = {}) const;
    /// Adds the measures of its sound to a take.
    void listenTo(Take& take, const Progress& progress = {}, PitchedClips* pitched = nullptr) const;
    /// Null for a file that is no picture of the preset's.
    QImage picture(std::string_view file) const;
    const Art& artOf(const Look& look) const;

    Preset preset;
    Assets assets;
    std::shared_ptr<const Tuning> tuning;
    std::vector<AssetProblem> problems;
    std::map<std::string, std::shared_ptr<const Clip>, std::less<>> clips;
    std::map<std::string, QImage, std::less<>> pictures;
    std::map<std::string, Art> looks;
};

} // namespace feelsmith
