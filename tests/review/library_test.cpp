#include "feelsmith/assets/asset_paths.h"
#include "feelsmith/assets/recipes.h"
#include "feelsmith/preset/differences.h"
#include "feelsmith/preset/preset_json.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/review/check/check.h"
#include "feelsmith/scenes/picture/draw.h"
#include "support/scratch.h"

#include <QtTest>

using namespace feelsmith;

namespace {

Playable playableOf(const Preset& preset, const QString& folder) {
    AssetLibrary library(folder);
    return {preset, library};
}

Playable playableOf(const Exhibit& exhibit) {
    return playableOf(loadPreset(exhibit.file), folderOf(exhibit.file));
}

Setup auditionOf(const Playable& subject, const std::string& cue, double seconds = 3) {
    return {.tuning = subject.tuning, .seconds = seconds, .audition = Audition{cue}};
}

QString textOf(const std::vector<Finding>& findings) {
    QStringList lines;
    for (const Finding& finding : findings) {
        lines << QString::fromStdString(finding.rule + ' ' + finding.path + ": ") + finding.message;
    }
    return lines.join('\n');
}

Frame frameAt(Playthrough& playthrough, int tick) {
    Picture picture;
    playthrough.stepTo(tick);
    draw(playthrough, {.effectsOnly = true}, picture);
    return picture.frame;
}

/// All that is off rest.
std::multimap<std::string, float> channelsOf(const Frame& frame) {
    std::multimap<std::string, float> channels;
    const auto note = [&](std::string_view name, float value) { channels.emplace(name, value); };
    forEachChannel(frame.channels, note);
    for (const PosedObject& posed : frame.poses) {
        forEachChannel(posed.pose, note);
    }
    return channels;
}

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

    static void addRecipeRows() {
        QTest::addColumn<int>("index");
        for (int index = 0; const Recipe& recipe : recipes()) {
            QTest::newRow(recipe.name.c_str()) << index++;
        }
    }

    static const Recipe& recipeOfRow() {
        QFETCH(int, index);
        return recipes()[index];
    }

private slots:
    void theIndexListsEveryFileAndFillsEveryCategory() {
        QCOMPARE(std::ssize(recipes()), QDir(PRESETS_DIR "/library").entryList({"*.feel.json"}).size());
        QVERIFY(recipes().size() >= 60);
        for (const char* category : {"hits", "weapons", "deaths", "pickups", "movement", "camera",
                                     "interface", "status", "rewards"}) {
            QVERIFY2(std::ranges::count(recipes(), category, &Recipe::category) >= 6, category);
        }
        for (const char* space : {"2D", "3D", "HUD"}) {
            QVERIFY2(std::ranges::count(recipes(), space, &Recipe::space) >= 8, space);
        }
    }

    void eachRecipeHasAPictureAndASoundOfItsOwnAndNoFileIsIdle() {
        std::map<std::string, std::set<std::string>> usersByContent;
        std::map<std::pair<std::string, AssetKind>, std::vector<std::string>> contents;
        QSet<QString> used;
        for (const Recipe& recipe : recipes()) {
            for (const AssetUse& use : assetUses(loadPreset(recipe.file))) {
                const QString file = absoluteIn(folderOf(recipe.file), use.file);
                used << QFileInfo(file).canonicalFilePath();
                if (!use.parameter.starts_with("scenes.")) {
                    usersByContent[readFile(file)].insert(recipe.name);
                    contents[{recipe.name, use.kind}].push_back(readFile(file));
                }
            }
        }
        for (const Recipe& recipe : recipes()) {
            for (const AssetKind kind : {AssetKind::Picture, AssetKind::Sound}) {
                QVERIFY2(std::ranges::any_of(
                             contents[{recipe.name, kind}],
                             [&](const std::string& bytes) { return usersByContent[bytes].size() == 1; }),
                         recipe.name.c_str());
            }
        }
        for (const char* folder : {"/art/recipes", "/art/stages", "/sounds/recipes"}) {
            for (const QFileInfo& file : QDir(QString(PRESETS_DIR) + folder).entryInfoList(QDir::Files)) {
                QVERIFY2(used.contains(file.canonicalFilePath()), qPrintable(file.filePath()));
            }
        }
    }

    void aSearchPutsTheRecipeOfThatTitleFirst() {
        const auto best = [](const QString& search) {
            return std::ranges::max(recipes(), {},
                                    [&](const Recipe& each) { return relevance(each, search); })
                .name;
        };
        for (const Recipe& recipe : recipes()) {
            QCOMPARE(best(recipe.title.toUpper()), recipe.name);
        }
        QCOMPARE(best("grena"), "explosion");
        QCOMPARE(best("menu"), "menu");
        QCOMPARE(relevance(recipeNamed("explosion"), "grenade teapot"), 0);
    }

    void passesCheckAloneAndWhenAdded_data() { addRecipeRows(); }
    void passesCheckAloneAndWhenAdded() {
        QCOMPARE(textOf(check(playableOf(recipeOfRow())).findings), "");
        QCOMPARE(
            textOf(
                check(playableOf(withRecipe({}, recipeOfRow(), PRESETS_DIR).preset, PRESETS_DIR)).findings),
            "");
    }

    void templatesPassCheckAndPlaySomething() {
        for (const Exhibit& exhibit : templates()) {
            const Playable subject = playableOf(exhibit);
            if (exhibit.file.contains("/templates/")) { // The other two have a test with the shipped presets.
                QCOMPARE(textOf(check(subject).findings), "");
            }
            QVERIFY(!record({subject.tuning, exhibit.scene}).events.empty());
        }
    }

    void playsTheSameOnceAddedAndChangesNothingElse_data() { addRecipeRows(); }
    void playsTheSameOnceAddedAndChangesNothingElse() {
        const Recipe& recipe = recipeOfRow();
        const std::uint64_t alone = record(auditionOf(playableOf(recipe), "cues." + recipe.name)).hash;
        Preset crowded = loadPreset(PRESETS_DIR "/sword.feel.json");
        crowded =
            withRecipe(crowded, recipes()[(&recipe - recipes().data() + 1) % recipes().size()], PRESETS_DIR)
                .preset;
        for (const Preset& before : {Preset(), crowded}) {
            const WithRecipe once = withRecipe(before, recipe, PRESETS_DIR);
            QCOMPARE(once.cue, "cues." + recipe.name);
            // The recipe's own file has its own camera, which turns what is drawn.
            const Preset seen = once.preset.with("camera", loadPreset(recipe.file).at("camera"));
            QCOMPARE(record(auditionOf(playableOf(seen, PRESETS_DIR), once.cue)).hash, alone);

            const WithRecipe twice = withRecipe(once.preset, recipe, PRESETS_DIR);
            QCOMPARE(twice.cue, once.cue + " 2");
            for (const auto& [from, result] : {std::pair(&before, &once), {&once.preset, &twice}}) {
                for (const Difference& difference : differences(*from, result->preset)) {
                    QVERIFY2(
                        std::ranges::count(result->added, difference.path) == 1 ||
                            (difference.path == "hud.font" && from->get<std::string>("hud.font").empty()),
                        difference.path.c_str());
                }
            }
            forEachParameter(twice.preset, [&](const std::string& path, const Field& field,
                                               const Value& value) {
                if (field.kind == Kind::Reference && std::ranges::count(twice.added, subjectOf(path)) > 0) {
                    const auto& target = std::get<std::string>(value);
                    QVERIFY2(target.empty() || target.ends_with(" 2") || target.starts_with("buses."),
                             path.c_str());
                }
            });
        }
    }

    void comesToRestOrLoopsOnPurpose_data() { addRecipeRows(); }
    void comesToRestOrLoopsOnPurpose() {
        const Recipe& recipe = recipeOfRow();
        const Playable subject = playableOf(recipe);
        Playthrough alone(auditionOf(subject, "cues." + recipe.name, 8));
        const Frame late = frameAt(alone, 4 * alone.rate());
        const Frame later = frameAt(alone, 4 * alone.rate() + 13);
        QCOMPARE(later.quads.quadCount() > 0 || channelsOf(late) != channelsOf(later), recipe.loops);

        // Its scene stops it, and then only what belongs to that stage goes on.
        Playthrough staged({.tuning = subject.tuning, .scene = recipe.scene, .seconds = 8});
        QVERIFY(recipe.bringsScene || channelsOf(frameAt(staged, 7 * staged.rate())).empty());
    }

    void aTakenNameGetsASuffixAndABusIsShared() {
        const Preset mine = readPreset(parseJson(R"({"format": 1, "buses": {"music": {"volume": 0.2}},
                                           "tracks": {"low_health_muffle": {"amount": 7}}})"));
        const Preset both = withRecipe(mine, recipeNamed("low_health"), PRESETS_DIR).preset;
        QCOMPARE(both.get<double>("tracks.low_health_muffle.amount"), 7);
        QCOMPARE(both.get<std::string>("cues.low_health.steps.muffle.effect"), "tracks.low_health_muffle 2");
        QCOMPARE(both.get<std::string>("tracks.low_health_muffle 2.bus"), "buses.music");
        QCOMPARE(both.get<double>("buses.music.volume"), 0.2);
    }

    void allOfThemFitInOnePreset() {
        Preset all = loadPreset(PRESETS_DIR "/shooter.feel.json");
        for (const Recipe& recipe : recipes()) {
            all = withRecipe(all, recipe, PRESETS_DIR).preset;
        }
        QVERIFY(readPreset(parseJson(writePreset(all))) == all);
        QCOMPARE(textOf(checkValues(playableOf(all, PRESETS_DIR))), "");
    }
};

QTEST_GUILESS_MAIN(LibraryTest)
#include "library_test.moc"
