#pragma once

#include "feelsmith/review/compare/changes.h"
#include "feelsmith/review/compare/version.h"
#include "feelsmith/review/playable.h"

namespace feelsmith {

struct MeasureMove {
    std::string name;
    double before = 0;
    double after = 0;
    std::string unit;
};

/// One scene, played by both presets from the same seed.
struct SceneComparison {
    std::string scene;
    std::string skipped;            ///< Why it could not be played; empty if it was.
    std::optional<int> partingTick; ///< The first tick at which the takes differ.
    std::vector<MeasureMove> measures;
    std::array<int, 2> rates{};
    std::array<std::vector<Plot>, 2> plots; ///< Before and after.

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
};

std::vector<SceneComparison> compareScenes(const Playable& before, const Playable& after, double tolerance,
                                           const Progress& progress = {});

Comparison compare(const Version& before, const Version& after, double tolerance,
                   const Progress& progress = {});

} // namespace feelsmith
