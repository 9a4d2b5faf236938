#include "feelsmith/document/recovery.h"
#include "feelsmith/widgets/curve/curve_canvas.h"
#include "feelsmith/widgets/window/file_commands.h"
#include "support/scratch.h"
#include "window/monkey.h"

#include <QDockWidget>
#include <QJsonDocument>
#include <QJsonObject>
#include <QScopeGuard>
#include <QStatusBar>

using namespace feelsmith;

namespace {

constexpr const char* kDuration = "bounces.squash.duration";

QString recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

int pixelsNear(const QImage& picture, QColor colour) {
    int count = 0;
    for (int y = 0; y < picture.height(); y += 2) {
        for (int x = 0; x < picture.width(); x += 2) {
            const QColor pixel = picture.pixelColor(x, y);
            const int distance = std::abs(pixel.red() - colour.red()) +
                                 std::abs(pixel.green() - colour.green()) +
                                 std::abs(pixel.blue() - colour.blue());
            count += distance < 60 ? 1 : 0;
        }
    }
    return count;
}

} // namespace

class WindowTest : public Monkey {
    Q_OBJECT

private slots:
    void initTestCase() {
        isolate();
        start();
    }
    void cleanupTestCase() { m_window.reset(); }

    void tuneUndoSaveReopenAndExport() {
        m_folder.emplace();
        show(PRESETS_DIR "/shooter.feel.json");
        select("bounces.squash");
        player().seek(31);
        const QImage original = settledPreview();

        QWidget* slider = editorOf("bounces.squash.scale");
        hold(slider, {10, 10}, {70, 10});
        const QImage wider = settledPreview();
        QVERIFY(wider != original); // With the mouse still down.
        mouse(QTest::MouseRelease, slider, {70, 10});

        auto* graph = named<CurveCanvas>("Curve graph");
        drag(graph, graph->view().toPixel({1, 1}), graph->view().toPixel({1, 0.3}));
        QVERIFY(settledPreview() != wider);
        QCOMPARE(undoSteps(), 2);
        key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(settledPreview(), wider);

        answer(file(), [this] { key(Qt::Key_S, Qt::ControlModifier); });
        key(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(preset().find("bounces.squash") == nullptr);
        answer(file(), [this] { key(Qt::Key_O, Qt::ControlModifier); });
        player().setScene("range");
        player().seek(31);
        QCOMPARE(settledPreview(), wider);

        answer(file("out"), [this] { key(Qt::Key_E, Qt::ControlModifier); });
        const Ran sim = runCli({"sim", file("out/game.baked.json"), "--scene", "range", "--json"});
        QCOMPARE(QJsonDocument::fromJson(sim.out)["hash"].toString().toStdString(),
                 hashText(player().take()->hash));
    }

    void oneEditChangesOneLine() {
        loadShooter();
        const QStringList before = QString::fromStdString(readFile(file())).split('\n');
        find("squash duration");
        type("0.15"); // Saving takes what is still being typed.
        key(Qt::Key_S, Qt::ControlModifier);
        QStringList after = QString::fromStdString(readFile(file())).split('\n');
        QCOMPARE(after.size(), before.size());
        after.erase(std::ranges::mismatch(after, before).in1);
        QCOMPARE(number(kDuration), 0.15);
        QVERIFY(std::ranges::all_of(after, [&](const QString& line) { return before.contains(line); }));
    }

    void anEditDuringPlaybackOutlivesIt() {
        loadShooter();
        key(Qt::Key_Space);
        QVERIFY(player().isPlaying());
        find("recoils gun duration");
        type("0.35\n");
        key(Qt::Key_Space);
        key(Qt::Key_Home);
        key(Qt::Key_Space);
        QCOMPARE(number("recoils.gun.duration"), 0.35);
        QVERIFY(m_window->isWindowModified());
        key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(number("recoils.gun.duration"), 0.2);
    }

    void aDesignerBuildsASceneOfTheirOwnFromNew() {
        m_folder.emplace();
        QImage art(16, 16, QImage::Format_ARGB32);
        art.fill(Qt::magenta);
        QVERIFY(art.save(file("hero.png")));
        workspace().open();

        find("add cue");
        for (const char* step : {"bounce\n", "text\n"}) {
            key(Qt::Key_K, Qt::ControlModifier);
            type(step);
        }

        find("add scene");
        click(named("Add stand-in"));
        const QString standIn = "scenes.stage.stand_ins.target";
        answer(file("hero.png"), [&] { click(editorOf(standIn + ".look.file")); });
        click(named("Add beat"));
        QCOMPARE(preset().get<std::string>(standIn.toStdString() + ".schedule.hit.cue"), "cues.hit");
        QCOMPARE(player().scene(), "stage");

        player().setPlaying(false);
        player().seek(0);
        const QImage atRest = settledPreview();
        QVERIFY(pixelsNear(atRest, Qt::magenta) > 500);
        find("bounces bounce scale");
        type("2\n");
        player().setPlaying(false);
        player().setScene("stage");
        player().seekTime(0.35);
        const QImage atPeak = settledPreview();
        QVERIFY(pixelsNear(atPeak, Qt::magenta) > pixelsNear(atRest, Qt::magenta) * 3 / 2);
        QVERIFY(pixelsNear(atPeak, Qt::white) > pixelsNear(atRest, Qt::white) + 50);

        answer(file(), [this] { key(Qt::Key_S, Qt::ControlModifier); });
        QCOMPARE(preset().get<std::string>(standIn.toStdString() + ".look.file"), "hero.png");
        QVERIFY(runCli({"sim", file(), "--scene", "stage"}).out.contains("texts.text.shown"));
    }

    void aBrokenFileSaysWhyAndClosingAsksFirst() {
        load(R"({"format": 1, "bounces": {"squash": {}}})");
        writeFile(file("bad.feel.json"), R"({"format": 1, "bounces": {"a": {"duraton": 1}}})");
        answer("OK", [this] { m_window->files().open(file("bad.feel.json")); });
        QVERIFY(m_dialogText.contains("duration"));
        workspace().set(kDuration, 0.5);
        answer("Cancel", [this] { key(Qt::Key_W, Qt::ControlModifier); });
        answer("Save", [this] { key(Qt::Key_W, Qt::ControlModifier); });
        QCOMPARE(loadPreset(file()).get<double>(kDuration), 0.5);
        QVERIFY(workspace().document().path().isEmpty());
        find("open recent " + m_folder->path().section('/', -1));
        QCOMPARE(workspace().document().path(), file());
    }

    void theHistoryGoesBackToAnyStep() {
        load(R"({"format": 1, "bounces": {"squash": {}}})");
        for (const double value : {0.3, 0.4, 0.5}) {
            workspace().set(kDuration, value);
        }
        find("view history");
        key(Qt::Key_Up);
        key(Qt::Key_Up);
        QCOMPARE(number(kDuration), 0.3);
    }

    void theLayoutIsRemembered() {
        load(R"({"format": 1})");
        m_window->findChild<QDockWidget*>("inspector")->close();
        QVERIFY(m_window->close());
        m_window = std::make_unique<MainWindow>();
        m_window->show();
        activate();
        QVERIFY(m_window->findChild<QDockWidget*>("inspector")->isHidden());
        key(Qt::Key_2, Qt::ControlModifier);
        QVERIFY(m_window->findChild<QDockWidget*>("inspector")->isVisible());
    }

    void editsOutliveAKillInTheMiddleOfADrag() {
        load(R"({"format": 1, "bounces": {"squash": {}}})");
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(), {"--drag-until-killed", file()});
        const QDir copies(recoveryFolder());
        QTRY_VERIFY(!copies.entryList({"*.json"}).isEmpty());
        QVERIFY(findLostWork().empty()); // Its editor still runs.
        victim.kill();
        QVERIFY(victim.waitForFinished());
        answer("Recover", [this] { m_window->files().offerRecovery(); });
        QVERIFY(number(kDuration) > 1);
        QCOMPARE(workspace().document().path(), file());
        QVERIFY(findLostWork().empty());
    }

    void aRecoveryCopyThatCannotBeWrittenIsToldAndTheOldOneKept() {
        load(R"({"format": 1, "bounces": {"squash": {}}})");
        const QString copies = recoveryFolder();
        QVERIFY(QDir(copies).removeRecursively());
        writeFile(copies, "a file in the folder's place");
        const auto cleanUp = qScopeGuard([&] { QFile::remove(copies); });
        writeFile(file("old copy"), "{}");
        workspace().recover(
            {file("old copy"), file(), folderOf(file()), {}, workspace().preset().with(kDuration, 2.0)});
        QCOMPARE(number(kDuration), 2.0);
        QVERIFY(QFile::exists(file("old copy")));
        QTRY_VERIFY(m_window->statusBar()->currentMessage().contains("would not outlive a crash"));
    }

    /// FEELSMITH_MONKEY sets how many actions it takes, and FEELSMITH_MONKEY_SEED which.
    void aMonkeyCausesNoCrashAndNoWarning() {
        QTest::failOnWarning(QRegularExpression(".*"));
        const int wanted = qEnvironmentVariableIntValue("FEELSMITH_MONKEY");
        playAtRandom(wanted > 0 ? wanted : 300);
        if (wanted >= 1000) {
            for (const char* panel : {"Gallery", "CueLanes", "BaseButton", "SolvePanel", "RealPlayPanel",
                                      "SheetPanel", "Viewport", "JumpBar", "FontWindow"}) {
                qInfo("%s: %d visits", panel, visitsTo(panel));
                QVERIFY2(visitsTo(panel) > 0, panel);
            }
        }
        if (wanted >= 20000) { // A shorter run is still filling caches.
            const std::array quarters{megabytesInQuarter(0), megabytesInQuarter(1), megabytesInQuarter(2),
                                      megabytesInQuarter(3)};
            qInfo("Memory by quarter: %.0f, %.0f, %.0f and %.0f MB", quarters[0], quarters[1], quarters[2],
                  quarters[3]);
            QVERIFY(quarters[3] <= 1.1 * quarters[1]);
        }
        Document& document = workspace().document();
        document.save(file("after.feel.json"));
        QVERIFY(loadPreset(document.path()) == document.preset());
    }

    void theProgramTakesAScreenshotOrRefusesClearly() {
        m_folder.emplace();
        const QString program = PROGRAMS_DIR "/feelsmith";
        QCOMPARE(QProcess::execute(program, {"--scene", "boss", "--at", "1", "--screenshot", file("a.png")}),
                 0);
        QVERIFY(pixelsNear(QImage(file("a.png")), theme::kAccent) > 200);
        QCOMPARE(QProcess::execute(program, {"--scene", "bos", "--screenshot", file("b.png")}), 2);
        QVERIFY(!QFile::exists(file("b.png")));
    }
};

/// Edits without a pause and never lets go, as in a long drag.
int dragUntilKilled(const QString& file) {
    Driver::nameApplication();
    Workspace workspace;
    workspace.open(file);
    workspace.document().beginGesture();
    const Lookout moves([&, value = 1.0]() mutable { workspace.set(kDuration, value += 0.001); });
    QTimer::singleShot(kPatience, &QCoreApplication::quit); // Only if the test has failed.
    return QApplication::exec();
}

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (QApplication::arguments().value(1) == "--drag-until-killed") {
        return dragUntilKilled(QApplication::arguments().value(2));
    }
    WindowTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "window_test.moc"
