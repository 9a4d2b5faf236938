#include "feelsmith/document/recovery.h"
#include "feelsmith/formats/fonts/bmfont.h"
#include "feelsmith/formats/picture.h"
#include "feelsmith/preset/preset_json.h"
#include "feelsmith/preview/viewport.h"
#include "feelsmith/widgets/exchange/destinations.h"
#include "feelsmith/widgets/exchange/live_export.h"
#include "feelsmith/widgets/fonts/font_window.h"
#include "feelsmith/widgets/window/disk_banner.h"
#include "feelsmith/widgets/window/file_commands.h"
#include "formats/font_fixtures.h"
#include "support/scratch.h"
#include "window/driver.h"

#include <QJsonDocument>
#include <QLabel>

using namespace feelsmith;

namespace {

constexpr const char* kDuration = "bounces.squash.duration";
constexpr const char* kPeak = "bounces.squash.peak_at";
constexpr const char* kSmall = R"({"format": 1, "bounces": {"squash": {}}, "scenes": {"stage": {}}})";

QDir recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

/// Edits a preset and plays it, or edits a font, and waits to be killed.
int workUntilKilled(const QString& file) {
    Driver::nameApplication();
    Workspace workspace;
    FontDocument font;
    LiveExport live(workspace, nullptr);
    if (isFontFile(file)) {
        font.reset(loadAtlas(file));
        font.selectCode('1');
        font.editSelected({}, [](Glyph& glyph) { glyph.xAdvance = 20; });
    } else {
        workspace.open(file);
        live.setOn(true);
        workspace.set(kDuration, 0.5);
        workspace.player().addInput({.button = Button::Jump, .action = Action::Release});
    }
    QTimer::singleShot(kPatience, &QCoreApplication::quit); // Only if the test has failed.
    return QApplication::exec();
}

} // namespace

/// Whatever a user made is recovered after a crash, asked about on closing, and joined with changes on disk.
class UnsavedTest : public Driver {
    Q_OBJECT

    void crashWhileEditing(const QString& path) {
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(), {"--work-until-killed", path});
        QTRY_VERIFY(!recoveryFolder().entryList({"*.json"}).isEmpty());
        victim.kill();
        QVERIFY(victim.waitForFinished());
    }

    void offerRecovery(const QString& reply) {
        answer(reply, [this] { m_window->files().offerRecovery(); });
    }
    void press(Qt::Key letter) { key(letter, Qt::ControlModifier); }
    double onDisk(const char* path) { return loadPreset(file()).get<double>(path); }

    QString banner() {
        const auto* shown = m_window->findChild<DiskBanner*>();
        return shown->isVisible() ? shown->findChild<QLabel*>()->text() : QString();
    }

    void playByHand() {
        player().setPlaying(true);
        click(&m_window->preview().viewport());
        QVERIFY(player().recording() != nullptr);
        player().setPlaying(false);
    }

    static FontWindow* fonts() {
        const QWidgetList windows = QApplication::topLevelWidgets();
        const auto found = std::ranges::find_if(
            windows, [](QWidget* each) { return qobject_cast<FontWindow*>(each) != nullptr; });
        return found != windows.end() ? qobject_cast<FontWindow*>(*found) : nullptr;
    }

    void writeFont(const char* from = "", const char* to = "", const QString& folder = ".") {
        writeFile(file(folder + "/two.png"), encodePng(fixtures::page()));
        writeFile(file(folder + "/font.fnt"),
                  QByteArray::fromStdString(fixtures::kText).replace(from, to).toStdString());
    }

    void fontCommand(const QString& name) { click(named(name, fonts())); }
    static float advanceOf(char32_t code) { return fonts()->document().font().find(code)->xAdvance; }

    /// Exports the shooter for C++, and turns Live on.
    void goLive() {
        loadShooter();
        rememberDestinations(workspace().document(), {{ExportTarget::Cpp, file("out"), true}});
        press(Qt::Key_E);
        m_window->findChild<QAction*>("live")->trigger();
    }

    double inGame() {
        const QString path = file("out/game.baked.json");
        const auto text = QByteArray::fromStdString(QFileInfo(path).isFile() ? readFile(path) : "");
        return QJsonDocument::fromJson(text)["values"]["bounces"]["squash"]["duration"].toDouble();
    }

private slots:
    void initTestCase() {
        isolate();
        start();
    }
    void init() { load(kSmall); }
    void cleanup() {
        if (fonts() != nullptr) {
            fonts()->document().reset({});
            fonts()->close();
        }
        show({});
        for (const LostWork& work : findLostWork()) {
            QFile::remove(work.file);
        }
        activate();
    }
    void cleanupTestCase() { m_window.reset(); }

    void recoveredEditsAreJoinedWithTheFileAsItIsNow() {
        show({});
        crashWhileEditing(file());
        runCli({"set", file(), QString(kPeak) + "=0.25"});
        offerRecovery("Recover");
        QVERIFY(player().recording() != nullptr);
        press(Qt::Key_S);
        QCOMPARE(onDisk(kDuration), 0.5);
        QCOMPARE(onDisk(kPeak), 0.25);
    }

    void aClashAfterACrashIsAskedAbout() {
        show({});
        crashWhileEditing(file());
        runCli({"set", file(), QString(kPeak) + "=0.25", QString(kDuration) + "=2"});
        offerRecovery("Recover");
        QVERIFY(banner().contains(kDuration));
        answer("Cancel", [this] { press(Qt::Key_S); });
        QCOMPARE(onDisk(kDuration), 2);
        answer("Replace", [this] { press(Qt::Key_S); });
        QCOMPARE(onDisk(kDuration), 0.5);
        QCOMPARE(onDisk(kPeak), 0.25);
        QCOMPARE(banner(), "");
    }

    void aCopyThatDoesNotSayWhatItBeganFromUndoesNothing() {
        show({});
        const QString copy = recoveryFolder().filePath("old.json");
        writeFile(copy,
                  writeJson(Json::Object{{"path", file().toStdString()},
                                         {"folder", m_folder->path().toStdString()},
                                         {"preset", writePreset(loadPreset(file()).with(kDuration, 0.5))}}));
        waitForNextFileTime();
        runCli({"set", file(), QString(kPeak) + "=0.25"});
        offerRecovery("Recover");
        QCOMPARE(number(kDuration), 0.5);
        QVERIFY(banner().contains("bounces.squash"));
    }

    void aChangeOnDiskJoinsUnsavedEdits() {
        workspace().set(kDuration, 0.5);
        workspace().set("hero.gravity", 9.0);
        runCli({"set", file(), QString(kPeak) + "=0.25"});
        QTRY_COMPARE(number(kPeak), 0.25);
        QVERIFY(number(kDuration) == 0.5 && banner().isEmpty());
        runCli({"set", file(), QString(kDuration) + "=2", "hero.jump_speed=7"});
        QTRY_VERIFY(banner().contains(kDuration));
        click(named("Keep mine"));
        QCOMPARE(number(kDuration), 0.5);
        QCOMPARE(number("hero.jump_speed"), 7);
        runCli({"set", file(), QString(kDuration) + "=3"});
        QTRY_VERIFY(banner().contains(kDuration));
        click(named("Take the file's"));
        QCOMPARE(number(kDuration), 3);
        QCOMPARE(number("hero.gravity"), 9);
    }

    void aSaveAddsOnlyWhatChanged() {
        const double gravity = number("hero.gravity");
        for (const double value : {9.0, gravity}) {
            workspace().set("hero.gravity", value);
        }
        const auto saved = [this](double duration) {
            workspace().set(kDuration, duration);
            press(Qt::Key_S);
            return writeJsonLine(parseJson(readFile(file())));
        };
        QCOMPARE(saved(0.5),
                 R"({"format": 1, "bounces": {"squash": {"duration": 0.5}}, "scenes": {"stage": {}}})");
        QCOMPARE(saved(0.2),
                 R"({"format": 1, "bounces": {"squash": {"duration": 0.2}}, "scenes": {"stage": {}}})");
    }

    void aPresetWhoseFileHasGoneIsUnsaved() {
        QVERIFY(QFile::rename(file(), file("elsewhere")));
        answer("Cancel", [this] { QVERIFY(!m_window->close()); });
        QVERIFY(m_window->isWindowModified() && banner().contains("moved or deleted"));
        answer("Save", [this] { press(Qt::Key_W); });
        QVERIFY(loadPreset(file()) == loadPreset(file("elsewhere")));
    }

    void aRecordingStaysWithItsTabAndSceneAndIsOfferedForSaving() {
        loadShooter();
        player().setScene("range");
        playByHand();
        const Recording recording = *player().recording();
        player().setScene("boss");
        workspace().open();
        QVERIFY(player().recording() == nullptr);
        press(Qt::Key_W);
        QCOMPARE(player().scene(), "boss");
        player().setScene("range");
        QVERIFY(player().recording() != nullptr);
        answer("Cancel", [this] { QVERIFY(!m_window->close()); });
        answer({"Save", file("mine.run.json")}, [this] { press(Qt::Key_W); });
        QVERIFY(readRecording(readFile(file("mine.run.json"))) == recording);

        show(file());
        player().setScene("range");
        playByHand();
        answer({file("mine.run.json"), "Discard"}, [this] { find("replay a recording"); });
        QVERIFY(*player().recording() == recording);
        press(Qt::Key_W); // It is in a file, so nothing is asked.
        QVERIFY(workspace().document().path().isEmpty());
    }

    void anExportAsksBeforeItReplacesTheUsersFile() {
        writeFile(file("out/game.h"), "mine");
        rememberDestinations(workspace().document(), {{ExportTarget::Json, file("json"), true},
                                                      {ExportTarget::Cpp, file("out"), true}});
        answer("Cancel", [this] { press(Qt::Key_E); });
        QVERIFY(m_dialogText.contains("game.h") && readFile(file("out/game.h")) == "mine" &&
                !QFile::exists(file("json")));
        answer("Replace", [this] { press(Qt::Key_E); });
        QCOMPARE(runCli({"export", file(), "--to", "cpp", "-o", file("out"), "--check"}).status, 0);
    }

    void liveTouchesOnlyWhatTheGameReloadsAndDiscardingTakesItBack() {
        goLive();
        const std::string header = readFile(file("out/game.h"));
        workspace().edit({}, [this] { return preset().without("sounds.shot").with(kDuration, 0.5); });
        QTRY_COMPARE(inGame(), 0.5);
        QVERIFY(readFile(file("out/game.h")) == header &&
                QFile::exists(file("out/game_assets/sounds/Shot.wav")));
        workspace().open(); // Live goes off, and the edit stays in the game.
        press(Qt::Key_W);
        QCOMPARE(inGame(), 0.5);
        answer("Discard", [this] { press(Qt::Key_W); });
        QCOMPARE(runCli({"export", file(), "--to", "cpp", "-o", file("out"), "--check"}).status, 0);

        goLive();
        workspace().set(kDuration, 0.7);
        QTRY_COMPARE(inGame(), 0.7);
        answer("Discard", [this] {
            QVERIFY(m_window->close());
            m_window->show();
        });
        QCOMPARE(inGame(), 0.2);
    }

    void discardingWhatACrashLeftTakesItOutOfTheGame() {
        rememberDestinations(workspace().document(), {{ExportTarget::Json, file("out"), true}});
        press(Qt::Key_E);
        show({});
        QSettings().sync();
        crashWhileEditing(file());
        QCOMPARE(inGame(), 0.5);
        QSettings().sync();
        offerRecovery("Discard");
        QCOMPARE(inGame(), 0.2);
    }

    void liveTriesAgainAndStopsAtAnEditedFile() {
        goLive();
        workspace().set(kDuration, 0.4);
        QTRY_COMPARE(inGame(), 0.4);
        const QString baked = file("out/game.baked.json");
        QVERIFY(QFile::remove(baked) &&
                QDir().mkdir(baked)); // It cannot be replaced, as while a game reads it.
        const QSignalSpy told(&workspace(), &Workspace::refused);
        workspace().set(kDuration, 0.5);
        QTRY_COMPARE(told.size(), 1);
        QVERIFY(QDir().rmdir(baked));
        QTRY_COMPARE(inGame(), 0.5);

        writeFile(baked, "mine");
        workspace().set(kDuration, 0.6);
        QTRY_VERIFY(!m_window->findChild<QAction*>("live")->isChecked());
        QCOMPARE(readFile(baked), "mine");
        QFile::remove(baked);
    }

    void aFontIsRecoveredAndJoinedWithItsFile() {
        writeFont();
        crashWhileEditing(file("font.fnt"));
        writeFont("xadvance=14", "xadvance=15");
        offerRecovery("Recover");
        QVERIFY(advanceOf('1') == 20 && advanceOf('7') == 15 && findLostWork().empty());

        writeFont("xadvance=10", "xadvance=30");
        QTRY_COMPARE(fonts()->document().clashes().size(), 1);
        answer("Cancel", [this] { fontCommand("Save"); });
        fontCommand("Keep mine");
        fontCommand("Save");
        const Font saved = readBmFont(readFile(file("font.fnt"))).font;
        QVERIFY(saved.find('1')->xAdvance == 20 && saved.find('7')->xAdvance == 14);
        QVERIFY(recoveryFolder().entryList({"*.json"}).isEmpty());

        QVERIFY(QFile::remove(file("font.fnt")));
        QTRY_VERIFY(fonts()->isWindowModified());
        answer("Discard", [] { fonts()->close(); });
        QVERIFY(!fonts()->document().isOpen());
    }

    void aNewFontIsRecoveredWithItsPages() {
        writeFont();
        Atlas made = loadAtlas(file("font.fnt"));
        made.path.clear();
        made.pages.front().file.clear();
        writeFile(recoveryFolder().filePath("font.json"), writeJson(recoveryContent(made, {})()));
        offerRecovery("Recover");
        QVERIFY(fonts()->isWindowModified() &&
                fonts()->document().atlas().pages.front().image == made.pages.front().image);
    }

    void aFontSavedElsewhereHasItsOwnPagesAndAPromptNamesWhatItReplaces() {
        writeFont();
        drop(file("font.fnt"));
        QTRY_VERIFY(fonts() != nullptr && fonts()->isVisible());
        QVERIFY(QDir(m_folder->path()).mkdir("copy"));
        answer(file("copy/font.fnt"), [this] { fontCommand("Save as"); });

        writeFile(file("two.png"), encodePng(fixtures::page(0xFFFF0000)));
        const auto copied = [this] { return loadAtlas(file("copy/font.fnt")).pages.front().image; };
        QCOMPARE(copied(), fixtures::page());

        fonts()->open(file("font.fnt"));
        answer({file("copy/font.fnt"), "Cancel"}, [this] { fontCommand("Save as"); });
        QVERIFY(m_dialogText.contains("font.fnt") && m_dialogText.contains("font_0.png"));
        QCOMPARE(copied(), fixtures::page());
        answer({file("copy/font.fnt"), "Replace"}, [this] { fontCommand("Save as"); });
        QCOMPARE(copied(), fixtures::page(0xFFFF0000));
    }
};

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (QApplication::arguments().value(1) == "--work-until-killed") {
        return workUntilKilled(QApplication::arguments().value(2));
    }
    UnsavedTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "unsaved_test.moc"
