#include "feelsmith/review/compare/comparison.h"

#include "feelsmith/audio/mixer.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/review/compare/moments.h"
#include "feelsmith/review/compare/renames.h"
#include "feelsmith/review/value_text.h"
#include "feelsmith/scenes/capture/capture.h"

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

double meanMoveOf(std::span<const MeasureMove> moves, const Take& after) {
    double sum = 0;
    for (const MeasureMove& move : moves) {
        const auto linear = [&](double value) { return move.unit == "dB" ? gainOf(value) : value; };
        const double first = linear(move.before);
        const double second = linear(move.after);
        sum += std::fmin(std::abs(second - first) / std::max(std::abs(first), std::abs(second)), 1);
    }
    const auto live = std::ranges::count(after.measures, false, &Measure::idle);
    return moves.empty() ? 0 : sum / static_cast<double>(std::max(live, std::ssize(moves)));
}

void countDifferingTicks(const std::array<Take, 2>& takes, SceneComparison& scene) {
    const int ticks = takes[1].ticks;
    const int parts = std::min(ticks, 160);
    int differing = 0;
    for (int part = 0, tick = 0; part < parts; ++part) {
        const int first = tick;
        const int before = differing;
        for (; tick < (part + 1) * ticks / parts; ++tick) {
            differing += differAt(takes, tick) ? 1 : 0;
        }
        scene.tickShares.push_back(static_cast<float>(differing - before) / static_cast<float>(tick - first));
    }
    scene.tickShare = 1.0 * differing / std::max(ticks, 1);
}

/// A capture is long, and there may be hundreds of them.
void keepPeaks(SceneComparison& scene, int ticks) {
    constexpr int kMostValues = 190;
    scene.ticksPerValue = ticks / kMostValues + 1;
    for (std::vector<Plot>& side : scene.plots) {
        for (Plot& plot : side) {
            std::vector<float> peaks;
            for (auto from = plot.values.begin(); from != plot.values.end();) {
                const auto to = std::ranges::next(from, scene.ticksPerValue, plot.values.end());
                peaks.push_back(Plot{.rest = plot.rest, .values = {from, to}}.peak());
                from = to;
            }
            plot.values = std::move(peaks);
        }
    }
}

/// Plays one scene on both sides.
struct SceneComparer {
    std::vector<Rename> renames;
    double tolerance = 0;
    std::optional<std::array<QString, 2>> folders; ///< Of the assets. Without them nothing is drawn.
    bool pictures = false;

    void play(const Playable& before, const Playable& after, SceneComparison& scene,
              const Progress& progress) const {
        const bool draws = folders && (pictures || !scene.capture.isEmpty());
        const double split = draws ? 0.6 : 1;
        std::array<Take, 2> takes;
        onAllCores(2, progress.part(0, split), [&](std::size_t side, const Progress& part) {
            takes[side] = (side == 0 ? before : after).play(scene.scene, {.progress = part});
        });
        auto& [first, second] = takes;
        if (first.tickHashes != second.tickHashes) {
            scene.partingTick =
                std::ranges::mismatch(first.tickHashes, second.tickHashes).in1 - first.tickHashes.begin();
        }
        scene.measures = movedMeasures(first, second, renames, tolerance);
        scene.measureShare = meanMoveOf(scene.measures, second);
        scene.rates = {first.rate, second.rate};
        scene.seconds = second.seconds();
        countDifferingTicks(takes, scene);
        if (draws && scene.partingTick) {
            const std::size_t count = scene.capture.isEmpty() ? 1 : 3;
            findMoments(takes, *folders, pictures ? count : 0, scene, progress.part(split, 1));
        }
        scene.plots = {std::move(first.plots), std::move(second.plots)};
        if (const Capture* capture = captureOf(second.setup)) {
            scene.cutShort = capture->cutShort;
            keepPeaks(scene, second.ticks);
        }
    }
};

/// The scenes of either preset, not played yet.
std::vector<SceneComparison> scenesOfBoth(const Playable& before, const Playable& after) {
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
        if (const Cast* cast = after.tuning->scenes.find(scene.name)) {
            scenes.back().capture = qtText(cast->capture.file);
        }
    }
    for (const auto& [name, role] : earlier) {
        scenes.push_back({name, "only the first preset has it"});
    }
    return scenes;
}

} // namespace

QString SceneComparison::verdict() const {
    if (!skipped.empty()) {
        return "skipped: " + qtText(skipped);
    }
    const QString cut = cutShort ? "; it is cut short at " + withUnit(seconds, "s", 3) : QString();
    if (!partingTick) {
        return (measures.empty() ? "plays the same" : "moves the same") + cut;
    }
    return QString("plays differently from tick %1 (%2)")
               .arg(*partingTick)
               .arg(withUnit(1.0 * *partingTick / rates[1], "s", 3)) +
           cut;
}

std::vector<SceneComparison> compareScenes(const Playable& before, const Playable& after, double tolerance,
                                           const Progress& progress) {
    std::vector<SceneComparison> scenes = scenesOfBoth(before, after);
    const SceneComparer comparer{likelyRenames(before.preset, after.preset).list, tolerance};
    onAllCores(scenes.size(), progress, [&](std::size_t index, const Progress& part) {
        if (scenes[index].skipped.empty()) {
            comparer.play(before, after, scenes[index], part);
        }
    });
    return scenes;
}

Comparison compare(const Version& before, const Version& after, double tolerance, const Progress& progress,
                   const CompareOptions& options) {
    AssetLibrary beforeAssets(before.folder);
    AssetLibrary afterAssets(after.folder);
    Comparison comparison{
        before.name, after.name, tolerance,
        changesBetween(before.preset, after.preset, tolerance, &beforeAssets, &afterAssets)};
    comparison.notes = lineageNotes(before.preset, after.preset);
    const std::vector<GivenCapture> given = withScenes(options.captures, after.preset, after.home);
    std::vector<SceneComparison>& scenes = comparison.scenes;
    for (const GivenCapture& capture : given) {
        scenes.push_back({.scene = capture.scene, .capture = capture.file});
    }
    // With no change nothing is played, but a broken capture is still named.
    std::optional<std::array<Playable, 2>> sides;
    SceneComparer comparer{{}, tolerance, std::array{before.folder, after.folder}, options.pictures};
    if (!comparison.changes.empty()) {
        sides = std::array{Playable(before.preset, beforeAssets), Playable(after.preset, afterAssets)};
        comparer.renames = likelyRenames(before.preset, after.preset).list;
        std::ranges::copy_if(scenesOfBoth(sides->front(), sides->back()), std::back_inserter(scenes),
                             [&](const SceneComparison& scene) {
                                 return std::ranges::count(given, scene.scene, &GivenCapture::scene) == 0;
                             });
    }
    std::vector<std::string> faults(scenes.size());
    onAllCores(scenes.size(), progress, [&](std::size_t index, const Progress& part) {
        if (index < given.size()) {
            const OpenCapture open(given[index]);
            faults[index] = open.fault;
            if (open.content && sides) {
                comparer.play(open.playedBy(sides->front()), open.playedBy(sides->back()), scenes[index],
                              part);
            }
        } else if (scenes[index].skipped.empty()) {
            comparer.play(sides->front(), sides->back(), scenes[index], part);
        }
    });
    for (std::size_t index = 0; index < given.size(); ++index) {
        if (!faults[index].empty()) {
            comparison.broken.emplace_back(given[index].file, faults[index]);
        }
    }
    std::erase_if(scenes,
                  [](const SceneComparison& scene) { return scene.skipped.empty() && scene.rates[1] == 0; });
    std::ranges::stable_sort(scenes, std::greater<>(), [](const SceneComparison& scene) {
        return scene.capture.isEmpty() ? HUGE_VAL : scene.change();
    });
    return comparison;
}

} // namespace feelsmith
