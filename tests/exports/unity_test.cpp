#include "awkward_preset.h"
#include "feelsmith/exports/c_interface.h"
#include "feelsmith/scenes/playthrough.h"
#include "support/looped_clips.h"
#include "support/mechanisms.h"

#include <QtTest>

using namespace feelsmith;

#define SUCCEEDS(ran) QVERIFY2((ran).status == 0, ((ran).out.left(2000) + (ran).errors).constData())

namespace {

const QString kFixtures = FIXTURES_DIR "/unity";

template <class... Parts>
std::string lineOf(const Parts&... parts) {
    std::ostringstream line;
    line.precision(17);
    ((line << parts << ' '), ...);
    return line.str() + '\n';
}

/// A scene's commands in the words of Replay.cs, with the hash that the editor's runtime gives for each tick.
class Transcript {
public:
    /// In 3D the same commands run again, under a camera and with facings that a Transform holds exactly.
    Transcript(const std::shared_ptr<const Tuning>& tuning, bool flat)
        : m_solid(tuning, 1, 16), m_flat(flat) {
        Playthrough playthrough(
            {.tuning = tuning, .scene = "all", .listener = [this](const GameCommand& command) {
                 std::visit([this](const auto& each) { hear(each); }, command);
             }});
        while (playthrough.tick() + 1 < playthrough.length()) {
            playthrough.step();
            Hasher hash;
            (flat ? playthrough.world().effects : m_solid).hashTick(hash);
            m_lines += lineOf("tick", hash.value());
        }
    }

    std::string text() const { return lineOf("view", m_flat, m_focus.y) + m_lines; }

private:
    template <class Command>
    void hear(const Command& command) {
        m_solid.apply(command);
        if constexpr (requires { note(command); }) {
            note(command);
        }
    }
    void hear(const command::Set& /*command*/) {}
    void hear(const command::LookAt& command) {
        m_focus = command.subject;
        m_solid.look({.focus = m_focus, .height = 20, .distance = 10});
    }
    void hear(const command::Face& /*command*/) {}
    void hear(const command::Create& command) {
        const auto [x, y, z] = command.position;
        m_solid.face(m_solid.create(command.position, command.onHud),
                     command.onHud ? Vec3{1, 0, 0} : Vec3{0, 0, 1});
        m_lines += lineOf("create", command.onHud, x, y, z);
    }
    void hear(const command::Play& command) {
        const Trigger& trigger = command.trigger;
        const auto [x, y, z] = trigger.point.value_or(Vec3());
        m_plays.push_back(m_solid.play(command.effect, trigger));
        m_lines += lineOf("play", pathOf(command.effect).substr(5), trigger.object.index, trigger.amount,
                          trigger.source ? trigger.source.index : -1, x, y, z, trigger.held);
    }

    void note(const command::Adopt& command) {
        m_lines += lineOf("adopt", command.child.index, command.parent.index);
    }
    void note(const command::Collect& command) {
        m_lines += command.enabled ? lineOf("collect", command.object.index) : "";
    }
    void note(const command::SetValue& command) { m_lines += lineOf("danger", command.value); }
    void note(const command::Stop& command) {
        m_lines += lineOf("stop", std::ranges::find(m_plays, command.play) - m_plays.begin());
    }
    void note(const command::Show& command) {
        const Reading& reading = command.reading;
        if (command.gauge != EntryKey::None) {
            m_lines += lineOf("show", command.object.index, pathOf(command.gauge), reading.ratio,
                              reading.size.x, reading.size.y);
        }
    }

    std::string pathOf(EntryKey key) const {
        const Directory& directory = m_solid.tuning().directory;
        return std::string(directory.path(directory.find(key)));
    }

    Effects m_solid;
    bool m_flat;
    Vec3 m_focus;
    std::vector<PlayHandle> m_plays;
    std::string m_lines;
};

/// Lines of `layout SIZE FIELD=OFFSET…`, sorted.
QByteArrayList layoutsIn(const QByteArray& printed) {
    QByteArrayList lines = printed.toLower().replace('_', "").replace('\r', "").split('\n');
    lines.removeIf([](const QByteArray& line) { return !line.startsWith("layout "); });
    std::ranges::sort(lines);
    return lines;
}

} // namespace

/// Runs an exported package under Mono, against the stand-ins for Unity in unity/double.
class UnityTest : public QObject {
    Q_OBJECT

    const Preset m_preset = awkwardPreset();
    Scratch m_package;
    std::shared_ptr<const Tuning> m_mechanisms;

    void add(const QString& name, const Preset& preset, const QString& assets) const {
        AssetLibrary library(assets);
        planExport(makeExport(preset, library, {name, ExportTarget::Unity, m_package.path()}))
            .writes.commit();
    }

    Ran compile(const QStringList& arguments) const {
        return runProgram("mcs", QStringList{"-warn:4", "-warnaserror", "-unsafe", "-debug"} + arguments,
                          m_package.path());
    }

    /// The package as an assembly of its own, in a folder that has the checks but no library.
    Ran buildPlayer(const QString& folder, const QString& defines) const {
        m_package.copy(m_package / "built", folder);
        return compile({"-t:library", "-r:built/UnityEngine.dll", "-d:" + defines,
                        "-out:" + folder + "/Feelsmith.dll", "Runtime/*.cs"});
    }

    Ran mono(const QString& program, const QStringList& arguments = {}) const {
        return runProgram("mono", QStringList{"--debug", program} + arguments, m_package.path());
    }

    /// As the compiler lays out each struct of the header.
    QByteArrayList layoutsInC() const {
        const QString header = PRESETS_DIR "/../core/bindings/c/feelsmith.h";
        QString source =
            "#include \"" + header + "\"\n#include <stddef.h>\n#include <stdio.h>\nint main() {\n";
        for (const CStruct& type : readCInterface().structs) {
            source += QString(R"(printf("\nlayout %zu", sizeof(%1));)").arg(type.name);
            for (const CVariable& field : type.fields) {
                source += QString(R"(printf(" %2=%zu", offsetof(%1, %2));)").arg(type.name, field.name);
            }
        }
        runProgram(CXX_COMPILER, {m_package.write("layouts.cpp", source.toStdString() + "}\n"), "-o",
                                  m_package / "layouts"});
        const QByteArrayList layouts = layoutsIn(runProgram(m_package / "layouts", {}).out);
        return layouts.size() == QByteArray::fromStdString(readFile(header)).count("typedef struct")
                   ? layouts
                   : QByteArrayList{"a struct was passed over"};
    }

private slots:
    void initTestCase() {
        if (QStandardPaths::findExecutable("mcs").isEmpty()) {
            QSKIP("mcs is not installed");
        }
        if (QString(CXX_FLAGS).contains("-fsanitize")) {
            QSKIP("Mono cannot load a library that needs a sanitizer");
        }
        add("shooter", m_preset, PRESETS_DIR);
        const Scratch clips;
        const QString engine = clips.write(
            "engine.flac", looped::flacWith(looped::threeTones(), {"LOOPSTART=1600", "LOOPEND=3200"}));
        add("trial",
            loadPreset(kFixtures + "/trial.feel.json").with("sounds.engine.clip", engine.toStdString()),
            PRESETS_DIR);
        const Scratch assets;
        assets.copy(PRESETS_DIR "/fonts");
        assets.write("text.fnt", readFile(assets / "pixel.fnt"));
        assets.write("sheet.png", readFile(PRESETS_DIR "/art/coin.png"));
        for (const char* clip : {"hum.wav", "a.wav", "b.wav", "bell.wav"}) {
            assets.write(clip, readFile(PRESETS_DIR "/sounds/explosion.wav"));
        }
        add("mechanisms", mechanismsPreset(), assets.path());
        m_mechanisms = bake(mechanismsPreset(), AssetLibrary(assets.path()).resolveAll(mechanismsPreset()));

        QVERIFY(QDir(m_package.path()).mkdir("built"));
        for (const QStringList& step :
             {QStringList{"-t:library", "-out:built/UnityEngine.dll", kFixtures + "/double/*.cs"},
              QStringList{"-t:library", "-r:built/UnityEngine.dll", "-d:UNITY_EDITOR,FEELSMITH_INPUT_SYSTEM",
                          "-out:built/Feelsmith.dll", "Runtime/*.cs", "Editor/*.cs"},
              QStringList{"-r:built/UnityEngine.dll,built/Feelsmith.dll", "-out:built/Check.exe",
                          kFixtures + "/checks/*.cs"},
              QStringList{"-r:built/Feelsmith.dll", "-out:built/TypedValues.exe",
                          kFixtures + "/TypedValues.cs"}}) {
            const Ran built = compile(step);
            SUCCEEDS(built);
        }
        m_package.copy(m_package / "built", "editor");
        m_package.copy(m_package /
                           ("Plugins/" + QSysInfo::kernelType() + '-' + QSysInfo::buildCpuArchitecture()),
                       "editor");
    }

    void inAGame_data() {
        QTest::addColumn<QString>("check");
        const QByteArrayList checks = mono("editor/Check.exe").out.simplified().split(' ');
        for (const QByteArray& check : checks) {
            QTest::newRow(check.constData()) << QString(check);
        }
    }

    void inAGame() {
        QFETCH(QString, check);
        const Ran ran = mono("editor/Check.exe", {check});
        SUCCEEDS(ran);
    }

    void everyMechanismHasTheEditorsHashes() {
        for (const bool flat : {true, false}) {
            m_package.write("scene.txt", Transcript(m_mechanisms, flat).text());
            const Ran ran = mono("editor/Check.exe", {"Replay"});
            SUCCEEDS(ran);
            QVERIFY2(QString(ran.out).contains(QRegularExpression("^ticks=150 sounds=[1-9]")), ran.out);
        }
    }

    void aCaptureReplaysToTheGamesHashes() {
        const Ran game = mono("editor/Check.exe", {"CapturedFight"});
        SUCCEEDS(game);
        const Ran replay = runCli({"sim", m_package / "Resources/trial.baked.json", "--input",
                                   m_package / "Resources/fight.feelcap", "--hashes"});
        SUCCEEDS(replay);
        QCOMPARE(game.out.count('\n'), 60);
        QCOMPARE(replay.out, game.out);
    }

    void withNoLibraryAGameWarnsOnceAndRunsOn_data() {
        QTest::addColumn<QString>("defines");
        QTest::addColumn<QByteArray>("imports");
        QTest::newRow("android") << "UNITY_ANDROID" << QByteArray("feelsmith_c");
        QTest::newRow("ios") << "UNITY_IOS" << QByteArray();
        QTest::newRow("webgl") << "UNITY_WEBGL" << QByteArray();
        QTest::newRow("linked") << "UNITY_IOS,FEELSMITH_STATIC_LIBRARY" << QByteArray("__Internal");
    }

    /// Where Unity links statically, any import at all would fail the build.
    void withNoLibraryAGameWarnsOnceAndRunsOn() {
        QFETCH(QString, defines);
        QFETCH(QByteArray, imports);
        const QString folder = QTest::currentDataTag();
        const Ran built = buildPlayer(folder, defines);
        SUCCEEDS(built);
        const Ran ran = mono(folder + "/Check.exe", {"WithNoLibrary"});
        SUCCEEDS(ran);
        m_package.write("edited.json", readFile(m_package / "Resources/shooter.baked.json"));
        const Ran values = mono(folder + "/TypedValues.exe");
        QVERIFY2(values.out.startsWith("duration=0.2") && values.out.contains("imports=" + imports + '\n'),
                 values.errors);
    }

    void typedValuesMatchTheCore() {
        AssetLibrary library(PRESETS_DIR);
        const Preset edited = m_preset.with("bounces.squash.duration", 0.75);
        m_package.write(
            "edited.json",
            bakedFileMaker(edited, library, {"shooter", ExportTarget::Unity}, {})().files.front().bytes);
        const Ran ran = mono("built/TypedValues.exe");
        SUCCEEDS(ran);
        QVERIFY(ran.out.startsWith("duration=0.2 scale_y=0.9 alpha=0.2 switch=True shown=True\n"));
        QVERIFY(ran.out.contains("garbage=0\nreload=False 0.2 True\nreload=True 0.75 False\n"));
        int lookups = 0;
        for (const auto& line : QRegularExpression(R"(stairs (\S+) (\S+))").globalMatch(ran.out)) {
            const float expected =
                m_preset.get<BakedCurve>("curves.stairs").table().at(line.captured(1).toDouble());
            QVERIFY2(std::abs(line.captured(2).toDouble() - expected) < 5e-5, qPrintable(line.captured()));
            ++lookups;
        }
        QVERIFY(lookups > 300);
        QCOMPARE(layoutsIn(ran.out), layoutsInC());
    }

    void theShadersCompileAsHlsl() {
        if (QStandardPaths::findExecutable("glslangValidator").isEmpty()) {
            QSKIP("glslangValidator is not installed");
        }
        const QFileInfoList shaders = QDir(m_package / "Resources").entryInfoList({"*.shader"});
        QCOMPARE(shaders.size(), 4);
        for (const QFileInfo& shader : shaders) {
            const QString text = QString::fromStdString(readFile(shader.filePath()));
            m_package.write("program.hlsl",
                            text.section("CGPROGRAM", 1).section("ENDCG", 0, 0).toStdString());
            for (const auto& [stage, entry] : {std::pair("vert", "place"), {"frag", "shade"}}) {
                for (const char* variant : {"-DUNITY_COLORSPACE_GAMMA", "-DUNITY_UI_CLIP_RECT"}) {
                    const Ran ran =
                        runProgram("glslangValidator",
                                   {"-D", "-V", "-S", stage, "-e", entry, variant, "-IResources",
                                    "-I" + kFixtures + "/double", "-o", "program.spv", "program.hlsl"},
                                   m_package.path());
                    QVERIFY2(ran.status == 0, shader.fileName().toUtf8() + ran.out);
                }
            }
        }
    }

    void theManualsCodeIsTheChecksCode() {
        const QString manual = QString::fromStdString(readFile(PRESETS_DIR "/../docs/unity.md"));
        const QString source = QString::fromStdString(readFile(kFixtures + "/checks/Manual.cs") +
                                                      readFile(kFixtures + "/TypedValues.cs"));
        int blocks = 0;
        for (const auto& block :
             QRegularExpression("```csharp\n(.*?)```", QRegularExpression::DotMatchesEverythingOption)
                 .globalMatch(manual)) {
            QVERIFY2(source.simplified().contains(block.captured(1).simplified()),
                     qPrintable(block.captured(1)));
            ++blocks;
        }
        QVERIFY(blocks >= 3);
    }
};

QTEST_GUILESS_MAIN(UnityTest)
#include "unity_test.moc"
