#include "feelsmith/preset/preset_json.h"
#include "feelsmith/review/check/check.h"
#include "feelsmith/review/sweep.h"
#include "support/scratch.h"

#include <QtTest>

using namespace feelsmith;

// Raw strings spell # as \u0023, since moc would drop the rest of the line.

namespace {

/// A shipped preset with some changes, and with only the named scene so that it checks quickly.
Playable variant(const QString& name, const std::string& scene, const QStringList& assignments) {
    Preset preset = loadPreset(PRESETS_DIR "/" + name + ".feel.json");
    for (const Group scenes = preset.get<Group>("scenes"); const Member& each : scenes.members()) {
        preset = each.name == scene ? preset : preset.without("scenes." + each.name);
    }
    for (const QString& assignment : assignments) {
        preset = withAssignments(preset, std::array{assignment.toStdString()});
    }
    AssetLibrary library(PRESETS_DIR);
    return {preset, library};
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void theShippedPresetsAreClean() {
        for (const QFileInfo& file : QDir(PRESETS_DIR).entryInfoList({"*.feel.json"})) {
            const Ran ran = runCli({"check", file.filePath()});
            QVERIFY2(ran.status == 0, ran.out + ran.errors);
        }
    }

    void eachRuleTrips_data() {
        QTest::addColumn<QString>("scene");
        QTest::addColumn<QStringList>("assignments");
        const auto row = [](const char* finding, const char* scene, const QStringList& assignments) {
            QTest::newRow(finding) << scene << assignments;
        };
        row("bake_error curves.peak", "range",
            {R"(curves.peak={"keys": [{"t": 0, "v": 0, "out": 2}, {"t": 0.5, "v": 1, "in": 2, "out": -2}, {"t": 1, "v": 0, "in": -2}]})"});
        row("missing_asset sounds.shot.clip", "range", {"sounds.shot.clip=gone.wav"});
        row("missing_asset guns.single.look.cell", "range",
            {"guns.single.look.file=fonts/pixel_0.png", "guns.single.look.cell=[47, 47]"});
        row("missing_glyph texts.damage.prefix", "range", {"texts.damage.prefix=€"});
        row("starved_text texts.echo.priority", "range",
            {R"(texts.echo={"font": "fonts/damage.fnt"})",
             R"(cues.hit.steps.echo={"effect": "texts.echo", "delay": 0.05})"});
        row("never_shows bounces.squash.retrigger", "range", {"guns.single.fire_rate=60"});
        row("unused_entry bounces.spare", "range", {"bounces.spare={}"});
        row("moot_parameter guns.single.pellets", "range", {"guns.single.pellets=9"});
        row("clipping_audio sounds.shot.volume", "range", {"sounds.shot.volume=4"});
        row("overlapping_text texts.damage.cooldown", "range",
            {"guns.single.fire_rate=20", "texts.damage.cooldown=0"});
        row("empty_pool combat.bullet_pool", "range", {"combat.bullet_pool=1"});
        row("never_hits guns.single.lifetime", "range", {"guns.single.lifetime=0.05"});
        row("never_hits enemies.cannon.muzzle", "cannon", {"enemies.cannon.muzzle=[-1, 3]"});
        row("never_hits enemies.flyer.sight", "flyer", {"enemies.flyer.sight=0.1"});
        row("never_hits enemies.charger.sight", "charger", {"enemies.charger.sight=0"});
        row("muzzle_in_wall enemies.cannon.muzzle", "cannon", {"enemies.cannon.muzzle=[-1.1, -0.1]"});
        row("flashing flashes.strobe.whole_screen", "range",
            {R"(flashes.strobe={"whole_screen": true})",
             R"(cues.strobe={"steps": {"a": {"effect": "flashes.strobe"}}})",
             "guns.single.shot_cue=cues.strobe"});
        for (const char* strobe : {"screen.flash", "screen.vignette"}) {
            const QString name = QString(strobe).section('.', 1);
            row(qPrintable("flashing tracks." + name + ".amount"), "range",
                {QString(
                     R"(tracks.%1={"channel": "%2", "colour": "\u0023ffffff", "shape": "wave", "frequency": 6, "loop": true})")
                     .arg(name, strobe),
                 QString(R"(cues.strobe={"steps": {"a": {"effect": "tracks.%1"}}})").arg(name)});
        }
        row("flashing cues.glare", "range",
            {R"(emitters.glare={"count": 3, "lifetime": 0.08, "speed": 0, "size": 40, "size_curve": {"keys": [{"t": 0, "v": 1}]}, "blend": "additive"})",
             R"(cues.glare={"steps": {"a": {"effect": "emitters.glare", "repeat": 8, "interval": 0.16}}})"});
        row("rate_drift world.tick_rate", "range", {"recoils.gun.duration=0.04"});
        row("budget budgets.kick.max", "range",
            {R"(budgets.kick={"scene": "range", "measure": "peak_recoil", "max": 0.5})"});
        row("budget budgets.kick.measure", "range",
            {R"(budgets.kick={"scene": "range", "measure": "peak_recoyl"})"});
        row("idle_waiver waivers.old", "range",
            {R"(waivers.old={"rule": "flashing", "reason": "It was needed once"})"});
    }
    void eachRuleTrips() {
        QFETCH(QString, scene);
        QFETCH(QStringList, assignments);
        const auto trips = [&](const QStringList& changes) {
            const CheckResult result =
                check(variant(scene == "range" ? "shooter" : "platformer", scene.toStdString(), changes));
            return std::ranges::any_of(result.findings, [](const Finding& finding) {
                return finding.rule + ' ' + finding.path == QTest::currentDataTag() &&
                       !finding.remedy.isEmpty();
            });
        };
        QVERIFY(trips(assignments));
        QVERIFY(!trips({}));
    }

    void aFontNeedsAMinusOnlyWhereANumberIsNegative() {
        const Scratch scratch;
        QImage page(8, 8, QImage::Format_ARGB32);
        page.fill(Qt::white);
        page.save(scratch / "one.png");
        std::string digits = "common lineHeight=8 base=8 scaleW=8 scaleH=8 pages=1\npage id=0 file=one.png\n";
        for (int code = '0'; code <= '9'; ++code) {
            digits += "char id=" + std::to_string(code) + " x=0 y=0 width=8 height=8 xadvance=8 page=0\n";
        }
        scratch.write("one.fnt", digits);
        const QString file = scratch.write(
            "a.feel.json", R"({"format": 1, "texts": {"n": {"font": "one.fnt", "number": "whole"}},
            "cues": {"hit": {"steps": {"n": {"effect": "texts.n"}}}},
            "scenes": {"mine": {"amount": 1, "stand_ins": {"a": {"schedule": {"hit": {"cue": "cues.hit"}}}}}}})");
        const auto missing = [&] { return QString(runCli({"check", file}).out); };
        QVERIFY2(!missing().contains("no glyph for \"-"), qPrintable(missing()));
        runCli({"set", file, "scenes.mine.amount=-1"});
        QVERIFY2(missing().contains("no glyph for \"-"), qPrintable(missing()));
    }

    void aParentOrSourceThatIsNotThereIsNamed() {
        const Scratch scratch;
        const QString file = scratch.write(
            "a.feel.json",
            R"({"format": 1, "scenes": {"mine": {"stand_ins": {"panel": {}, "a": {"parent": "panel"}}}}})");
        QCOMPARE(runCli({"check", file}).status, 0);
        runCli({"set", file, "scenes.mine.stand_ins.a.parent=pannel"});
        QVERIFY(runCli({"check", file}).out.contains("[missing_stand_in] scenes.mine.stand_ins.a.parent"));
    }

    void waiversAndSeverityDecideTheStatus() {
        const Scratch scratch;
        const QString file = scratch.write("a.feel.json", R"({"format": 1, "bounces": {"<b>x</b>": {}}})");
        QCOMPARE(runCli({"check", file, "--junit", scratch / "report.xml"}).status, 1);
        const std::string junit = readFile(scratch / "report.xml");
        QVERIFY(junit.find("unused_entry: bounces.&lt;b&gt;x") != std::string::npos &&
                junit.find("<failure") != std::string::npos);
        QCOMPARE(runCli({"check", file, "--fail-on", "warning"}).status, 0);
        runCli({"set", file, R"(waivers.a={"rule": "unused_entry", "path": "bounces"})"});
        QCOMPARE(runCli({"check", file}).status, 1);
        runCli({"set", file, "waivers.a.reason=The game plays it"});
        const Ran waived = runCli({"check", file, "--json"});
        QCOMPARE(waived.status, 0);
        QCOMPARE(QJsonDocument::fromJson(waived.out)["waived"][0]["reason"], "The game plays it");
    }

    void aSweepGivesTheMeasuresOfEachValue() {
        const QString shooter = PRESETS_DIR "/shooter.feel.json";
        const Ran ran = runCli({"sweep", shooter, "guns.single.fire_rate", "--scene", "range", "--from", "1",
                                "--to", "3", "--steps", "3", "--csv"});
        const QList<QByteArray> lines = ran.out.split('\n');
        QVERIFY(lines.at(0).startsWith("guns.single.fire_rate,shots,"));
        QVERIFY(lines.at(1).startsWith("1,4,") && lines.at(2).startsWith("2,8,") &&
                lines.at(3).startsWith("3,12,"));
        QCOMPARE(runCli({"sweep", shooter, "guns.single.fire_rate", "--scene", "range", "--to", "-1"}).status,
                 2);
        QCOMPARE(runCli({"sweep", shooter, "texts.damage.prefix", "--scene", "range"}).status, 2);
    }

    void noHeadingOfACsvIsAFormula() {
        QCOMPARE(csvOf({{"=1+1"}, {1}, {{"texts.a,\"b\".shown", "", {-2}}}}),
                 "'=1+1,\"texts.a,\"\"b\"\".shown\"\n1,-2\n");
    }
};

QTEST_GUILESS_MAIN(CheckTest)
#include "check_test.moc"
