#pragma once

#include "feelsmith/assets/asset_library.h"
#include "feelsmith/scenes/take.h"

namespace feelsmith {

/// Files that are missing or broken, models that the preview cannot read, and sprite sheets that their cell
/// size does not fit.
std::vector<AssetProblem> assetProblems(const Preset& preset, AssetLibrary& library);

/// The scene, or the path of what is auditioned.
const std::string& playedName(const Setup& setup);

/// A preset with all that its scenes need, sound included. It never changes, so any thread may play it.
struct Playable {
    Playable(Preset preset, AssetLibrary& library);

    /// Runs a scene and measures its sound. Throws a Refusal if the scene cannot play.
    Take play(const std::string& scene, const Progress& progress = {}) const;
    /// Adds the measures of its sound to a take.
    void listenTo(Take& take, const Progress& progress = {}) const;
    /// Null for a file that is no picture of the preset's.
    QImage picture(std::string_view file) const;

    Preset preset;
    Assets assets;
    std::shared_ptr<const Tuning> tuning;
    std::vector<AssetProblem> problems;
    std::map<std::string, std::shared_ptr<const Clip>, std::less<>> clips;
    std::map<std::string, QImage, std::less<>> pictures;
};

} // namespace feelsmith
