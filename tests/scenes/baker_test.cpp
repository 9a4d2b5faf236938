#include "feelsmith/scenes/take.h"
#include "other_values.h"
#include "support/mechanisms.h"

#include <QtTest>

#include <random>

using namespace feelsmith;

namespace {

/// All that a game would get: how a scene plays, and what the numbers in its frames stand for.
std::vector<std::string> outcomeOf(const std::shared_ptr<const Tuning>& tuning, const std::string& scene) {
    const Directory& directory = tuning->directory;
    std::vector<std::string> lines = directory.paths;
    lines.insert(lines.end(), directory.clips.begin(), directory.clips.end());
    lines.insert(lines.end(), directory.names.begin(), directory.names.end());
    std::ranges::transform(directory.textures, std::back_inserter(lines), &TextureAsset::file);
    try {
        lines.push_back(hashText(takeOf({.tuning = tuning, .scene = scene}).hash));
    } catch (const Refusal& refusal) {
        lines.emplace_back(refusal.what());
    }
    return lines;
}

std::optional<Preset> editedAtRandom(const Preset& preset, std::mt19937& random) {
    std::vector<Edit> edits;
    forEachParameter(preset, [&](const std::string& path, const Field& field, const Value& value) {
        // Those that size a scene or its pools would only make the test slow.
        if (!path.starts_with("scenes.") && !path.starts_with("world.")) {
            const std::vector<Value> others = otherValues(preset, field, value);
            edits.push_back({path, others[random() % others.size()]});
        }
    });
    try {
        return preset.with(std::span(edits).subspan(random() % edits.size(), 1));
    } catch (const Refusal&) {
        return {};
    }
}

} // namespace

class BakerTest : public QObject {
    Q_OBJECT

private slots:
    void editAfterEditPlaysAsAFreshBakeDoes() {
        std::mt19937 random(7);
        for (auto [preset, scene] : {std::pair(mechanismsPreset(), "all"),
                                     {shippedPreset("shooter"), "range"},
                                     {shippedPreset("platformer"), "playground"}}) {
            const Assets assets = standInAssets(preset);
            Baker baker;
            for (int edit = 0; edit < 60; ++edit) {
                preset = editedAtRandom(preset, random).value_or(preset);
                QCOMPARE(outcomeOf(baker.bake(preset, assets), scene),
                         outcomeOf(bake(preset, assets), scene));
            }
        }
    }

    void anEditShowsInTheNewTuningAloneAndSharesTheRest() {
        const Preset preset = shippedPreset("shooter");
        const Assets assets = standInAssets(preset);
        Baker baker;
        const auto before = baker.bake(preset, assets);
        const auto after = baker.bake(preset.with("bounces.squash.duration", 0.75), assets);
        QCOMPARE(durationOf(*before, "bounces.squash"), preset.get<double>("bounces.squash.duration"));
        QCOMPARE(durationOf(*after, "bounces.squash"), 0.75);
        QCOMPARE(after->cues.begin(), before->cues.begin());
    }

    void aRenamedEntryAndAChangedFileAreFound() {
        const Preset preset = shippedPreset("shooter", {R"(cues.hit.steps.x={"effect": "bounces.squash"})"});
        Assets assets = standInAssets(preset);
        Baker baker;
        baker.bake(preset, assets);
        const Preset renamed = shippedPreset("shooter", {R"(cues.hit.steps.y={"effect": "bounces.squash"})"});
        QCOMPARE(outcomeOf(baker.bake(renamed, assets), "range"), outcomeOf(bake(renamed, assets), "range"));

        assets.clipSeconds[preset.get<std::string>("sounds.shot.clip")] = 2;
        QCOMPARE(baker.bake(renamed, assets)->sounds.find("shot")->clip.seconds, 2.0);
    }
};

QTEST_APPLESS_MAIN(BakerTest)
#include "baker_test.moc"
