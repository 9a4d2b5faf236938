#include "feelsmith/bindings/capture_file.h"
#include "feelsmith/formats/picture.h"
#include "feelsmith/scenes/playthrough.h"
#include "feelsmith/widgets/exchange/destinations.h"
#include "support/fight.h"
#include "window/designer.h"

#include <QLabel>
#include <QTreeWidget>

using namespace feelsmith;

class CaptureTest : public Designer {
    Q_OBJECT

    /// Returns the hash of each frame.
    std::vector<std::uint64_t> fight(const QString& name, int frames, const QImage& screenshot = {}) {
        Fight game(bake(preset(), workspace().library().resolve(preset())), 12);
        std::vector<std::uint64_t> hashes = game.play(frames);
        saveCapture(game.effects, file(name).toStdString(), screenshot.isNull() ? "" : encodePng(screenshot));
        return hashes;
    }
    void dropFight(int frames = 400) {
        fight("cave.feelcap", frames);
        dropFiles({"cave.feelcap"});
        QTRY_COMPARE(player().scene(), "cave");
        player().setPlaying(false);
    }
    std::uint64_t hashAtPlayhead() {
        Hasher hash;
        player().playthrough()->world().effects.hashTick(hash);
        return hash.value();
    }
    QTreeWidgetItem* line(const QString& text) {
        auto* list = named<QTreeWidget>("Real play");
        const auto find = [&] {
            return list->findItems(text, Qt::MatchExactly | Qt::MatchRecursive).value(0);
        };
        if (!QTest::qWaitFor([&] { return find() != nullptr; }, kPatience)) {
            qFatal("No line says %s", qPrintable(text));
        }
        return find();
    }
    void clickLine(const QString& text) {
        QTreeWidgetItem* item = line(text);
        QTreeWidget* list = item->treeWidget();
        list->scrollToItem(item);
        mouse(QTest::MouseClick, list->viewport(), list->visualItemRect(item).center());
    }

private slots:
    void initTestCase() {
        isolate();
        start({1366, 768});
    }

    void init() { load(writePreset(fightPreset(PRESETS_DIR "/"))); }
    void cleanupTestCase() { m_window.reset(); }

    void aDroppedCapturePlaysAndIsNoEdit() {
        QImage screenshot(160, 90, QImage::Format_ARGB32);
        screenshot.fill(Qt::blue);
        const std::vector<std::uint64_t> hashes = fight("cave.feelcap", 400, screenshot);
        dropFiles({"cave.feelcap"});
        QTRY_COMPARE(player().scene(), "cave");
        QCOMPARE(player().ticks(), 400);
        QVERIFY(pixelsAt(5, QColor(0, 0, 140)) > kPatience);
        QCOMPARE(hashAtPlayhead(), hashes[300]);
        QVERIFY(!workspace().document().isModified() && undoSteps() == 0);

        workspace().select("bounces.squash");
        set("bounces.squash.duration", "0.9");
        player().settle();
        QVERIFY(player().tick() == 300 && hashAtPlayhead() != hashes[300]);
        key(Qt::Key_Z, Qt::ControlModifier);
        key(Qt::Key_S, Qt::ControlModifier);
        player().settle();
        QCOMPARE(hashAtPlayhead(), hashes[300]);
        QVERIFY(!workspace().document().isModified() && readFile(file()).find("cave") == std::string::npos);
    }

    void anEditShowsFarIntoALongOneBeforeTheExactResult() {
        dropFight(6000);
        player().seek(5900);
        QVERIFY(workspace().set("emitters.sparks.count", 50.0));
        QVERIFY(!player().isPlayheadSettled() && player().playthrough()->tick() == 5900);
        const std::size_t sparks =
            player().playthrough()->world().effects.mechanisms().particles.items().size();
        player().settle();
        const auto exact = static_cast<double>(
            player().playthrough()->world().effects.mechanisms().particles.items().size());
        QVERIFY(sparks > 100 && std::abs(static_cast<double>(sparks) - exact) < 0.2 * exact);
        QCOMPARE(hashAtPlayhead(), fight("again.feelcap", 5901).back());
    }

    void whatRealPlayShowsIsAClickAway() {
        QVERIFY(workspace().set("world.particle_pool", 10.0));
        dropFight();
        QCOMPARE(line("hit")->text(1), "100×, 15/s");
        QVERIFY(line("hit")->childCount() > 0 && line("victory")->parent()->text(0) == "Never played");
        clickLine("Shakiest");
        const std::vector<float> shake = plotOf("shake");
        QVERIFY(player().loop() && shake[player().tick()] > 0 &&
                shake[player().tick()] == std::ranges::max(shake));
        clickLine("parry");
        QVERIFY(preset().find("cues.parry") != nullptr);

        workspace().showMoment("cave", 0, 0);
        clickLine("Particle pool");
        QVERIFY(number("world.particle_pool") > 20);
        player().settle();
        QCOMPARE(std::ranges::count(player().take()->events, EventKind::Evicted, &Event::kind), 0);
    }

    void aPictureDroppedOnAnObjectDressesItsKind() {
        dropFight();
        drawSheet("slime.png", 1, {Qt::magenta});
        QCOMPARE(pixelsAt(1, Qt::magenta), 0);
        dropOnStandIn("slime", "slime.png");
        QTRY_VERIFY(preset().find("scenes.cave.stand_ins.slime") != nullptr);
        QVERIFY(pixelsAt(1, Qt::magenta) > 600); // More than any one of them has.
        key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadPreset(file()).get<std::string>("scenes.cave.capture"), "cave.feelcap");
    }

    void aTrimmedPartIsKeptAsAScene() {
        dropFight();
        workspace().showMoment("cave", 4.5, 5.5);
        answer(file("part.feelcap"), [this] { click(named("Trim…")); });
        QCOMPARE(preset().get<std::string>("scenes.cave.capture"), "part.feelcap");
        QCOMPARE(player().ticks(), 90); // From the stretch that begins at 4 s.
        QVERIFY(workspace().document().isModified());
        key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player().ticks(), 400);
    }

    void oneThatTheGameSavesBesideALiveExportOpensByItself() {
        rememberDestinations(workspace().document(), {{ExportTarget::Json, file("game"), true}});
        m_window->findChild<QAction*>("live")->trigger();
        QTRY_VERIFY(QFile::exists(file("game/game.baked.json")));
        fight("game/boss room.feelcap", 100);
        QTRY_COMPARE(player().scene(), "boss room");
        fight("game/boss room.feelcap", 150);
        QTRY_COMPARE(player().ticks(), 150);
        QVERIFY(readFile(file("game/game.baked.json")).find("boss room") == std::string::npos);
        m_window->findChild<QAction*>("live")->trigger();
    }

    void aCutOneSaysSoAndABrokenOneIsRefused() {
        fight("whole.feelcap", 400);
        const std::string whole = readFile(file("whole.feelcap"));
        writeFile(file("cut.feelcap"), whole.substr(0, whole.size() / 2));
        dropFiles({"cut.feelcap"});
        QTRY_COMPARE(player().scene(), "cut");
        QVERIFY(player().ticks() > 100 && player().ticks() < 300);
        QVERIFY(std::ranges::any_of(m_window->findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text().contains("cut short");
        }));

        QSignalSpy refusals(&workspace(), &Workspace::refused);
        writeFile(file("broken.feelcap"), std::string(whole).replace(900, 2, "??"));
        dropFiles({"broken.feelcap"});
        QTRY_COMPARE(refusals.size(), 1);
        QVERIFY(refusals[0][0].toString().contains("broken") && player().scene() == "cut");
    }
};

QTEST_MAIN(CaptureTest)
#include "capture_test.moc"
