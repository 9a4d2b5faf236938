#include "captured_fight.h"
#include "rehearsal.h"
#include "support/looped_clips.h"

#include <QJsonDocument>
#include <QtTest>

#include <numbers>

using namespace feelsmith;

namespace {

constexpr const char* kSources = SOURCE_DIR "/tests/engines/web";
/// The drivers lie beside the packages that they import.
constexpr const char* kDrivers = BUILD_DIR "/web/drivers";
constexpr const char* kPackages = BUILD_DIR "/web/node_modules";
constexpr const char* kManual = SOURCE_DIR "/docs/web.md";
constexpr const char* kCli = PROGRAMS_DIR "/feelsmith-cli";

constexpr parity::Tolerance kTolerance{.levels = 4, .strays = 8};
constexpr int kMostBytes = 150'000;

/// A fifth of a second at 1,000 Hz, as a mono WAV file.
std::string tone() {
    constexpr quint32 kRate = 48'000;
    constexpr quint32 kBytes = 2 * kRate / 5;
    QByteArray file;
    QDataStream stream(&file, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.writeRawData("RIFF", 4);
    stream << kBytes + 36;
    stream.writeRawData("WAVEfmt ", 8);
    stream << quint32{16} << quint16{1} << quint16{1} << kRate << 2 * kRate << quint16{2} << quint16{16};
    stream.writeRawData("data", 4);
    stream << kBytes;
    for (quint32 sample = 0; sample < kBytes / 2; ++sample) {
        stream << static_cast<qint16>(32'767 * std::sin(2 * std::numbers::pi * 1000 * sample / kRate));
    }
    return file.toStdString();
}

/// Prints what a program said, and returns whether it succeeded.
bool succeeds(const Ran& ran) {
    for (const QByteArray& line : (ran.out + ran.errors).split('\n')) {
        if (!line.isEmpty()) {
            qInfo("%s", line.constData());
        }
    }
    return ran.status == 0;
}

bool compile(const QString& pattern, const QStringList& options) {
    return succeeds(runProgram(
        kPackages + QString("/.bin/esbuild"),
        QStringList{kSources + pattern, "--bundle", "--format=esm", "--log-level=error"} + options));
}

} // namespace

/// Exports for the web, and plays them in Chromium. The cases themselves are in ./web.
class WebTest : public QObject {
    Q_OBJECT

    Scratch m_site;
    std::map<bool, Rehearsal> m_rehearsals; ///< By whether it is flat.

    bool exportPreset(const QString& name) const {
        return runCli({"export", m_site / (name + ".feel.json"), "--to", "web", "-o", m_site / "feel"})
                   .status == 0;
    }

    /// With WEB_ONLY set, only the cases whose names have those words.
    bool passes(const QString& page, const QString& adapter) const {
        return succeeds(runProgram("node", {kDrivers + QString("/page.driver.js"), m_site.path(), kCli, page,
                                            adapter, qEnvironmentVariable("WEB_ONLY")}));
    }

private slots:
    void initTestCase() {
        QVERIFY(compile("/*.driver.ts",
                        {"--platform=node", "--packages=external", "--outdir=" + QString(kDrivers)}));
        QVERIFY(compile("/*.page.ts", {"--splitting", "--external:feelsmith", "--external:pixi.js",
                                       "--external:three", "--outdir=" + (m_site / "tests")}));
        QVERIFY(QFile::link(kPackages, m_site / "node_modules"));
        m_site.copy(PRESETS_DIR "/fonts", "fonts");
        m_site.write("tone.wav", tone());
        m_site.write("engine.flac",
                     looped::flacWith(looped::threeTones(48'000), {"LOOPSTART=9600", "LOOPLENGTH=9600"}));
        m_site.write("life.feel.json", readFile(kSources + QString("/life.feel.json")));
        QVERIFY(exportPreset("life"));
    }

    void theDownloadIsSmall() {
        const auto zipped = [&](const QString& file) {
            return runProgram("gzip", {"-9", "--stdout", m_site / ("feel/" + file)}).out.size();
        };
        const qsizetype wasm = zipped("feelsmith.wasm");
        const qsizetype script = zipped("feelsmith.js");
        for (const char* adapter : {"pixi.js", "three.js"}) {
            const qsizetype all = wasm + script + zipped(adapter);
            qInfo("%lld bytes with %s, of which the WebAssembly is %lld", all, adapter, wasm);
            QVERIFY(wasm > 0 && all <= kMostBytes);
        }
    }

    void withNoRuntimeAnExportIsRefused() {
        const Scratch installed;
        installed.write("share/feelsmith/runtimes/nothing", "");
        QVERIFY(QDir(installed.path()).mkdir("bin") && QFile::copy(kCli, installed / "bin/feelsmith-cli"));
        const Ran ran =
            runProgram(installed / "bin/feelsmith-cli",
                       {"export", m_site / "life.feel.json", "--to", "web", "-o", installed / "feel"});
        QCOMPARE(ran.status, 2);
        QVERIFY(ran.errors.contains("./dev runtimes") && !QFile::exists(installed / "feel"));
    }

    void cuesPlayAsInThePreview_data() {
        QTest::addColumn<QString>("adapter");
        QTest::newRow("pixi") << "pixi";
        QTest::newRow("three in 2D") << "flat";
        QTest::newRow("three in 3D") << "three";
    }

    void cuesPlayAsInThePreview() {
        QFETCH(QString, adapter);
        const bool flat = adapter != "three";
        Rehearsal& rehearsal = m_rehearsals.try_emplace(flat, flat).first->second;
        const QJsonObject script = rehearsal.exportTo(m_site / "feel", ExportTarget::Web);
        m_site.write("script.json", QJsonDocument(script).toJson().toStdString());
        QVERIFY(passes("rehearsal", adapter));
        const QString objection = rehearsal.objectionTo(m_site / adapter, kTolerance);
        QVERIFY2(objection.isEmpty(), qPrintable(objection));
    }

    void itLivesWithAGame_data() {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("adapter");
        for (const QString row :
             {"life pixi", "life three", "life flat", "pixi pixi", "three three", "sound pixi",
              "missing pixi", "missing three", "mover pixi", "mover three"}) {
            QTest::newRow(qPrintable(row)) << row.section(' ', 0, 0) << row.section(' ', 1);
        }
    }

    void itLivesWithAGame() {
        QFETCH(QString, page);
        QFETCH(QString, adapter);
        QVERIFY(passes(page, adapter));
    }

    void aCaptureReplaysToTheGamesFrames_data() { cuesPlayAsInThePreview_data(); }

    void aCaptureReplaysToTheGamesFrames() {
        QFETCH(QString, adapter);
        capturedFight::exportTo(m_site / "feel", ExportTarget::Web);
        QVERIFY(passes("fight", adapter));
        QCOMPARE(capturedFight::objectionTo(m_site / adapter, m_site / "feel", {320, 256}), "");
    }

    void theManualsCodeRuns() {
        const Scratch game;
        game.copyShippedPresets();
        QVERIFY(succeeds(runProgram("node", {kDrivers + QString("/manual.driver.js"), game.path(),
                                             PROGRAMS_DIR, kManual, kPackages})));
    }
};

QTEST_MAIN(WebTest)
#include "web_test.moc"
