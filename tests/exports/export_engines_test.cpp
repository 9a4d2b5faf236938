#include "awkward_preset.h"
#include "feelsmith/curve/table.h"
#include "support/waiting.h"

#include <QtTest>

using namespace feelsmith;

#define SUCCEEDS(ran) QVERIFY2((ran).status == 0, ((ran).out.right(2000) + (ran).errors).constData())
#define NEEDS(program)                                                                                       \
    if (QStandardPaths::findExecutable(program).isEmpty()) {                                                 \
        QSKIP(program " is not installed");                                                                  \
    }

const QString kFixtures = FIXTURES_DIR;

/// Runs exports in what will really read them.
class ExportEnginesTest : public QObject {
    Q_OBJECT

    const Preset m_preset = awkwardPreset();
    Scratch m_game;
    QByteArray m_outcome; ///< What the small game prints.

    void writeEdited(const Scratch& folder, ExportTarget target) const {
        AssetLibrary library(PRESETS_DIR);
        folder.write("edited.json", bakedFileMaker(m_preset.with("bounces.squash.duration", 0.75), library,
                                                   {"shooter", target}, {})()
                                        .files.front()
                                        .bytes);
    }

    /// Lines of `curve PATH TIME LOOKUP [ENGINE'S OWN CURVE]`. Returns how many there were.
    int compareCurves(const QByteArray& printed) const {
        int count = 0;
        for (const QByteArray& line : printed.split('\n')) {
            const QByteArrayList cells = line.trimmed().split('\t');
            if (cells.front() == "curve") {
                const auto& curve = m_preset.get<BakedCurve>(cells[1].toStdString());
                const double time = cells[2].toDouble();
                const auto [least, most] = std::ranges::minmax(curve.table().samples);
                if (std::abs(cells[3].toDouble() - curve.table().at(time)) >
                        1e-5 * std::max(1.0F, most - least) ||
                    (cells.size() > 4 && std::abs(cells[4].toDouble() - Shape(curve.curve()).at(time)) >
                                             1e-6 + (most - least) / 1000)) {
                    QTest::qFail(line.constData(), __FILE__, __LINE__);
                }
                ++count;
            }
        }
        return count;
    }

private slots:
    void initTestCase() {
        exportTo(m_game / "feel", m_preset, ExportTarget::Cpp);
        for (const QStringList& step :
             {QStringList{"--install", BUILD_DIR, "--component", "core", "--prefix", m_game / "installed"},
              QStringList{"-S", kFixtures + "/game", "-B", m_game / "build",
                          "-DCMAKE_PREFIX_PATH=" + m_game / "installed", "-DEXPORT_DIR=" + m_game / "feel",
                          QString("-DCMAKE_CXX_COMPILER=") + CXX_COMPILER,
                          QString("-DCMAKE_CXX_FLAGS=") + CXX_FLAGS, "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON"},
              QStringList{"--build", m_game / "build"}}) {
            const Ran ran = runProgram(CMAKE_PROGRAM, step);
            SUCCEEDS(ran);
        }
        m_outcome = runProgram(m_game / "build/game", {}).out.trimmed();
    }

    void theGameHasOneHashFromHeaderJsonAndC() {
        QVERIFY2(QString(m_outcome).contains(
                     QRegularExpression(R"(^hash \w{16} widest 1.100 sounds 4 quads [1-9])")),
                 m_outcome);
        for (const char* program : {"build/game", "build/game_in_c"}) {
            QCOMPARE(runProgram(m_game / program, {m_game / "feel/shooter.baked.json"}).out.trimmed(),
                     m_outcome);
        }
    }

    void programsFromTheLastManualStillWork() {
        const QByteArray outcome = runProgram(m_game / "build/old_game", {}).out.trimmed();
        QVERIFY2(QString(outcome).contains(
                     QRegularExpression(R"(^hash \w{16} widest 1.100 sounds 4 glyphs [1-9])")),
                 outcome);
        const QStringList baked{m_game / "feel/shooter.baked.json"};
        QCOMPARE(runProgram(m_game / "build/old_game", baked).out.trimmed(), outcome);
        QCOMPARE(runProgram(m_game / "build/old_game_in_c", baked).out.trimmed(),
                 outcome.left(outcome.indexOf(" glyphs")));
    }

    void theGameSeesALiveEdit() {
        const Scratch folder;
        exportTo(folder.path(), m_preset, ExportTarget::Json);
        QProcess game;
        game.start(m_game / "build/game", {folder / "shooter.baked.json", "--live"});
        QVERIFY(game.waitForReadyRead(kPatience));
        exportTo(folder.path(), m_preset.with("bounces.squash.scale", Numbers{1.5, 0.5, 1}),
                 ExportTarget::Json);
        QVERIFY(game.waitForFinished(kPatience));
        QVERIFY(game.readAll().contains("widest 1.500"));
    }

    void theGuidesCodeIsTheGamesCode() {
        const QString guide = QString::fromStdString(readFile(PRESETS_DIR "/../docs/integration.md"));
        const QMap<QString, QString> files{{"cpp", "game.cpp"}, {"c", "game.c"}, {"cmake", "CMakeLists.txt"}};
        int blocks = 0;
        for (const auto& block : QRegularExpression("```(cpp|c|cmake)\n([^`]*)```").globalMatch(guide)) {
            const QString source =
                QString::fromStdString(readFile(kFixtures + "/game/" + files[block.captured(1)]));
            QVERIFY2(source.simplified().contains(block.captured(2).simplified()),
                     qPrintable(block.captured(2)));
            ++blocks;
        }
        QVERIFY(blocks >= 4);
    }

    void godot3MatchesTheCore() {
        NEEDS("godot3-server")
        const Scratch folder;
        exportTo(folder.path(), m_preset, ExportTarget::Godot3);
        writeEdited(folder, ExportTarget::Godot3);
        folder.write("project.godot", "config_version=4\n");
        folder.write("check.gd", readFile(kFixtures + "/godot/check.gd"));
        const Ran ran =
            runProgram("godot3-server", {"--path", folder.path(), "--script", "check.gd"}, folder.path());
        SUCCEEDS(ran);
        QVERIFY2(ran.out.contains("opened=True\nduration=0.2\nscale_y=0.9\nalpha=0.2\nswitch=True\n"),
                 ran.out.left(500) + ran.errors);
        QVERIFY(compareCurves(ran.out) > 41 * 16);
        QVERIFY(ran.out.contains("reload=False 0.2\nreload=True 0.75\n"));
    }

    void theSchemasTellRightFromWrong() {
        NEEDS("jsonschema")
        const auto fits = [&](const QString& file, const QString& schema) {
            return runProgram("jsonschema", {"-i", file, m_game / ("feel/" + schema + ".schema.json")})
                       .status == 0;
        };
        QVERIFY(fits(m_game.write("right.json", writePreset(m_preset)), "preset"));
        QVERIFY(fits(m_game / "feel/shooter.baked.json", "baked"));
        QVERIFY(!fits(m_game.write("wrong.json", R"({"format": 1, "bounces": {"a": {"duration": -1}}})"),
                      "preset"));
        QVERIFY(!fits(m_game / "right.json", "baked"));
    }
};

QTEST_GUILESS_MAIN(ExportEnginesTest)
#include "export_engines_test.moc"
