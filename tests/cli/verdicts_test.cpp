#include "feelsmith/audio/clip.h"
#include "support/models.h"
#include "support/project.h"

#include <QImage>
#include <QtTest>

#include <cmath>

using namespace feelsmith;

namespace {

/// A flash of one second whose curve blinks so many times.
QString blinking(int times, const QString& more) {
    QStringList keys;
    for (int key = 0; key <= 2 * times; ++key) {
        keys << QString("{'t': %1, 'v': %2, 'out': 'step'}").arg(key).arg(key < 2 * times ? 1 - key % 2 : 0);
    }
    return "'flashes': {'f': {'duration': 1, 'curve': {'keys': [" + keys.join(", ") + "]}, " + more + "}}";
}

/// A cue of one effect, on a stand-in.
QString staged(const QString& effect, const QString& beat = "'every': 0",
               const QString& scene = "'view_height': 12") {
    return ", 'cues': {'c': {'steps': {'s': {'effect': '" + effect + "'}}}}, 'scenes': {'m': {" + scene +
           ", 'stand_ins': {'a': {'schedule': {'b': {'cue': 'cues.c', " + beat + "}}}}}}";
}

std::string pictureAs(const char* format) {
    QImage image(64, 64, QImage::Format_RGB32);
    for (int i = 0; i < 64 * 64; ++i) {
        image.setPixel(i % 64, i / 64, i * 2654435761U);
    }
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data().toStdString();
}

} // namespace

/// "Clean" and "equal" are judged from the result.
class VerdictsTest : public QObject {
    Q_OBJECT

    std::optional<Project> m_project;

private slots:
    void init() { m_project.emplace(); }

    void flashingIsJudgedFromTheScreen_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("path");
        const QString whole = "'whole_screen': true";
        const QString plain = "'flashes': {'f': {'whole_screen': true}}";
        const auto row = [](const char* name, const QString& members, const char* path) {
            QTest::newRow(name) << members << path;
        };
        row("a curve that blinks", blinking(10, whole) + staged("flashes.f"), "flashes.f.curve");
        row("four blinks", blinking(4, whole) + staged("flashes.f"), "flashes.f.curve");
        row("three blinks", blinking(3, whole) + staged("flashes.f"), "");
        row("too faint to see", blinking(10, whole + ", 'colour': '#ffffff08'") + staged("flashes.f"), "");
        row("dark red", blinking(10, whole + ", 'colour': '#700000'") + staged("flashes.f"),
            "flashes.f.curve");
        row("black on a dark scene", blinking(10, whole + ", 'colour': '#000000'") + staged("flashes.f"), "");
        row("black on a bright backdrop",
            blinking(10, whole + ", 'colour': '#000000'") +
                staged("flashes.f", "'every': 0", "'backdrop': 'white.png'"),
            "flashes.f.curve");
        row("a small object", blinking(10, "'whole_screen': false") + staged("flashes.f"), "");
        row("an object that fills the view",
            blinking(10, "'whole_screen': false") + staged("flashes.f", "'every': 0", "'view_height': 2"),
            "flashes.f.curve");
        row("five plays a second", plain + staged("flashes.f", "'every': 0.2"), "flashes.f.whole_screen");
        row("two plays a second", plain + staged("flashes.f", "'every': 0.5"), "");
        row("transitions",
            "'transitions': {'t': {'min_stage': 0, 'duration': 0.15}}" +
                staged("transitions.t", "'every': 0.2"),
            "transitions.t");
        row("a cue that only the game plays",
            blinking(10, whole) + ", 'cues': {'c': {'steps': {'s': {'effect': 'flashes.f', 'delay': 6}}}}",
            "flashes.f.curve");
    }

    void flashingIsJudgedFromTheScreen() {
        QFETCH(QString, members);
        QFETCH(QString, path);
        QImage white(4, 4, QImage::Format_RGB32);
        white.fill(Qt::white);
        QVERIFY(white.save(*m_project / "white.png"));
        m_project->preset("a.feel.json", members);
        QCOMPARE(m_project->findings("a.feel.json").filter(QRegularExpression("^(?!rate_drift|bake_error)")),
                 QStringList(path.isEmpty() ? 0 : 1, "flashing " + path));
    }

    void aFileThatIsCutShortIsAFinding_data() {
        QTest::addColumn<QByteArray>("bytes");
        Clip clip{22'050, 1, std::vector<float>(60'000)};
        std::ranges::generate(clip.samples, [time = 0.0F]() mutable {
            ++time;
            return std::sin(time * time / 9e4F) / 2;
        });
        const auto row = [](const char* name, const std::string& bytes) {
            QTest::newRow(name) << QByteArray::fromStdString(bytes);
        };
        row("a.wav", encodeClip(clip, ClipFormat::Wav16));
        row("a.ogg", encodeClip(clip, ClipFormat::Ogg));
        row("a.flac", encodeClip(clip, ClipFormat::Flac));
        row("a.png", pictureAs("png"));
        row("a.jpg", pictureAs("jpeg"));
        row("a.tga",
            std::string("\0\0\2\0\0\0\0\0\0\0\0\0\x40\0\x40\0\x18\0", 18) + std::string(64 * 64 * 3, 'x'));
        row("a.glb", triangleGlb());
    }

    void aFileThatIsCutShortIsAFinding() {
        QFETCH(QByteArray, bytes);
        const QString name = QTest::currentDataTag();
        const bool isClip = QDir::match("*.wav *.ogg *.flac", name);
        m_project->preset("a.feel.json", (isClip ? "'sounds': {'s': {'clip': '" + name + "'}}"
                                                 : "'targets': {'t': {'look': {'file': '" + name + "'}}}"));
        m_project->write(name, bytes.toStdString());
        QCOMPARE(m_project->findings("a.feel.json").filter("missing_asset").size(), 0);
        m_project->write(name, bytes.left(bytes.size() * 24 / 25).toStdString());
        QCOMPARE(m_project->findings("a.feel.json").filter("missing_asset").size(), 1);
        QCOMPARE(m_project->cli("bake a.feel.json").status, 2);
    }

    void aModelThatShowsNothingIsAFinding() {
        m_project->preset("a.feel.json",
                          "'scenes': {'s': {'stand_ins': {'a': {'look': {'file': 'a.gltf'}}}}}");
        const auto whole = QString::fromStdString(triangleGltf());
        const auto with = [&](const char* from, const char* to) { return QString(whole).replace(from, to); };
        const QString packed =
            QString::fromStdString(triangleGltf(R"(, "extensionsRequired": ["KHR_draco_mesh_compression"])"));
        for (const QString& model : {whole, QString("{}"), with("2.0", "1.0"), with(R"({"mesh": 0})", "{}"),
                                     with(R"("POSITION": 0)", R"("POSITION": 7)"),
                                     with(R"("count": 3)", R"("count": 4)"), with("base64,AAAA", "base64,"),
                                     with(R"({"mesh": 0})", R"({"mesh": 0, "children": [0]})"), packed}) {
            m_project->write("a.gltf", model.toStdString());
            QVERIFY2(m_project->findings("a.feel.json") ==
                         QStringList(model == whole ? 0 : 1, "missing_asset scenes.s.stand_ins.a.look.file"),
                     qPrintable(model));
        }
        QVERIFY(m_project->cli("check a.feel.json").out.contains("KHR_draco_mesh_compression"));
        QCOMPARE(m_project->cli("export a.feel.json --to godot4 -o out").status, 0); // An engine may read it.
    }

    void aHudCounterNeedsAFontWithItsDigits() {
        const Project& project = *m_project;
        project.copy(PRESETS_DIR "/fonts", "fonts");
        project.write("fonts/seven.fnt", "common lineHeight=8 base=8\npage file=pixel_0.png\nchar id=55 x=0 "
                                         "y=0 width=4 height=4 xadvance=4\n");
        project.preset("a.feel.json", "'pickups': {'p': {}}" + staged("pickups.p"));
        QCOMPARE(project.findings("a.feel.json"), QStringList{"missing_asset hud.font"});
        project.cli("set a.feel.json hud.font=fonts/seven.fnt");
        QCOMPARE(project.findings("a.feel.json"), QStringList{"missing_glyph hud.font"});
        project.cli("set a.feel.json hud.font=fonts/hud.fnt");
        QCOMPARE(project.findings("a.feel.json"), QStringList());
    }

    void aCueIsNeverUnused() {
        const QString cue = "'cues': {'level up': {}}";
        m_project->preset("a.feel.json", cue);
        QCOMPARE(m_project->findings("a.feel.json"), QStringList());
        m_project->preset("a.feel.json", cue + ", 'waivers': {'w': {'rule': 'unused_entry', 'path': "
                                               "'cues.level up', 'reason': 'The game plays it'}}");
        QCOMPARE(m_project->findings("a.feel.json"), QStringList());
    }

    void neverIsNoNumber() {
        const Project& project = *m_project;
        project.preset("a.feel.json",
                       "'guns': {'g': {}}, 'targets': {'t': {}}, 'scenes': {'boss': {'gun': 'guns.g', "
                       "'boss': 'targets.t', 'seconds': 2}}, "
                       "'budgets': {'quick': {'scene': 'boss', 'measure': 'time_to_kill', 'max': 2}}");
        QCOMPARE(project.cli("set a.feel.json targets.t.health=1").errors, "");
        project.write("b.feel.json", project.read("a.feel.json").toStdString());
        project.cli("set b.feel.json targets.t.health=1e9");
        QCOMPARE(project.findings("a.feel.json").filter("budget"), QStringList());
        QCOMPARE(project.findings("b.feel.json").filter("budget"), QStringList{"budget budgets.quick.max"});
        QCOMPARE(QJsonDocument::fromJson(
                     project.cli("sim b.feel.json --scene boss --json").out)["measures"]["time_to_kill"],
                 -1);
        QVERIFY(QString(project.cli("diff a.feel.json b.feel.json").out)
                    .contains(QRegularExpression("time_to_kill +[\\d.]+ s → never\n")));
        QVERIFY(project.cli("diff a.feel.json b.feel.json --json").out.contains(R"("after": null)"));
        const QByteArray csv =
            project.cli("sweep a.feel.json targets.t.health --scene boss --from 1 --to 1e9 --steps 2 --csv")
                .out;
        QVERIFY2(csv.count(",never,") == 1 && !csv.contains(",-1,"), csv);
    }

    void aMeasureThatOneSideLacksIsNotZero() {
        m_project->preset("a.feel.json", "'bounces': {'b': {}}" + staged("bounces.b"));
        m_project->preset("b.feel.json", "'sounds': {'s': {}}" + staged("sounds.s"));
        QVERIFY(m_project->cli("diff a.feel.json b.feel.json").out.contains("not measured → 1"));
    }

    void foldersAreComparedWhole() {
        const Project& project = *m_project;
        for (const QString folder : {"one", "two"}) {
            project.preset(folder + "/a.feel.json", "");
            project.preset(folder + "/b.json", "");
            project.write(folder + "/same.txt", "same");
        }
        QCOMPARE(project.cli("diff one two").status, 0);
        project.write("two/notes.json", "[1]");
        const Ran noted = project.cli("diff one two");
        QVERIFY(noted.status == 0 && noted.out.contains("notes.json") && !noted.out.contains("same.txt"));
        QCOMPARE(QJsonDocument::fromJson(project.cli("diff one two --json").out)["skipped_files"][0],
                 "notes.json");
        for (const QString name : {"two/b.json", "two/.hidden/c.feel.json"}) {
            project.preset(name, "'hero': {'gravity': 9}");
            QCOMPARE(project.cli("diff one two").status, 1);
            project.preset(name, "");
        }
        QCOMPARE(project.cli("diff one two").status, 1); // An empty preset is still one that the other lacks.
    }

    void aJUnitSuiteHasWhatJenkinsRequires() {
        m_project->preset("a.feel.json", "'bounces': {'spare': {}}");
        m_project->cli("check a.feel.json --junit report.xml");
        QXmlStreamReader xml(m_project->read("report.xml"));
        QVERIFY(xml.readNextStartElement() && xml.readNextStartElement() && xml.name() == u"testsuite");
        for (const auto& [name, value] : {std::pair("tests", "2"), {"failures", "1"}, {"errors", "0"}}) {
            QCOMPARE(xml.attributes().value(name).toString(), value);
        }
    }

    void aFontWithGluedKeysAndBlanksInNamesIsWhole() {
        const auto described = [&](const std::string& text) {
            m_project->write("a.fnt", text);
            return m_project->cli("font a.fnt --json").out + m_project->cli("font a.fnt").out;
        };
        const QByteArray clean = described(
            "info face=\"Big Hit\" size=20\ncommon lineHeight=24 base=18\npage id=0 file=\"big hit.png\"\n"
            "char id=49 x=40 y=2 width=9 height=12 xadvance=11\nkerning first=49 second=49 amount=-2\n");
        QVERIFY(clean.contains("\"x\": 40") && clean.contains("\"big hit.png\""));
        QCOMPARE(
            described(
                "info face=Big Hit size=20\ncommon lineHeight=24 base=18\npage id=0 file=big hit.png\n"
                "char id=49x=40 y=2 width=9 height=12 xadvance=11\nkerning first=49second=49amount=-2\n"),
            clean);
        QCOMPARE(
            described(
                "info face=\"Big Hit\"size=20\r\ncommonlineHeight=24base=18\r\npage file=big hit.png  "
                "id=0\r\n"
                "charid=49x=40y=2width=9height=12xadvance=11\r\nkerningfirst=49 second=49 amount=-2\r\n"),
            clean);
    }
};

QTEST_GUILESS_MAIN(VerdictsTest)
#include "verdicts_test.moc"
