#include "support/project.h"

#include <QStringEncoder>
#include <QtTest>

using namespace feelsmith;

/// No command replaces or deletes what it did not write, or what someone has changed since.
class WritingTest : public QObject {
    Q_OBJECT

    std::optional<Project> m_project;

    static QString speed(int value) { return QString("'custom': {'speed': {'value': %1}}").arg(value); }

private slots:
    void init() { m_project.emplace(); }

    void anExportReplacesNoFileOfTheUsers_data() {
        QTest::addColumn<QString>("file");
        QTest::newRow("cpp") << "player.h";
        QTest::newRow("unity") << "package.json";
        QTest::newRow("godot4") << "feelsmith_tuning.gd";
        QTest::newRow("json") << "player.baked.json";
    }

    void anExportReplacesNoFileOfTheUsers() {
        QFETCH(QString, file);
        const Project& project = *m_project;
        const QString command = QString("export player.feel.json -o src --to ") + QTest::currentDataTag();
        project.preset("player.feel.json", speed(1));
        project.write("src/" + file, "mine");
        QVERIFY(project.refuses(command, {file.toUtf8(), "--force"}));
        QCOMPARE(project.cli(command + " --check").status, 1);
        QCOMPARE(project.cli(command + " --force").status, 0);
        project.preset("player.feel.json", speed(2));
        QCOMPARE(project.cli(command).status, 0);

        project.write("src/" + file, (project.read("src/" + file) + " ").toStdString());
        project.preset("player.feel.json", speed(3));
        QVERIFY(project.refuses(command, {file.toUtf8(), "edited"}));
    }

    void twoPresetsOfOneNameAreToldApart() {
        const Project& project = *m_project;
        project.preset("a/game.feel.json", speed(1));
        project.preset("b/game.feel.json", speed(2));
        QCOMPARE(project.cli("export a/game.feel.json --to json -o out").status, 0);
        for (const char* target : {"json", "cpp"}) {
            QVERIFY(project.refuses(QString("export b/game.feel.json -o out --to ") + target,
                                    {"a/game.feel.json", "b/game.feel.json"}));
        }
        QCOMPARE(project.cli("export b/game.feel.json --to json -o out --force").status, 0);
        QVERIFY(project.refuses("export a/game.feel.json --to json -o out", {"b/game.feel.json"}));
    }

    void namesThatSpellAlikeAreToldApartAndOthersShareAFolder() {
        const Project& project = *m_project;
        for (int value = 0; const QString name : {"boss-fight", "boss_fight", "menu"}) {
            project.preset(name + ".feel.json", speed(++value));
        }
        for (const QString target : {"unity", "cpp"}) {
            const QString rest = ".feel.json --to " + target + " -o " + target;
            QCOMPARE(project.cli("export boss-fight" + rest).status, 0);
            QVERIFY(project.refuses("export boss_fight" + rest,
                                    {"boss-fight.feel.json", "boss_fight.feel.json"}));
            QCOMPARE(project.cli("export menu" + rest).status, 0);
            QCOMPARE(project.cli("export boss-fight" + rest + " --check").status, 0);
        }
    }

    void aPresetThatWasMovedOrClonedStillExports() {
        const Project& project = *m_project;
        project.preset("first/old/game.feel.json", speed(1));
        QCOMPARE(project.cli("export first/old/game.feel.json --to cpp -o out").status, 0);
        QVERIFY(QDir(project / "first").rename("old", "feel"));
        project.preset("first/feel/game.feel.json", speed(2));
        QCOMPARE(project.cli("export first/feel/game.feel.json --to cpp -o out").status, 0);
        QCOMPARE(project.cli("export first/feel/game.feel.json --to cpp -o first/out").status, 0);

        for (const QString step :
             {"-C first init", "-C first add -A", "-C first commit -m First", "clone first second"}) {
            QCOMPARE(project.git(step).status, 0);
        }
        project.preset("second/feel/game.feel.json", speed(3));
        QCOMPARE(project.cli("export second/feel/game.feel.json --to cpp -o second/out").status, 0);
        QCOMPARE(project.cli("export second/feel/game.feel.json --to cpp -o out").status, 0);
    }

    void aFileThatAnotherTargetNeedsIsNoLeftover() {
        const Project& project = *m_project;
        project.write("tick.wav", readFile(PRESETS_DIR "/sounds/focus.wav"));
        project.preset("game.feel.json", "'sounds': {'s': {'clip': 'tick.wav'}}");
        project.cli("export game.feel.json --to cpp -o out");
        project.cli("export game.feel.json --to json -o out");
        project.preset("game.feel.json", "");
        QCOMPARE(project.cli("export game.feel.json --to json -o out").status, 0);
        QVERIFY(project.files("out").contains("game_assets/sounds/Tick.wav"));
        QCOMPARE(project.cli("export game.feel.json --to cpp -o out").status, 0);
        QVERIFY(!project.files("out").contains("game_assets/sounds/Tick.wav"));
    }

    void anOutputReplacesOnlyItsOwnKind_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("bake") << "bake game.feel.json -o ";
        QTest::newRow("wav") << "sim game.feel.json --scene s --seconds 0.1 --wav ";
        QTest::newRow("html") << "diff game.feel.json game.feel.json --html ";
        QTest::newRow("junit") << "check game.feel.json --junit ";
        QTest::newRow("specimen") << "font " PRESETS_DIR "/fonts/pixel.fnt --text 1 -o ";
        QTest::newRow("font") << "font " PRESETS_DIR "/fonts/pixel.fnt --save ";
    }

    void anOutputReplacesOnlyItsOwnKind() {
        QFETCH(QString, command);
        const Project& project = *m_project;
        project.preset("game.feel.json", "'scenes': {'s': {}}");
        project.preset("keep.feel.json", speed(1));
        project.preset("keep.json", speed(1));
        project.write("index.html", "<!doctype html><title>Ours</title>");
        for (const char* source : {"keep.feel.json", "keep.json", "index.html"}) {
            QVERIFY(project.refuses(command + source, {source}));
        }
        QCOMPARE(project.cli(command + "keep.json --force").status, 0);
        const QByteArray own = project.read("keep.json");
        for (const QByteArray& before :
             {QByteArray(own + "\n"), QByteArray()}) { // Scripts make empty temporary files.
            project.write("keep.json", before.toStdString());
            QCOMPARE(project.cli(command + "keep.json").status, 0);
            QCOMPARE(project.read("keep.json"), own);
        }
    }

    void noOutputReplacesAnInput() {
        const Project& project = *m_project;
        project.write("spare.wav", readFile(PRESETS_DIR "/sounds/focus.wav"));
        project.write("notes.txt", "mine");
        project.preset("game.feel.json",
                       "'scenes': {'s': {}}, 'sounds': {'unplayed': {'clip': 'spare.wav'}}");
        QVERIFY(
            project.refuses("sim game.feel.json --scene s --wav spare.wav --force", {"spare.wav", "input"}));
        QVERIFY(project.refuses("bake game.feel.json -o game.feel.json --force", {"input"}));
        QVERIFY(project.refuses("merge game.feel.json game.feel.json game.feel.json -o notes.txt",
                                {"notes.txt"}));
    }

    void aSavedFontTakesItsPagesAlongAndReplacesNoPicture() {
        const Project& project = *m_project;
        project.copy(PRESETS_DIR "/fonts", "art");
        project.write("game/copy_0.png", "mine");
        QCOMPARE(project.cli("font art/pixel.fnt --text 12 -o before.png --save game/copy.fnt").status, 0);
        QCOMPARE(project.read("game/copy_0.png"), "mine");
        QVERIFY(QDir(project / "art").removeRecursively());
        QCOMPARE(project.cli("font game/copy.fnt --text 12 -o after.png").status, 0);
        QCOMPARE(project.read("after.png"), project.read("before.png"));
    }

    void anExportedNameNeverChangesItsMeaning() {
        const Project& project = *m_project;
        project.preset("game.feel.json", "'curves': {'big_hit': {'ease': 'linear'}}");
        const auto meanings = [&](const QString& folder) {
            project.cli("export game.feel.json --to godot4 -o " + folder);
            project.cli("export game.feel.json --to unity -o " + folder);
            const QRegularExpressionMatch member =
                QRegularExpression("BigHit = TableOf\\(node\\[\"(.*?)\"")
                    .match(project.read(folder + "/Runtime/GameTuning.cs"));
            const QRegularExpressionMatch file =
                QRegularExpression("curves\\.(.*)\"")
                    .match(project.files(folder).value("game_curves/CurvesBigHit.tres"));
            return member.captured(1) + ',' + file.captured(1);
        };
        QCOMPARE(meanings("out"), "big_hit,big_hit");
        project.cli("set game.feel.json", {R"(curves.big hit={"ease": "in_quad"})"});
        QCOMPARE(meanings("out"), "big_hit,big_hit");
        QCOMPARE(project.files("out/game_curves").size(), 2);
        QCOMPARE(meanings("fresh"), ",");
        project.preset("game.feel.json", "'curves': {'big hit': {'ease': 'in_quad'}}");
        QCOMPARE(meanings("out"), ",");
        QCOMPARE(project.files("out/game_curves").size(), 1);
    }

    void aCloneWithWindowsLineEndsIsUpToDate() {
        const Project& project = *m_project;
        project.copy(PRESETS_DIR "/fonts", "first/fonts");
        project.preset("first/game.feel.json", "'texts': {'t': {'font': 'fonts/pixel.fnt'}}");
        const QStringList commands{"format %1/game.feel.json", "bake %1/game.feel.json -o %1/game.baked.json",
                                   "export %1/game.feel.json --to unity -o %1/out"};
        for (const QString& command : commands) {
            QCOMPARE(project.cli(command.arg("first")).status, 0);
        }
        for (const QString step : {"-C first init", "-C first add -A", "-C first commit -m First",
                                   "clone -c core.autocrlf=true first second"}) {
            QCOMPARE(project.git(step).status, 0);
        }
        QVERIFY(project.read("second/out/package.json").contains("\r\n"));
        for (const QString& command : commands) {
            QCOMPARE(project.cli(command.arg("second") + " --check").status, 0);
        }
        project.cli("set second/game.feel.json", {R"(curves.c={"ease": "linear"})"});
        QCOMPARE(project.cli(commands[2].arg("second") + " --check").status, 1);
        QCOMPARE(project.cli(commands[2].arg("second")).status, 0);
    }

    void aSaveKeepsWhatTheFileStates() {
        const Project& project = *m_project;
        project.preset("game.feel.json",
                       "'$schema': 'out/preset.schema.json', 'bounces': {'a': {'duration': 0.2}}");
        QCOMPARE(project.cli("set game.feel.json bounces.a.peak_at=0.25").status, 0);
        QCOMPARE(project.read("game.feel.json"), R"({
  "$schema": "out/preset.schema.json",
  "format": 1,
  "bounces": {
    "a": {
      "duration": 0.2,
      "peak_at": 0.25
    }
  }
}
)");
        QCOMPARE(project.cli("format game.feel.json --check").status, 0);
        QVERIFY(!project.cli("bake game.feel.json").out.contains("$schema"));
    }

    void whatPowerShellWritesIsRead() {
        const Project& project = *m_project;
        project.preset("game.feel.json", "'scenes': {'é': {}}");
        project.write("run.json", R"({"recording_format": 1, "scene": "é", "seconds": 9, "inputs": []})");
        project.cli("bake game.feel.json -o baked.json");
        const QByteArray expected = project.cli("sim game.feel.json --input run.json").out;
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            for (const QString name : {"game.feel.json", "run.json", "baked.json"}) {
                QStringEncoder encode(encoding, QStringConverter::Flag::WriteBom);
                project.write("wide " + name,
                              QByteArray(encode(QString::fromUtf8(project.read(name)))).toStdString());
            }
            QCOMPARE(project.cli("get \"wide game.feel.json\" scenes.é.seconds").status, 0);
            QCOMPARE(project.cli(R"(sim "wide game.feel.json" --input "wide run.json")").out, expected);
            QCOMPARE(project.cli(R"(sim "wide baked.json" --input "wide run.json")").out, expected);
        }
        project.write("old.feel.json", "{\"format\": 1,\n\"scenes\": {\"\xE9\": {}}}");
        QVERIFY(project.refuses("format old.feel.json", {"line 2", "UTF-8"}));
    }
};

QTEST_GUILESS_MAIN(WritingTest)
#include "writing_test.moc"
