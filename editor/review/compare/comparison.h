#pragma once

#include "feelsmith/review/compare/changes.h"
#include "feelsmith/review/compare/version.h"
#include "feelsmith/review/given_captures.h"

namespace feelsmith {

struct MeasureMove {
    std::string name;
    double before = 0;
    double after = 0;
    std::string unit;
};

/// One moment of a scene, as both presets draw it.
struct MomentPictures {
    double seconds = 0;
    double share = 0;                ///< Of the picture, that differs.
    std::array<QByteArray, 3> jpegs; ///< Before, after, and where they differ.
};

/// One scene, played by both presets from the same seed.
struct SceneComparison {
    std::string scene;
    std::string skipped;            ///< Why it could not be played; empty if it was.
    std::optional<int> partingTick; ///< The first tick at which the takes differ.
    std::vector<MeasureMove> measures;
    std::array<int, 2> rates{};
    std::array<std::vector<Plot>, 2> plots; ///< Before and after.
    int ticksPerValue = 1;                  ///< Of the plots, which for a capture keep only their peaks.
    double seconds = 0;
    QString capture; ///< The file, if the scene is real play.
    bool cutShort = false;

    // How much differs, each from 0 to 1.
    double tickShare = 0;
    double pictureShare = 0;             ///< On average. Only `compare` draws, and so knows it.
    double measureShare = 0;             ///< The mean move of a measure, over the larger of its two values.
    std::vector<float> tickShares;       ///< In equal parts of the take.
    std::vector<MomentPictures> moments; ///< Those that differ most, in order of time.

    /// What captures are ranked by.
    double change() const { return (tickShare + pictureShare + measureShare) / 3; }

    /// Such as `the takes part at tick 21 (0.35 s)`.
    QString verdict() const;
};

struct Comparison {
    QString beforeName;
    QString afterName;
    double tolerance = 0;
    std::vector<PresetChange> changes;
    std::vector<SceneComparison> scenes; ///< None are played where nothing changed.
    QStringList notes;                   ///< On `extends` and `like`.
    /// The captures of a folder that could not be played, each with why.
    std::vector<std::pair<QString, std::string>> broken;
};

struct CompareOptions {
    std::vector<GivenCapture> captures; ///< Only as many are in memory as there are cores.
    bool pictures = false;              ///< Of the moments that differ most, for `htmlReport`.
};

std::vector<SceneComparison> compareScenes(const Playable& before, const Playable& after, double tolerance,
                                           const Progress& progress = {});

/// Captures come after the other scenes, the most changed first.
Comparison compare(const Version& before, const Version& after, double tolerance,
                   const Progress& progress = {}, const CompareOptions& options = {});

} // namespace feelsmith
