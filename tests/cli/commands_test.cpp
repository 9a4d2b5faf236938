#include "feelsmith/audio/clip.h"
#include "feelsmith/formats/picture.h"
#include "feelsmith/scenes/recording.h"
#include "support/scratch.h"
#include "support/waiting.h"

#include <QtTest>

using namespace feelsmith;

/// Runs the real program, on a copy of the shipped presets.
class CommandsTest : public QObject {
    Q_OBJECT

    Scratch m_folder;
    const QString m_preset = m_folder / "shooter.feel.json";
    const std::string m_original = readFile(PRESETS_DIR "/shooter.feel.json");

    static QJsonObject json(const QStringList& arguments) {
        return QJsonDocument::fromJson(runCli(arguments).out).object();
    }

    static QJsonObject range(const QString& file, const QStringList& more = {}) {
        return json(QStringList{"sim", file, "--scene", "range", "--json"} + more);
    }

private slots:
    void theManualsReferenceIsCurrent() {
        QVERIFY2(fileHolds(PRESETS_DIR "/../docs/parameters.md", runCli({"reference"}).out.toStdString()),
                 "run: feelsmith-cli reference > docs/parameters.md");
    }

    void initTestCase() { m_folder.copyShippedPresets(); }

    void init() { writeFile(m_preset, m_original); }

    void helpAndVersion() {
        QVERIFY(runCli({"--version"}).out.startsWith("feelsmith-cli 0."));
        const Ran help = runCli({"sim", "--help"});
        QVERIFY(help.status == 0 && help.out.contains("--scene NAME"));
    }

    void setChangesOneLineThatGetReads() {
        QCOMPARE(runCli({"set", m_preset, "bounces.squash.duration=0.15"}).status, 0);
        QCOMPARE(runCli({"get", m_preset, "bounces.squash.duration"}).out, "0.15\n");
        const QByteArrayList before = QByteArray::fromStdString(m_original).split('\n');
        const QByteArrayList after = QByteArray::fromStdString(readFile(m_preset)).split('\n');
        QCOMPARE(after.size(), before.size());
        QCOMPARE(std::inner_product(before.begin(), before.end(), after.begin(), 0, std::plus(),
                                    std::not_equal_to()),
                 1);
    }

    void aWholeObjectCreatesAnEntry() {
        QCOMPARE(runCli({"set", m_preset, "bounces.跳 high={\"scale\": [1, 2, 1]}",
                         "bounces.跳 high.duration=0,5"})
                     .status,
                 0);
        const QJsonObject entry = json({"get", m_preset, "bounces.跳 high"});
        QCOMPARE(entry["duration"].toDouble(), 0.5);
        QCOMPARE(entry["scale"].toArray(), (QJsonArray{1, 2, 1}));
    }

    void badInputIsStatusTwoAndTouchesNothing_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("message");
        const auto row = [&](const QString& line, const char* message) {
            QTest::newRow(qPrintable(line)) << line.split(' ').replaceInStrings("@", m_preset) << message;
        };
        row("bak @", "did you mean \"bake\"");
        row("get @", "PATH is required");
        row("get nowhere.json a", "nowhere.json: there is no such file");
        row("get @ bounces.squash.duraton", "did you mean \"duration\"");
        row("set @ guns.single.damage=5 bounces.squash.duration=-1",
            "shooter.feel.json: bounces.squash.duration");
        row("bake @ -o @", "is also the input");
        row("bake @ --check", "needs -o");
        row("sim @", "--scene");
        row("sim @ --scene rnge", "range");
        row("sim @ --scene jump", "scenes.jump");
        row("sim @ --scene horde --targets 100001", "limit of 100000");
        row("sim @ --scene range --seconds nan", "--seconds");
        row("sweep @ guns.single.damage --scene range --to 1,500", "--to: \"1,500\" is ambiguous");
        row("font @", "is not a bitmap font");
        row("import @ -o @", "neither Unity");
        row("export @ --to unreal -o out", "--to");
    }
    void badInputIsStatusTwoAndTouchesNothing() {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, message);
        const Ran ran = runCli(arguments);
        QCOMPARE(ran.status, 2);
        QVERIFY2(ran.errors.contains(message.toUtf8()), ran.errors);
        QVERIFY(ran.out.isEmpty() && fileHolds(m_preset, m_original));
    }

    void formatChecksThenRestoresTheCanonicalText() {
        QCOMPARE(runCli({"format", m_preset, "--check"}).status, 0);
        const std::string messy =
            "\xEF\xBB\xBF" + QByteArray::fromStdString(m_original).replace("\n", "\r\n\t").toStdString();
        writeFile(m_preset, messy);
        QCOMPARE(runCli({"format", m_preset, "--check"}).status, 1);
        QVERIFY(fileHolds(m_preset, messy));
        QCOMPARE(runCli({"format", m_preset}).status, 0);
        QVERIFY(fileHolds(m_preset, m_original));
    }

    void aBakedFilePlaysTheSameAnywhere() {
        const Scratch elsewhere;
        const QStringList bake{"bake", m_preset, "-o", elsewhere / "baked.json"};
        QCOMPARE(runCli(bake + QStringList{"--check"}).status, 1);
        QCOMPARE(runCli(bake).status, 0);
        QCOMPARE(runCli(bake + QStringList{"--check"}).status, 0);
        QCOMPARE(json({"bake", m_preset})["tables"]
                     .toObject()["texts.damage.scale"]
                     .toObject()["samples"]
                     .toArray()
                     .size(),
                 64);
        QCOMPARE(range(m_preset)["hash"].toString().size(), 16);
        QCOMPARE(range(elsewhere / "baked.json"), range(m_preset));
        const QStringList change{"--set", "sounds.shot.min_interval=0.3"};
        QCOMPARE(range(elsewhere / "baked.json", change), range(m_preset, change));
        QVERIFY(range(m_preset, change)["hash"] != range(m_preset)["hash"]);
    }

    void aMissingAssetStopsBakeButNotSim() {
        runCli({"set", m_preset, "sounds.shot.clip=gone.wav"});
        const Ran baked = runCli({"bake", m_preset});
        QVERIFY(baked.status == 2 && baked.errors.contains("sounds.shot.clip: \"gone.wav\""));
        const Ran played = runCli({"sim", m_preset, "--scene", "range", "--events"});
        QVERIFY(played.status == 0 && played.errors.contains("warning") && played.out.contains("no_clip"));
    }

    void simTakesItsOptions() {
        const QJsonObject run =
            range(m_preset, {"--seconds", "2", "--rate", "100", "--set", "guns.single.fire_rate=10", "--set",
                             "guns.single.damage=1"});
        QCOMPARE(run["ticks"].toInt(), 200);
        QCOMPARE(run["measures"].toObject()["shots"].toInt(), 20);
        QVERIFY(range(m_preset, {"--seed", "7"})["hash"] != range(m_preset, {"--seed", "8"})["hash"]);
        int shots = 0;
        for (const QByteArray& line :
             runCli({"sim", m_preset, "--scene", "range", "--seconds", "1", "--events"}).out.split('\n')) {
            shots += QJsonDocument::fromJson(line)["kind"] == "shot" ? 1 : 0;
        }
        QCOMPARE(shots, 5);
    }

    void simPlaysARecording() {
        const QString input = m_folder.write(
            "hop.run.json", writeRecording({"playground", 1, {{.time = 0.2, .button = Button::Jump}}}));
        const QStringList sim{
            "sim", m_folder / "platformer.feel.json", "--input", input, "--seconds", "1", "--events"};
        const QByteArray events = runCli(sim).out;
        const QByteArray jump = events.split('\n').value(events.left(events.indexOf("\"jump\"")).count('\n'));
        QCOMPARE(QJsonDocument::fromJson(jump)["tick"].toInt(), 12);
    }

    void simWritesTheMixThatItMeasures() {
        const QJsonObject measures =
            range(m_preset, {"--seconds", "1", "--wav", m_folder / "mix.wav"})["measures"].toObject();
        const Clip mix = loadClip(m_folder / "mix.wav");
        QCOMPARE(mix.seconds(), 1.0);
        const auto [least, most] = std::ranges::minmax(mix.samples);
        QVERIFY(std::abs(20 * std::log10(std::max(-least, most)) - measures["audio_peak_db"].toDouble()) <
                0.02);
        QCOMPARE(measures["clipped_samples"], QJsonValue(0));
    }

    void longWorkShowsItsProgressOnATerminalAlone() {
        if (!runProgram("script", {"--version"}).out.contains("util-linux")) {
            QSKIP("It takes the script program of util-linux to play the terminal");
        }
        // Far too long to finish, so it is stopped as soon as it has shown itself.
        const QString sim = "sim shooter.feel.json --scene horde --targets 100000 --seconds 3600";
        QProcess piped;
        QProcess terminal;
        piped.setWorkingDirectory(m_folder.path());
        terminal.setWorkingDirectory(m_folder.path());
        piped.start(PROGRAMS_DIR "/feelsmith-cli", sim.split(' '));
        terminal.start("script", {"-qec", "exec '" PROGRAMS_DIR "/feelsmith-cli' " + sim, "/dev/null"});
        QByteArray shown;
        QTRY_VERIFY(shown.append(terminal.readAll()).count("% done") >= 3);
        terminal.write("\x03");
        piped.kill();
        QVERIFY(terminal.waitForFinished() && piped.waitForFinished());
        QCOMPARE(piped.readAllStandardError(), "");
    }

    void fontGivesFactsProblemsAndASpecimen() {
        const QJsonObject font = json(
            {"font", m_folder / "fonts/damage.fnt", "--json", "--text", "3.12a!", "-o", m_folder / "s.png"});
        QCOMPARE(font["line_height"].toInt(), 64);
        QCOMPARE(font["glyphs"].toObject().size(), 44);
        QVERIFY(font["problems"].toArray().at(0).toString().contains("U+0021"));
        QVERIFY(loadPicture(m_folder / "s.png").width() > 100);
        const QJsonObject grid =
            json({"font", m_folder / "s.png", "--cell", "20x30", "--characters", "xy", "--json"});
        QCOMPARE(grid["glyphs"].toObject()["121"].toObject()["x"].toInt(), 20);
    }

    void exportPrintsAFewNotesAndPointsToMany() {
        const Scratch out;
        const auto printedFor = [&](int curves) {
            QStringList entries;
            for (int number = 0; number < curves; ++number) {
                entries << QString(R"("c%1": {"ease": "out_bounce"})").arg(number);
            }
            const QString preset = out.write("a.feel.json", R"({"format": 1, "curves": {)" +
                                                                entries.join(',').toStdString() + "}}");
            return runCli({"export", preset, "--to", "godot3", "-o", out / "game"}).out;
        };
        QCOMPARE(printedFor(10).count("is fitted"), 10);
        const QByteArray many = printedFor(11);
        QVERIFY2(many.startsWith("11 notes") && many.contains("a.notes.txt") && many.count('\n') == 2, many);
        QCOMPARE(std::ranges::count(readFile(out / "game/a.notes.txt"), '\n'), 11);
    }

    void exportChecksAndImportReadsItBack() {
        const Scratch out;
        const QStringList command{"export", m_preset, "--to", "unity", "-o", out / "package"};
        QCOMPARE(runCli(command + QStringList{"--check"}).status, 1);
        QVERIFY(!QFile::exists(out / "package"));
        QCOMPARE(runCli(command).status, 0);
        QCOMPARE(runCli(command + QStringList{"--check"}).status, 0);
        for (int round = 0; round < 2; ++round) {
            QCOMPARE(
                runCli({"import", out / "package/Editor/shooter.curves", "-o", out / "new.feel.json"}).status,
                0);
        }
        QVERIFY(json({"get", out / "new.feel.json", "curves"}).contains("texts damage scale 2"));
        runCli({"set", m_preset, "guns.single.damage=1"});
        QCOMPARE(runCli(command + QStringList{"--check"}).status, 1);
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
