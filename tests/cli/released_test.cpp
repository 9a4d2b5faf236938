#include "feelsmith/formats/fonts/atlas.h"
#include "feelsmith/formats/fonts/bmfont.h"
#include "feelsmith/scenes/recording.h"
#include "support/project.h"

#include <QtTest>

using namespace feelsmith;

/// Opens what release 0.2.0 saved. The files in tests/released are never changed.
class ReleasedTest : public QObject {
    Q_OBJECT

    std::optional<Project> m_project;

    QJsonValue measures(const QString& arguments) const {
        return QJsonDocument::fromJson(m_project->cli("sim --json " + arguments).out)["measures"];
    }

private slots:
    void init() { m_project.emplace().copy(PRESETS_DIR "/../tests/released/0.2.0"); }

    void anUntouchedPresetSavesTheSameBytesAndAnEditChangesOneLine() {
        for (const QString name : {"game.feel.json", "platformer.feel.json"}) {
            const QByteArray before = m_project->read(name);
            QCOMPARE(m_project->cli("format --check " + name).status, 0);
            QCOMPARE(m_project->cli("format " + name).status, 0);
            QCOMPARE(m_project->read(name), before);
            QCOMPARE(m_project->cli("set " + name + " world.tick_rate=120").status, 0);
            QCOMPARE(m_project->read(name),
                     QByteArray(before).replace("\"tick_rate\": 60", "\"tick_rate\": 120"));
        }
    }

    void itsPresetBakedFileAndRunPlayAsTheyDid() {
        QCOMPARE(m_project->findings("game.feel.json"), QStringList());
        for (const QString name : {"game.feel.json", "game.baked.json", "cpp-and-godot4/game.baked.json"}) {
            const QJsonValue scripted = measures(name + " --scene stage");
            QCOMPARE(scripted["texts.damage.shown"], 4);
            QCOMPARE(scripted["sounds.shot.played"], 4);
            QCOMPARE(scripted["peak_scale_x"], 1.1);
            QCOMPARE(measures(name + " --input stage.run.json")["sounds.shot.played"], 7);
        }
        const std::string recording = m_project->read("stage.run.json").toStdString();
        QCOMPARE(writeRecording(readRecording(recording)), recording);
    }

    void itsFontIsWhole() {
        const Atlas atlas = loadAtlas(*m_project / "fonts/pixel.fnt");
        QVERIFY(atlas.descriptor.remarks.empty() && atlas.pages.front().fault.empty());
        QCOMPARE(writeBmFont(atlas.descriptor), m_project->read("fonts/pixel.fnt").toStdString());
    }

    void itsExportFoldersTakeAnotherExportAndKeepTheirNames() {
        const Project& project = *m_project;
        // As Live left a baked file: with no word in the list.
        project.write("unity/Resources/game.baked.json", project.read("game.baked.json").toStdString());

        project.cli("set game.feel.json", {R"(curves.BIG HIT={"ease": "linear"})"});
        for (const char* rest : {"cpp -o cpp-and-godot4", "godot4 -o cpp-and-godot4", "unity -o unity"}) {
            const QString command = QString("export game.feel.json --to ") + rest;
            QCOMPARE(project.cli(command).errors, "");
            QCOMPARE(project.cli(command + " --check").status, 0);
        }
        QVERIFY(project.read("cpp-and-godot4/game_curves/CurvesBigHit.tres").contains("curves.big hit"));
        QVERIFY(project.read("cpp-and-godot4/game_curves/CurvesBigHit_2.tres").contains("curves.big_hit"));
        QVERIFY(
            project.read("unity/Runtime/GameTuning.cs").contains(R"(BigHit_2 = TableOf(node["big_hit"])"));
    }

    void anEditInOneOfItsExportFoldersIsNoticed() {
        m_project->write("cpp-and-godot4/game.h",
                         (m_project->read("cpp-and-godot4/game.h") + "// Mine\n").toStdString());
        QVERIFY(m_project->refuses("export game.feel.json --to cpp -o cpp-and-godot4", {"game.h", "edited"}));
    }
};

QTEST_GUILESS_MAIN(ReleasedTest)
#include "released_test.moc"
