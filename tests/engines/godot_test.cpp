#include "captured_fight.h"
#include "feelsmith/audio/clip.h"
#include "feelsmith/exports/export_plan.h"
#include "feelsmith/preset/preset_json.h"
#include "feelsmith/scenes/take.h"
#include "rehearsal.h"
#include "support/looped_clips.h"
#include "support/tunings.h"

#include <QJsonDocument>
#include <QtTest>

#include <numbers>

using namespace feelsmith;

// QCOMPARE would cut the text short.
#define NOTHING_FROM(complaints)                                                                             \
    if (const QString text = (complaints); !text.isEmpty())                                                  \
    QFAIL(qPrintable(text))

namespace {

const QString kTools = qEnvironmentVariable("FEELSMITH_TOOLS") + "/godot";
const QString kExtension = SOURCE_DIR "/core/bindings/godot/extension";
const QString kSavingErrors = "no capture is being kept|cannot be written";
constexpr parity::Tolerance kTolerance{.levels = 8, .strays = 8};

QString textOf(const QString& path) {
    return QString::fromStdString(readFile(path));
}

/// life.feel.json with a cue for each effect, and with a clip and a picture of kinds that Godot does not
/// load.
Preset lifePreset(const Scratch& folder) {
    folder.copyShippedPresets();
    Clip tone{.rate = 44'100, .samples = std::vector<float>(8820)};
    for (std::size_t i = 0; i < tone.samples.size(); ++i) {
        tone.samples[i] =
            0.8F * std::sin(2 * std::numbers::pi_v<float> * 4000 * static_cast<float>(i) / 44'100);
    }
    folder.write("sounds/tone.flac", encodeClip(tone, ClipFormat::Flac));
    folder.write("sounds/middle.ogg",
                 looped::oggWith(looped::threeTones(), {"LOOPSTART=1600", "LOOPLENGTH=1600"}));
    folder.write("sounds/last.ogg", looped::oggWith(looped::threeTones(), {"LOOPSTART=3200"}));
    folder.write("art/white.tga",
                 std::string("\0\0\2\0\0\0\0\0\0\0\0\0\4\0\4\0\30\0", 18) + std::string(48, '\377'));
    const QString file = SOURCE_DIR "/tests/engines/godot/life.feel.json";
    const QJsonObject json = QJsonDocument::fromJson(textOf(file).toUtf8()).object();
    std::vector<std::string> edits{
        R"json(curves.stairs={"ease": "steps(4)"})json",
        R"(curves.long={"post": "ping_pong", "keys": [{"t": 0, "v": 0, "in": 3, "out": 3}, {"t": 2, "v": 6, "in": 3, "out": 3}]})"};
    for (const QString& kind : json.keys()) {
        for (const QString& name : json[kind].toObject().keys()) {
            if (!QStringList{"cues", "hud", "buses", "bars"}.contains(kind)) {
                edits.push_back(QString(R"(cues.%1={"steps": {"only": {"effect": "%2.%1"}}})")
                                    .arg(name, kind)
                                    .toStdString());
            }
            if (kind == "tracks") {
                edits.push_back("tracks." + name.toStdString() + ".duration=0.5");
                edits.push_back("tracks." + name.toStdString() +
                                R"(.curve={"keys": [{"t": 0, "v": 1, "in": 0, "out": 0}]})");
            }
        }
    }
    return withAssignments(loadPreset(file), edits);
}

} // namespace

/// Real Godot 4, on a project that has only what an export gave it.
class GodotTest : public QObject {
    Q_OBJECT

    Scratch m_project;
    Scratch m_home;
    std::map<QString, Rehearsal> m_rehearsals;

    /// All that it printed.
    QString launch(const QString& program, const QStringList& arguments, const QString& folder) const {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("HOME", m_home.path());
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.setWorkingDirectory(folder);
        process.start(kTools + "/launch", QStringList{program, "--audio-driver", "Dummy"} + arguments);
        const bool ended = process.waitForFinished(280'000) && process.exitStatus() == QProcess::NormalExit;
        return process.readAll() + (ended && process.exitCode() == 0 ? "" : "\nERROR: it did not end well");
    }

    QString godot(const QStringList& arguments, const QString& folder) const {
        return launch(kTools + "/usr/bin/godot", arguments, folder);
    }

    /// Runs one of the project's scripts; with no renderer, with no display.
    QString run(const QString& renderer, const QStringList& job, const Scratch* project = nullptr) const {
        return godot(
            (renderer.isEmpty() ? QStringList{"--headless"} : QStringList{"--rendering-method", renderer}) +
                QStringList{"--fixed-fps", "60", "--"} + job,
            (project != nullptr ? *project : m_project).path());
    }

    /// Empty if it finished with no error, leak or failed check.
    static QString complaintsIn(const QString& printed) {
        const bool clean = printed.contains("\nfinished") &&
                           !printed.contains(QRegularExpression("ERROR|FAILED|leaked|Feelsmith: "));
        return clean ? QString() : printed.left(3500);
    }

    /// The same for a script that means to meet these errors.
    static QString complaintsIn(QString printed, const QString& errors) {
        const QRegularExpression meant("ERROR: Feelsmith: .*(" + errors + ")");
        return printed.contains(meant) ? complaintsIn(printed.remove(meant)) : "No error: " + printed;
    }

    void importInto(const Scratch& project, const QString& exportFolder) const {
        // Godot's first import of an extension crashes at its end without this list.
        project.write(".godot/extension_list.cfg",
                      "res://" + exportFolder.toStdString() + "/feelsmith/feelsmith.gdextension\n");
        const QString printed = godot({"--headless", "--import"}, project.path());
        QVERIFY2(!printed.contains("ERROR"), qPrintable(printed.mid(printed.indexOf("ERROR"), 3000)));
    }

    /// Two heroes, with the apexes that the editor measures for each.
    void exportJumps() const {
        QJsonObject apexes;
        const std::map<QString, std::vector<std::string>> heroes{
            {"plain", {}},
            {"shaped",
             {"hero.jump_speed=24", "hero.jump_cut=0.5", "hero.fall_gravity=1.8", "hero.apex_gravity=0.4",
              "hero.air_jumps=1", "hero.corner_nudge=0.4", "hero.look_ahead=3"}}};
        for (const auto& [name, edits] : heroes) {
            const Preset preset = shippedPreset("platformer", edits);
            AssetLibrary assets(PRESETS_DIR);
            planExport(makeExport(preset, assets, {"hero", ExportTarget::Godot4, m_project / name}))
                .writes.commit();
            const Take take = takeOf({.tuning = tuningOf(preset), .scene = "jump"});
            apexes[name] = QJsonArray{take.measure("apex_tap")->value, take.measure("apex_held")->value};
        }
        const QRegularExpression code("```gdscript\n(.*?)```",
                                      QRegularExpression::DotMatchesEverythingOption);
        QString body = code.match(textOf(SOURCE_DIR "/docs/jump.md")).captured(1);
        body.replace("@export", "@warning_ignore_start(\"return_value_discarded\")\n@export");
        m_project.write("manual_body.gd", body.toStdString());
        m_project.write("apexes.json", QJsonDocument(apexes).toJson().toStdString());
    }

private slots:
    void initTestCase() {
        QVERIFY2(QFile::exists(kTools + "/launch"), "There is no Godot 4; run `./dev engines`");
        m_project.copy(SOURCE_DIR "/tests/engines/godot");
        const Scratch presets;
        const Preset life = lifePreset(presets);
        AssetLibrary assets(presets.path());
        planExport(makeExport(life, assets, {"life", ExportTarget::Godot4, m_project / "any/where"}))
            .writes.commit();
        // A second folder in the same project, which must not bring the classes again.
        planExport(makeExport(withAssignments(life, std::vector<std::string>{"tracks.wide.amount=3"}), assets,
                              {"life", ExportTarget::Godot4, m_project / "edited"}))
            .writes.commit();
        for (const QString world : {"2d", "3d"}) {
            Rehearsal& rehearsal = m_rehearsals.try_emplace(world, world == "2d").first->second;
            const QJsonDocument script(rehearsal.exportTo(m_project / "any/where", ExportTarget::Godot4));
            m_project.write("rehearsal_" + world + ".json", script.toJson().toStdString());
        }
        exportJumps();
        capturedFight::exportTo(m_project / "any/where", ExportTarget::Godot4);
        importInto(m_project, "any/where");
    }

    void ourDeclarationsAreGodotsOwn() {
        const Scratch folder;
        godot({"--headless", "--dump-gdextension-interface", "--dump-extension-api"}, folder.path());
        const Ran compiled =
            runProgram(CXX_COMPILER, {"-std=c++20", "-fsyntax-only", "-I" + folder.path(), "-I" + kExtension,
                                      QString(SOURCE_DIR) + "/tests/engines/godot_layout.cc"});
        QVERIFY2(compiled.status == 0, compiled.errors);

        const QString header = textOf(folder / "gdextension_interface.h");
        const QString oldest = QRegularExpression("compatibility_minimum = \"(.*)\"")
                                   .match(textOf(m_project / "any/where/feelsmith/feelsmith.gdextension"))
                                   .captured(1);
        int count = 0;
        for (const auto& used :
             QRegularExpression(R"(F\([^,]+, (\w+),)").globalMatch(textOf(kExtension + "/interface.h"))) {
            const QString since = QRegularExpression("@name " + used.captured(1) + R"(\s+\* @since (\S+))")
                                      .match(header)
                                      .captured(1);
            QVERIFY2(!since.isEmpty() &&
                         QVersionNumber::fromString(since) <= QVersionNumber::fromString(oldest),
                     qPrintable(used.captured(1)));
            ++count;
        }
        QStringList known;
        for (const QJsonValue type :
             QJsonDocument::fromJson(textOf(folder / "extension_api.json").toUtf8())["classes"].toArray()) {
            for (const QJsonValue method : type["methods"].toArray()) {
                QJsonArray hashes = method["hash_compatibility"].toArray();
                for (const QJsonValue hash : hashes << method["hash"]) {
                    known << QString("%1 %2 %3")
                                 .arg(type["name"].toString(), method["name"].toString())
                                 .arg(hash.toInteger());
                }
            }
        }
        for (const auto& used : QRegularExpression(R"re(\{"(\w+)", "(\w+)",\s+(\d+)\})re")
                                    .globalMatch(textOf(kExtension + "/engine.h"))) {
            QVERIFY2(known.contains(used.capturedTexts().mid(1).join(' ')), qPrintable(used.captured()));
            ++count;
        }
        QVERIFY(count > 40);
    }

    void theScriptsParseWithEveryWarningAnError() {
        const Scratch project;
        project.copy(m_project.path());
        project.copy(SOURCE_DIR "/tests/benchmarks/godot");
        QString warnings;
        for (const auto& each : QRegularExpression("debug/(gdscript/warnings/\\w+)")
                                    .globalMatch(run({}, {"lint", "warnings"}))) {
            warnings += each.captured(1) + "=2\n";
        }
        QVERIFY(warnings.count('\n') > 30);
        project.write("override.cfg", "[debug]\n" + warnings.toStdString());
        const QString printed = run({}, {"lint"}, &project);
        NOTHING_FROM(complaintsIn(printed));
        QVERIFY(printed.contains("parsed feelsmith_world_3d.gd") &&
                printed.contains("parsed feelsmith_values.gd"));
    }

    void cuesGiveTheEditorsFramesAndPixels_data() {
        QTest::addColumn<QString>("world");
        QTest::addColumn<QString>("renderer");
        for (const QString world : {"2d", "3d"}) {
            for (const QString renderer : {"gl_compatibility", "forward_plus"}) {
                QTest::newRow(qPrintable(world + '-' + renderer)) << world << renderer;
            }
        }
    }

    void cuesGiveTheEditorsFramesAndPixels() {
        QFETCH(QString, world);
        QFETCH(QString, renderer);
        const Scratch results;
        const QString printed = run(renderer, {"rehearse", world, results.path()});
        NOTHING_FROM(complaintsIn(printed));
        QVERIFY(printed.contains(renderer == "forward_plus" ? "Forward+" : "Compatibility"));
        NOTHING_FROM(m_rehearsals.at(world).objectionTo(results.path(), kTolerance));
    }

    void anExportedGamePlaysThemToo() {
        const Scratch game;
        QVERIFY(QFile::link(kTools + "/usr/bin/godot-template-release", m_project / "template"));
        const QString exported =
            godot({"--headless", "--export-release", "Linux", game / "game.x86_64"}, m_project.path());
        QVERIFY2(QFile::exists(game / "libfeelsmith_godot.x86_64.so"), qPrintable(exported.right(3000)));
        // Started through its loader, a game cannot find its own pack; it looks in the loader's folder.
        QVERIFY(QFile::copy(kTools + "/usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2", game / "loader"));
        QVERIFY(QFile::rename(game / "game.pck", game / "loader.pck"));
        qputenv("GODOT_LOADER", qPrintable(game / "loader"));
        const auto forget = qScopeGuard([] { qunsetenv("GODOT_LOADER"); });
        const QString saving = launch(game / "game.x86_64", {"--headless", "--", "saving"}, game.path());
        NOTHING_FROM(complaintsIn(saving, kSavingErrors));
        QVERIFY(saving.contains("debug build: false") && saving.count("tried ") == 3);
        const auto play = [&](const QStringList& job) {
            return complaintsIn(
                launch(game / "game.x86_64", QStringList{"--fixed-fps", "60", "--"} + job, game.path()));
        };
        NOTHING_FROM(play({"rehearse", "2d", game.path()}));
        NOTHING_FROM(m_rehearsals.at("2d").objectionTo(game.path(), kTolerance));
        QCOMPARE(
            play({"sound", "try_volume_and_pan", "try_a_loop_goes_on_through_its_bus_until_it_is_stopped"}),
            "");
    }

    void aCaptureReplaysToTheGamesFrames() {
        for (const QString world : {"2d", "3d"}) {
            const Scratch results;
            NOTHING_FROM(complaintsIn(run("gl_compatibility", {"fight", world, results.path()}), "parry"));
            NOTHING_FROM(capturedFight::objectionTo(results.path(), m_project / "any/where", {768, 384}));
        }
        const QString saving = run({}, {"saving"});
        NOTHING_FROM(complaintsIn(saving, kSavingErrors));
        QVERIFY(saving.contains("debug build: true") && saving.count("tried ") == 3);
    }

    void itLivesWithARealGame_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("renderer");
        for (const QString script : {"looks_2d", "looks_3d"}) {
            for (const QString renderer : {"gl_compatibility", "forward_plus"}) {
                QTest::newRow(qPrintable(script + '-' + renderer)) << script << renderer;
            }
        }
        QTest::newRow("life") << "life" << "";
        QTest::newRow("steady") << "steady" << "";
        QTest::newRow("sound") << "sound" << "";
    }

    void itLivesWithARealGame() {
        QFETCH(QString, script);
        QFETCH(QString, renderer);
        const QString printed = run(renderer, {script});
        NOTHING_FROM(complaintsIn(printed));
        QCOMPARE(printed.count("tried "), textOf(m_project / (script + ".gd")).count("func try_"));
    }

    void aBodyMakesTheEditorsJump() {
        const QString printed = run({}, {"mover"});
        for (const QString& line : printed.split('\n').filter("apex ")) {
            qInfo("%s", qPrintable(line));
        }
        NOTHING_FROM(complaintsIn(printed));
        QCOMPARE(printed.count("tried "), textOf(m_project / "mover.gd").count("func try_"));
    }

    void itFollowsLiveEdits() {
        QString printed = run({}, {"live"});
        QCOMPARE(printed.count("WARNING: Feelsmith: "), 1);
        QVERIFY(printed.contains("not valid JSON") && printed.contains("tried "));
        NOTHING_FROM(complaintsIn(printed.remove("Feelsmith: ")));
    }

    void mistakesAreErrorsThatSayWhatIsRight() {
        const QString printed = run({}, {"mistakes"});
        for (const char* expected :
             {R"(no "flsah" in cues; did you mean "flash")", "is not in the tree", "cues play on a Node2D",
              "needs a FeelsmithWorld3D", R"(no option "ammount"; use amount)",
              R"(did you mean "bars.health")", R"(no animation called "attack")",
              "nowhere.baked.json: there is no such file", "\nfinished"}) {
            QVERIFY2(printed.contains(expected), qPrintable(expected + ('\n' + printed)));
        }
        QVERIFY2(!printed.contains(QRegularExpression("FAILED|SCRIPT ERROR")), qPrintable(printed));
    }

    void withNoLibraryAGameWarnsOnceAndRunsOn() {
        const Scratch project;
        project.copy(m_project.path());
        QVERIFY(QDir(project / "any/where/feelsmith/bin").removeRecursively());
        const QString printed = run({}, {"mistakes"}, &project);
        QCOMPARE(printed.count("Feelsmith: "), 1);
        QVERIFY(printed.contains("runs without effects") && printed.contains("\nfinished"));
        QVERIFY2(!printed.contains(QRegularExpression("FAILED|SCRIPT ERROR")), qPrintable(printed));
    }

    void curvesAndValuesReadRightly() {
        const QString printed = run({}, {"values"});
        for (const char* expected :
             {"nowhere.baked.json is missing", "missing=false", "opened=true", "distance=3.0",
              "tracks.wide.axes is not a number", "half=3.0", "stairs=[0.5, 0.75, 1.0]"}) {
            QVERIFY2(printed.contains(expected), qPrintable(expected + ('\n' + printed)));
        }
        QVERIFY(!printed.contains("SCRIPT ERROR"));
        QVERIFY(textOf(m_project / "any/where/life.notes.txt").contains("curves.long loops or turns back"));
    }

    void theManualsCodePlaysAHit() {
        const Scratch project;
        project.copy(SOURCE_DIR "/tests/engines/godot_manual");
        QString script;
        for (const auto& block : QRegularExpression("```gdscript\n(extends .*?|func .*?)```",
                                                    QRegularExpression::DotMatchesEverythingOption)
                                     .globalMatch(textOf(SOURCE_DIR "/docs/godot.md"))) {
            script += block.captured(1) + "\n\n";
        }
        project.write("main.gd", readFile(m_project / "main.gd"));
        project.write("level.gd", script.toStdString());
        QCOMPARE(runCli({"export", QString(PRESETS_DIR) + "/arcade.feel.json", "--to", "godot4", "-o",
                         project / "feel"})
                     .status,
                 0);
        importInto(project, "feel");
        NOTHING_FROM(complaintsIn(run("gl_compatibility", {}, &project)));
    }
};

QTEST_MAIN(GodotTest)
#include "godot_test.moc"
