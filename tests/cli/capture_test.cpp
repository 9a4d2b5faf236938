#include "feelsmith/assets/asset_library.h"
#include "support/fight.h"
#include "support/project.h"

#include <QXmlStreamReader>
#include <QtTest>

using namespace feelsmith;

namespace {

QJsonObject jsonOf(const Ran& ran) {
    return QJsonDocument::fromJson(ran.out).object();
}

QStringList column(const QJsonValue& list, const QString& key) {
    QStringList texts;
    for (const QJsonValue each : list.toArray()) {
        texts << each[key].toString();
    }
    return texts;
}

/// The first finding of a rule; undefined if there is none.
QJsonValue findingOf(const Ran& ran, const QString& rule) {
    const QJsonValue findings = jsonOf(ran).value("findings");
    return findings[column(findings, "rule").indexOf(rule)];
}

std::vector<QImage> picturesIn(const QString& html) {
    static const QRegularExpression source("base64,([^\"]*)");
    std::vector<QImage> pictures;
    for (const QRegularExpressionMatch& match : source.globalMatch(html)) {
        pictures.push_back(QImage::fromData(QByteArray::fromBase64(match.captured(1).toLatin1())));
    }
    return pictures;
}

} // namespace

/// A studio's CI, with a folder of real play: `calm` ends before the first slam, and `boss` has two.
class CaptureTest : public QObject {
    Q_OBJECT

    std::optional<Project> m_project;
    std::string m_calm;
    std::string m_boss;

    Ran cli(const QString& command, const QStringList& more = {}) const {
        return m_project->cli(command, more);
    }

    void save(const QString& name, const std::vector<std::string>& assignments) const {
        savePreset(*m_project / name, withAssignments(fightPreset(), assignments));
    }

    static std::string budgetOn(const std::string& scene) {
        return R"(budgets.still={"measure": "time_frozen", "max": 0.11, "scene": )" + quote(scene) + '}';
    }

private slots:
    void initTestCase() {
        AssetLibrary library(PRESETS_DIR);
        Fight fight(bake(fightPreset(), library.resolve(fightPreset())), 12);
        fight.play(80);
        m_calm = fight.effects.capture();
        fight.play(190);
        m_boss = fight.effects.capture();
    }

    void init() {
        m_project.emplace();
        m_project->copy(PRESETS_DIR "/fonts", "fonts");
        m_project->write("sounds/hit.wav", readFile(PRESETS_DIR "/sounds/hit.wav"));
        m_project->write("play/calm.feelcap", m_calm);
        m_project->write("play/late/boss.feelcap", m_boss);
        m_project->write("play/notes.txt", "No capture");
        savePreset(*m_project / "a.feel.json", fightPreset());
    }

    void simSaysWhatRealPlayShows() {
        const Ran ran = cli("sim a.feel.json --input play/late/boss.feelcap --json");
        QCOMPARE(ran.errors, "");
        const QJsonValue play = jsonOf(ran).value("real_play");
        QCOMPARE(play["cues"]["cues.slam"]["played"].toInt(), 2);
        QVERIFY(column(play["cues"]["cues.hit"]["drops"], "reason").contains("too_soon"));
        QCOMPARE(play["missing"]["cues.parry"].toInt(), 2);
        QCOMPARE(play["never_played"].toArray(), QJsonArray{"cues.victory"});
        QCOMPARE(play["moments"].toObject().keys(),
                 (QStringList{"loudest", "most_crowded", "most_frozen", "shakiest"}));
        QVERIFY(play["moments"]["shakiest"]["time"].toDouble() >= 1.5);

        const QByteArray text = cli("sim a.feel.json --input play/late/boss.feelcap").out;
        for (const char* words : {"of sounds.hit: too soon", "cues.parry", "cues.victory", "most frozen",
                                  "world.particle_pool"}) {
            QVERIFY2(text.contains(words), words);
        }
    }

    void diffRanksAFolderByHowMuchChanged() {
        save("b.feel.json", {"hit_stops.slam.duration=0.3"});
        const QString command = "diff a.feel.json b.feel.json --input play --input play/calm.feelcap ";
        const Ran ran = cli(command + "--json");
        QCOMPARE(ran.status, 1);
        const QJsonValue captures = jsonOf(ran).value("captures");
        QCOMPARE(column(captures, "capture"), (QStringList{"play/late/boss.feelcap", "play/calm.feelcap"}));
        QVERIFY(captures[0]["picture"].toDouble() > 0);
        QCOMPARE(captures[1]["change"].toDouble(-1), 0);
        QVERIFY(column(jsonOf(ran).value("measures"), "capture").contains("play/late/boss.feelcap"));
        QVERIFY(cli(command).out.contains("play/calm.feelcap: plays the same"));
        QVERIFY(cli(command + "--markdown").out.contains("| play/late/boss.feelcap |"));
        QCOMPARE(cli("diff a.feel.json a.feel.json --input play").status, 0);
    }

    void aRevisionPlaysTheCapturesOfToday() {
        QVERIFY(m_project->git("init").status == 0 && m_project->commit());
        save("a.feel.json", {"hit_stops.slam.duration=0.3"});
        m_project->write("play/calm.feelcap", m_boss);
        m_project->write("new/calm.feelcap", m_calm);
        const QJsonValue captures =
            jsonOf(cli("diff HEAD:a.feel.json a.feel.json --json --input new --input play/calm.feelcap"))
                .value("captures");
        QCOMPARE(column(captures, "scene"), (QStringList{"calm 2", "calm"}));
        QCOMPARE(captures[1]["change"].toDouble(-1), 0);
    }

    void theReportShowsTheMomentThatDiffers() {
        save("b.feel.json", {"flashes.red={\"whole_screen\": true, \"colour\": \"#ff0000\"}",
                             "cues.slam.steps.red={\"effect\": \"flashes.red\"}"});
        m_project->write("play/b&w %1.feelcap", m_calm);
        QCOMPARE(cli("diff a.feel.json b.feel.json --input play --html r.html").status, 1);
        const QString html = m_project->read("r.html");
        QVERIFY(html.contains("play/b&amp;w %1.feelcap") && !html.contains("<script"));
        QVERIFY(html.contains("<strong>0:01.5") && html.contains("<strong>0:03.5"));
        QVERIFY(html.size() < 500'000);
        const std::vector<QImage> pictures = picturesIn(html);
        QVERIFY(pictures.size() >= 3);
        QVERIFY(qRed(pictures[2].pixel(9, 9)) > qRed(pictures[1].pixel(9, 9)) + 60);
    }

    void checkFindsWhatOnlyRealPlayShows() {
        save("b.feel.json", {"world.particle_pool=16"});
        const Ran ran = cli("check b.feel.json --input play --json --junit r.xml");
        QCOMPARE(ran.status, 1);
        QCOMPARE(column(jsonOf(ran).value("captures"), "capture"),
                 (QStringList{"play/late/boss.feelcap", "play/calm.feelcap"}));
        QCOMPARE(findingOf(ran, "missing_cue")["path"].toString(), "cues.parry");
        QCOMPARE(findingOf(ran, "missing_cue")["capture"].toString(), "play/late/boss.feelcap");
        QVERIFY(findingOf(ran, "empty_pool").isUndefined() && findingOf(ran, "flashing").isUndefined());

        QStringList suites;
        for (QXmlStreamReader xml(m_project->read("r.xml")); !xml.atEnd();) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"testsuite") {
                suites << xml.attributes().value("name").toString();
            }
        }
        QCOMPARE(suites, (QStringList{"b.feel.json", "b.feel.json with play/late/boss.feelcap",
                                      "b.feel.json with play/calm.feelcap"}));

        const QString command = "check b.feel.json --input play/calm.feelcap --json";
        const int enough =
            findingOf(cli(command), "small_pool")["remedy"].toString().split(' ')[3].chopped(1).toInt();
        for (const int size : {enough - 1, enough}) {
            save("b.feel.json", {"world.particle_pool=" + std::to_string(size)});
            QCOMPARE(findingOf(cli(command), "small_pool").isUndefined(), size == enough);
        }
    }

    void aCueThatStrobesOnlyAtTheGamesRateIsFound() {
        save("b.feel.json", {"flashes.glare={\"whole_screen\": true, \"duration\": 0.05}",
                             "cues.hit.steps.glare={\"effect\": \"flashes.glare\"}"});
        QVERIFY(findingOf(cli("check b.feel.json --json"), "flashing").isUndefined());
        QCOMPARE(findingOf(cli("check b.feel.json --json --input play/calm.feelcap"), "flashing")["path"]
                     .toString(),
                 "flashes.glare.whole_screen");
    }

    void budgetsNameCaptures_data() {
        QTest::addColumn<QString>("scene");
        QTest::addColumn<QString>("input");
        QTest::addColumn<QString>("path");
        QTest::newRow("by its file") << "boss.feelcap" << "--input play" << "budgets.still.max";
        QTest::newRow("by its scene") << "boss capture" << "--input play" << "budgets.still.max";
        QTest::newRow("a pattern") << "late/*.feelcap" << "--input play" << "budgets.still.max";
        QTest::newRow("met") << "calm.feelcap" << "--input play" << "";
        QTest::newRow("misspelt") << "oss.feelcap" << "--input play" << "budgets.still.scene";
        QTest::newRow("a misspelt scene") << "bosss" << "" << "budgets.still.scene";
    }
    void budgetsNameCaptures() {
        QFETCH(QString, scene);
        QFETCH(QString, input);
        save("b.feel.json", {budgetOn(scene.toStdString())});
        QTEST(findingOf(cli("check b.feel.json --json " + input), "budget")["path"].toString(), "path");
    }

    void whatIsForCapturesDoesNotFailAPlainCheck() {
        save("b.feel.json",
             {budgetOn("boss.feelcap"), R"(waivers.later={"rule": "missing_cue", "reason": "Next week"})",
              R"(waivers.bar={"rule": "unused_entry", "reason": "The game shows it"})"});
        const Ran ran = cli("check b.feel.json");
        QVERIFY2(ran.status == 0, ran.out);
        QVERIFY(ran.out.contains("skipped budgets.still: boss.feelcap was not given"));
    }

    void aKeptCaptureIsCheckedOnce() {
        save("b.feel.json", {R"(scenes.fight={"capture": "play/late/boss.feelcap"})", budgetOn("fight")});
        for (const QString input : {"", "--input play/late"}) {
            const Ran ran = cli("check b.feel.json --json " + input);
            QCOMPARE(column(jsonOf(ran).value("captures"), "scene"), QStringList{"fight"});
            QCOMPARE(findingOf(ran, "budget")["path"].toString(), "budgets.still.max");
        }
    }

    void sweepAndSolvePlayACapture() {
        const Ran swept = cli(
            "sweep a.feel.json emitters.sparks.count --from 2 --to 20 --steps 2 --input play/calm.feelcap");
        QVERIFY2(swept.out.contains("peak_particles"), swept.errors);

        save("b.feel.json", {budgetOn("boss.feelcap")});
        const QString input = " --input play/late/boss.feelcap";
        QCOMPARE(cli("solve b.feel.json --budgets --vary hit_stops.slam.duration --write" + input).status, 0);
        QVERIFY(!m_project->read("b.feel.json").contains("scenes"));
        QVERIFY(findingOf(cli("check b.feel.json --json" + input), "budget").isUndefined());
        QVERIFY(cli("solve b.feel.json --budgets").errors.contains("skipped budgets.still"));
        QVERIFY(m_project->refuses("solve b.feel.json --budgets --input play", {"play", "one capture"}));
    }

    void aCutCapturePlaysUpToTheCutAndSaysSo() {
        m_project->write("cut.feelcap", m_boss.substr(0, m_boss.size() * 3 / 4));
        const Ran ran = cli("sim a.feel.json --input cut.feelcap --json");
        const int ticks = jsonOf(ran).value("ticks").toInt();
        QVERIFY(ran.status == 0 && ticks > 100 && ticks < 270);
        QCOMPARE(ran.errors.count("cut short"), 1);
        QCOMPARE(findingOf(cli("check a.feel.json --input cut.feelcap --json"), "broken_capture")["severity"]
                     .toString(),
                 "warning");
        save("b.feel.json", {"hit_stops.slam.duration=0.3"});
        QVERIFY(cli("diff a.feel.json b.feel.json --input cut.feelcap").out.contains("cut short"));

        QCOMPARE(cli("trim cut.feelcap -o whole.feelcap").status, 0);
        QCOMPARE(cli("sim a.feel.json --input whole.feelcap").errors, "");
    }

    void aBrokenCaptureIsNamed() {
        m_project->write("play/bad.feelcap", "Not a capture at all");
        save("b.feel.json", {"hit_stops.slam.duration=0.3"});
        for (const QString command :
             {"sim a.feel.json", "check a.feel.json", "diff a.feel.json b.feel.json",
              "sweep a.feel.json emitters.sparks.count", "solve a.feel.json --budgets"}) {
            QVERIFY(m_project->refuses(command + " --input play/bad.feelcap", {"play/bad.feelcap"}));
            QVERIFY(m_project->refuses(command + " --input gone.feelcap", {"gone.feelcap", "no such file"}));
        }
        for (const QString command : {"check a.feel.json", "diff a.feel.json b.feel.json"}) {
            const Ran ran = cli(command + " --input play");
            QCOMPARE(ran.status, 2);
            QVERIFY(ran.errors.startsWith("play/bad.feelcap: "));
            QVERIFY(ran.out.contains("play/late/boss.feelcap") && ran.out.contains("broken"));
            QVERIFY(m_project->refuses(command + " --input sounds", {"sounds", "no .feelcap"}));
        }
    }

    void trimKeepsAPart() {
        QCOMPARE(cli("trim play/late/boss.feelcap --to 1 -o start.feelcap").status, 0);
        const QByteArray start = cli("sim a.feel.json --input start.feelcap --hashes").out;
        QCOMPARE(start.count('\n'), 60);
        QVERIFY(cli("sim a.feel.json --input play/late/boss.feelcap --hashes").out.startsWith(start));

        QCOMPARE(cli("trim play/late/boss.feelcap --from 3 -o end.feelcap").status, 0);
        const QJsonValue play = jsonOf(cli("sim a.feel.json --input end.feelcap --json")).value("real_play");
        QCOMPARE(play["cues"]["cues.slam"]["played"].toInt(), 1);
        QVERIFY(m_project->refuses("trim play/calm.feelcap --from 9 -o none.feelcap", {"leaves nothing"}));
    }

    void gamesGetNoCaptures() {
        save("b.feel.json", {R"(scenes.fight={"capture": "gone.feelcap"})"});
        QCOMPARE(findingOf(cli("check b.feel.json --json"), "broken_capture")["path"].toString(),
                 "scenes.fight.capture");
        const Ran baked = cli("bake b.feel.json");
        QVERIFY(baked.status == 0 && !baked.out.contains("feelcap"));
        QCOMPARE(cli("export b.feel.json --to json -o out").status, 0);
        const auto files = m_project->files("out");
        QVERIFY(!files.isEmpty());
        for (const auto& [name, bytes] : files.asKeyValueRange()) {
            QVERIFY(!name.contains("feelcap") && !bytes.contains("gone.feelcap"));
        }
    }
};

QTEST_GUILESS_MAIN(CaptureTest)
#include "capture_test.moc"
