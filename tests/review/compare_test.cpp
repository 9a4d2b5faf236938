#include "feelsmith/preset/preset_json.h"
#include "feelsmith/review/compare/merge.h"
#include "feelsmith/review/compare/reports.h"
#include "feelsmith/schema/validate.h"
#include "support/models.h"
#include "support/property.h"
#include "support/scratch.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace feelsmith;

namespace {

const QString kShooter = PRESETS_DIR "/shooter.feel.json";

Preset edited(const Preset& preset, const std::vector<std::string>& assignments) {
    return withAssignments(preset, assignments);
}

Preset withChanges(Preset before, std::span<const PresetChange> changes) {
    std::vector<Edit> edits;
    for (const PresetChange& change : changes) {
        if (change.kind == PresetChange::Kind::Renamed) {
            before = before.renamed(std::get<std::string>(*change.before), nameOf(change.path));
        } else {
            edits.push_back({change.path, change.after});
        }
    }
    return before.with(edits);
}

const Preset& small() {
    static const Preset preset = readPreset(std::string_view(R"({"format": 1,
        "recoils": {"gun": {}}, "bounces": {"a": {"duration": 0.3}, "b": {}}, "sounds": {"shot": {}},
        "cues": {"hit": {"steps": {"one": {"effect": "bounces.a"}, "two": {"effect": "sounds.shot"}}}},
        "custom": {"speed": {"value": 5, "min": 0, "max": 10}}})"));
    return preset;
}

int below(std::size_t count) {
    return *rc::gen::resize(100, rc::gen::inRange(0, static_cast<int>(count)));
}

/// Some sets, additions, deletions and renames.
Preset anyEdits(Preset preset) {
    for (int edits = below(6); edits > 0; --edits) {
        const std::string collection = std::array{"bounces", "sounds", "cues.hit.steps"}[below(3)];
        const std::string fresh = freeName(preset, collection, std::array{"a", "x", "y"}[below(3)]);
        const Group entries = preset.get<Group>(collection);
        const int action = entries.members().empty() ? 0 : below(5);
        if (action == 0) {
            preset = preset.with(joinPath(collection, fresh), fieldAt(joinPath(collection, fresh)).initial);
            continue;
        }
        const std::string entry =
            joinPath(collection, entries.members()[below(entries.members().size())].name);
        if (action <= 2) {
            preset = action == 1 ? preset.without(entry) : preset.renamed(entry, fresh);
        } else if (auto choices = entriesOf(preset.root(), fieldAt("cues.a.steps.a.effect").options);
                   collection == "cues.hit.steps") {
            std::erase(choices, "cues.hit");
            preset = preset.with(entry + ".effect", choices[below(choices.size())]);
        } else {
            preset = preset.with(entry + (collection == "sounds" ? ".volume" : ".duration"),
                                 (1 + below(9)) / 10.0);
        }
    }
    return preset;
}

} // namespace

class CompareTest : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;

    QString save(const QString& name, const Preset& preset) {
        return m_scratch->write(name, writePreset(preset));
    }
    Ran git(const QStringList& arguments) {
        return runProgram(
            "git", QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.invalid"} + arguments,
            m_scratch->path());
    }
    Ran cli(const QStringList& arguments) {
        return runProgram(PROGRAMS_DIR "/feelsmith-cli", arguments, m_scratch->path());
    }
    void commit() {
        git({"add", "-A"});
        QCOMPARE(git({"commit", "-m", "Edit"}).status, 0);
    }

private slots:
    void init() { m_scratch.emplace(); }

    void applyingADiffGivesTheOtherSide() {
        QVERIFY(holds([] {
            const Preset a = anyEdits(small());
            const Preset b = anyEdits(a);
            RC_ASSERT(withChanges(a, changesBetween(a, b)) == b);
        }));
    }

    void mergingWithAnUnchangedSideGivesTheOther() {
        QVERIFY(holds([] {
            const Preset base = anyEdits(small());
            const Preset side = anyEdits(base);
            for (const Merged& merged :
                 {merge(base, base, side), merge(base, side, base), merge(base, side, side)}) {
                RC_ASSERT(writePreset(merged.preset) == writePreset(side));
                RC_ASSERT(merged.conflicts.empty());
            }
        }));
    }

    void anyMergeIsValid() {
        QVERIFY(holds([] {
            const std::string text = writePreset(merge(small(), anyEdits(small()), anyEdits(small())).preset);
            RC_ASSERT(writePreset(readPreset(std::string_view(text))) == text);
        }));
    }

    void independentEditsMergeAndRivalOnesConflict() {
        const Preset ours = edited(small(), {"recoils.gun.duration=0.3", "sounds.boom={}"});
        const Preset theirs = edited(small(), {"hero.jump_speed=20", "sounds.ding={}"});
        const Merged clean = merge(small(), ours, theirs);
        QVERIFY(clean.conflicts.empty());
        QVERIFY(clean.preset == edited(ours, {"hero.jump_speed=20", "sounds.ding={}"}));

        const Ran ran = cli({"merge", save("base", small()), save("ours", ours),
                             save("theirs", theirs.with("recoils.gun.duration", 0.4))});
        QCOMPARE(ran.status, 1);
        QCOMPARE(ran.out.count("conflict at"), 1);
        QVERIFY(ran.out.contains("recoils.gun.duration") && ran.out.contains("0.3") &&
                ran.out.contains("0.4"));
        QVERIFY(loadPreset(*m_scratch / "ours") == clean.preset);
    }

    void anEditFollowsTheOtherSidesRename() {
        const Preset renamed = small().renamed("bounces.a", "squash");
        const Preset tuned = small().with("bounces.a.duration", 0.9);
        for (const Merged& merged : {merge(small(), renamed, tuned), merge(small(), tuned, renamed)}) {
            QVERIFY(merged.conflicts.empty());
            QVERIFY(merged.preset == tuned.renamed("bounces.a", "squash"));
        }
        QCOMPARE(merge(small(), renamed, small().renamed("bounces.a", "thud")).conflicts.size(), 1U);
    }

    void editsThatBreakEachOtherAreConflicts() {
        const auto conflictOf = [](const Preset& ours, const Preset& theirs) {
            const Merged merged = merge(small(), ours, theirs);
            return merged.preset == ours && merged.conflicts.size() == 1 ? merged.conflicts[0].path : "";
        };
        const Preset deleted = small().without("bounces.b");
        const Preset used = edited(small(), {"cues.hit.steps.one.effect=bounces.b"});
        const Preset tuned = edited(small(), {"bounces.b.duration=1", "bounces.b.peak_at=0.1"});
        QCOMPARE(conflictOf(deleted, used), "cues.hit.steps.one.effect");
        QCOMPARE(conflictOf(used, deleted), "bounces.b");
        QCOMPARE(conflictOf(deleted, tuned), "bounces.b");
        QCOMPARE(conflictOf(tuned, deleted), "bounces.b");
        QCOMPARE(
            conflictOf(edited(small(), {"custom.speed.max=6"}), edited(small(), {"custom.speed.value=9"})),
            "custom.speed.value");
    }

    void theToleranceHidesNoiseAndIsStated() {
        const QString a = save("a", small());
        const Ran noise = cli(
            {"diff", a, save("b", small().with("bounces.a.duration", 0.30000001)), "--tolerance", "0.0001"});
        QCOMPARE(noise.status, 0);
        QCOMPARE(cli({"diff", a, "b"}).status, 1);
        const Ran real =
            cli({"diff", a, save("c", small().with("bounces.a.duration", 0.31)), "--tolerance", "0.0001"});
        QCOMPARE(real.status, 1);
        QVERIFY(real.out.contains("+0.01 (+3.3%)") && real.out.contains("tolerance 0.0001"));
    }

    void renamesCurvesAndAssetsCountByWhatTheyAre() {
        QCOMPARE(changesBetween(small(), small().renamed("bounces.a", "squash")).size(), 1U);
        QVERIFY(changesBetween(small(),
                               small().with("bounces.a.rise", BakedCurve({{{0, 0, 1, 1}, {1, 1, 1, 1}}})))
                    .empty());
        QCOMPARE(changesBetween(small(), small().with("bounces.a.rise", BakedCurve({.ease = "in_quad"})))
                     .at(0)
                     .curveGap.size,
                 0.25);

        const auto withClip = [&](const QString& folder, const QString& name, const QString& source) {
            m_scratch->write(folder + '/' + name, readFile(PRESETS_DIR "/sounds/" + source));
            return save(folder + "/game.feel.json", small().with("sounds.shot.clip", name.toStdString()));
        };
        withClip("first", "a.wav", "shot.wav");
        withClip("moved", "b.wav", "shot.wav");
        withClip("swapped", "a.wav", "hit.wav");
        QCOMPARE(cli({"diff", "first", "moved"}).status, 0);
        QVERIFY(cli({"diff", "first", "swapped"}).out.contains("the content of a.wav differs"));
        QCOMPARE(
            QJsonDocument::fromJson(cli({"diff", "first", "swapped", "--json"}).out)["changes"][0]["path"],
            "sounds.shot.clip");
    }

    void aDiffSaysWhatThePlayerWillFeel() {
        const Version before = loadVersion(kShooter);
        Version after = before;
        after.preset = edited(after.preset, {"bounces.squash.scale=[1.3, 0.9, 1]"});
        const Comparison comparison = compare(before, after, 0);
        const auto range = std::ranges::find(comparison.scenes, "range", &SceneComparison::scene);
        QCOMPARE(range->measures.size(), 1U);
        QCOMPARE(range->measures[0].name, "peak_scale_x");
        QCOMPARE(range->measures[0].after, 1.3);
        const auto& scale = range->plots[1].front().values;
        QCOMPARE(range->partingTick,
                 std::ranges::find_if(scale, [](float value) { return value != 1; }) - scale.begin());
        QVERIFY(skippedScenes(comparison).contains("jump"));
    }

    void namesStayTextInEveryReport() {
        const QString a =
            save("a", edited(small(), {"texts.<b>x</b>={}", "curves.<i>={\"ease\": \"linear\"}"}));
        const QString b = save("b", edited(loadPreset(a), {"texts.<b>x</b>.prefix=\"=1+1|<script>\"",
                                                           "curves.<i>={\"ease\": \"in_quad\"}"}));
        const Ran ran = cli({"diff", a, b, "--markdown", "--html", "report.html"});
        QVERIFY(ran.out.contains(R"(texts.\<b\>x\</b\>.prefix)") && ran.out.contains(R"(=1+1\|\<script\>)"));
        const auto html = QByteArray::fromStdString(readFile(*m_scratch / "report.html"));
        QVERIFY(html.contains("&lt;b&gt;x&lt;/b&gt;") && html.contains("<polyline"));
        QVERIFY(!html.contains("<b>") && !html.contains("<i>") && !html.contains("<script"));
    }

    void gitDiffsAndMergesByParameter() {
        const QString name = "feel/my game.feel.json";
        const Preset base = small().with("sounds.shot.clip", std::string("../clips/shot.wav"));
        git({"init", "-b", "main"});
        m_scratch->write("clips/shot.wav", readFile(PRESETS_DIR "/sounds/shot.wav"));
        save(name, base);
        commit();
        git({"switch", "-c", "side"});
        save(name, base.with("bounces.a.duration", 0.5));
        commit();
        git({"switch", "main"});
        save(name, base.with("bounces.a.peak_at", 0.25));
        m_scratch->write("clips/shot.wav", readFile(PRESETS_DIR "/sounds/hit.wav"));
        commit();
        QCOMPARE(git({"merge", "side"}).status, 1); // Plain git gives up on neighbouring lines.
        git({"merge", "--abort"});

        QCOMPARE(cli({"git-setup"}).status, 0);
        QVERIFY(!QFile::exists(*m_scratch / ".gitconfig"));
        for (const Ran& diff : {git({"diff", "HEAD~1", "HEAD"}), cli({"diff", "HEAD~1:" + name, name})}) {
            QVERIFY2(diff.out.contains("peak_at  0.5 → 0.25"), diff.out + diff.errors);
            QVERIFY2(diff.out.contains("the content of ../clips/shot.wav differs"), diff.out);
        }
        QCOMPARE(git({"merge", "side", "-m", "Merge"}).status, 0);
        QVERIFY(loadPreset(*m_scratch / name) ==
                edited(base, {"bounces.a.duration=0.5", "bounces.a.peak_at=0.25"}));

        m_scratch->write(name, "{ broken");
        QCOMPARE(git({"diff"}).status, 0);
        QCOMPARE(cli({"diff", "nowhere:" + name, name}).status, 2);
    }

    void aModelCountsWithItsParts() {
        git({"init"});
        save("a.feel.json", edited(Preset(), {R"(targets.slime={"look": {"file": "art/slime.gltf"}})"}));
        m_scratch->write("art/slime.gltf", triangleGltf(R"(, "images": [{"uri": "../skin.png"}])"));
        m_scratch->write("skin.png", "green");
        commit();
        QCOMPARE(cli({"diff", "HEAD:a.feel.json", "a.feel.json"}).status, 0);
        m_scratch->write("skin.png", "red");
        QVERIFY(cli({"diff", "HEAD:a.feel.json", "a.feel.json"}).out.contains("art/slime.gltf differs"));
    }

    void aConflictInGitKeepsBothSidesWithinReach() {
        git({"init", "-b", "main"});
        cli({"git-setup"});
        const QString file = save("game.feel.json", small());
        commit();
        for (const auto& [branch, duration] : {std::pair("side", 0.5), {"other", 0.7}}) {
            git({"switch", "-c", branch, "main"});
            save("game.feel.json", small().with("bounces.a.duration", duration));
            commit();
        }
        const Ran merged = git({"merge", "side"});
        QCOMPARE(merged.status, 1);
        QVERIFY(merged.out.contains("game.feel.json: conflict at bounces.a.duration"));
        QCOMPARE(loadPreset(file).get<double>("bounces.a.duration"), 0.7);
        QCOMPARE(loadRevision(":3", file).preset.get<double>("bounces.a.duration"), 0.5);
    }
};

QTEST_GUILESS_MAIN(CompareTest)
#include "compare_test.moc"
