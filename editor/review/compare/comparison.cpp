#include "feelsmith/review/compare/comparison.h"

#include "feelsmith/review/compare/renames.h"
#include "feelsmith/review/value_text.h"

namespace feelsmith {
namespace {

/// A measure of a renamed entry is compared with its old self.
std::vector<MeasureMove> movedMeasures(const Take& before, const Take& after, std::span<const Rename> renames,
                                       double tolerance) {
    std::map<std::string_view, std::string_view> newPaths;
    for (const Rename& rename : renames) {
        newPaths.emplace(rename.from, rename.to);
    }
    std::map<std::string, const Measure*> earlier;
    for (const Measure& measure : before.measures) {
        const auto renamed = newPaths.find(parentOf(measure.name));
        earlier.emplace(renamed != newPaths.end() ? joinPath(renamed->second, nameOf(measure.name))
                                                  : measure.name,
                        &measure);
    }
    std::vector<MeasureMove> moves;
    for (const Measure& measure : after.measures) {
        if (const auto old = earlier.extract(measure.name); old || !measure.idle) {
            moves.push_back(
                {measure.name, old ? old.mapped()->value : kUnmeasured, measure.value, measure.unit});
        }
    }
    for (const auto& [name, measure] : earlier) {
        if (!measure->idle) {
            moves.push_back({name, measure->value, kUnmeasured, measure->unit});
        }
    }
    std::erase_if(moves, [&](const MeasureMove& move) {
        return move.after == move.before || std::abs(move.after - move.before) <= tolerance;
    });
    return moves;
}

} // namespace

QString SceneComparison::verdict() const {
    if (!skipped.empty()) {
        return "skipped: " + qtText(skipped);
    }
    if (!partingTick) {
        return measures.empty() ? "plays the same" : "moves the same";
    }
    return QString("plays differently from tick %1 (%2)")
        .arg(*partingTick)
        .arg(withUnit(1.0 * *partingTick / rates[1], "s", 3));
}

std::vector<SceneComparison> compareScenes(const Playable& before, const Playable& after, double tolerance,
                                           const Progress& progress) {
    std::vector<SceneComparison> scenes;
    std::map<std::string, std::string> earlier;
    for (const SceneInfo& scene : scenesOf(*before.tuning)) {
        earlier.emplace(scene.name, scene.missingRole);
    }
    for (const SceneInfo& scene : scenesOf(*after.tuning)) {
        const auto old = earlier.extract(scene.name);
        const std::string role = !scene.missingRole.empty() || !old ? scene.missingRole : old.mapped();
        scenes.push_back({scene.name, !old ? "only the second preset has it"
                                           : (role.empty() ? "" : role + " is not cast")});
    }
    for (const auto& [name, role] : earlier) {
        scenes.push_back({name, "only the first preset has it"});
    }
    std::vector<std::array<Take, 2>> takes(scenes.size());
    onAllCores(2 * scenes.size(), progress, [&](std::size_t job, const Progress& part) {
        if (const SceneComparison& scene = scenes[job / 2]; scene.skipped.empty()) {
            takes[job / 2][job % 2] = (job % 2 == 0 ? before : after).play(scene.scene, part);
        }
    });
    const std::vector<Rename> renames = likelyRenames(before.preset, after.preset).list;
    for (std::size_t i = 0; i < scenes.size(); ++i) {
        auto& [first, second] = takes[i];
        if (first.tickHashes != second.tickHashes) {
            scenes[i].partingTick =
                std::ranges::mismatch(first.tickHashes, second.tickHashes).in1 - first.tickHashes.begin();
        }
        scenes[i].measures = movedMeasures(first, second, renames, tolerance);
        scenes[i].rates = {first.rate, second.rate};
        scenes[i].plots = {std::move(first.plots), std::move(second.plots)};
    }
    return scenes;
}

Comparison compare(const Version& before, const Version& after, double tolerance, const Progress& progress) {
    AssetLibrary beforeAssets(before.folder);
    AssetLibrary afterAssets(after.folder);
    Comparison comparison{
        before.name, after.name, tolerance,
        changesBetween(before.preset, after.preset, tolerance, &beforeAssets, &afterAssets)};
    comparison.notes = lineageNotes(before.preset, after.preset);
    if (!comparison.changes.empty()) {
        comparison.scenes =
            compareScenes({before.preset, beforeAssets}, {after.preset, afterAssets}, tolerance, progress);
    }
    return comparison;
}

} // namespace feelsmith
