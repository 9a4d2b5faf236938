#include "feelsmith/files/git.h"
#include "feelsmith/review/compare/version.h"
#include "feelsmith/scenes/playthrough.h"
#include "feelsmith/widgets/review/line_plot.h"
#include "window/driver.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QTreeWidget>

using namespace feelsmith;

class ReviewTest : public Driver {
    Q_OBJECT

    /// The first item of a list whose text starts so, once there is one.
    QTreeWidgetItem* itemOf(QTreeWidget* list, const QString& text) {
        const auto found = [&] {
            return list->findItems(text, Qt::MatchStartsWith | Qt::MatchRecursive).value(0);
        };
        return QTest::qWaitFor([&] { return found() != nullptr; }, kPatience) ? found() : nullptr;
    }

    void git(const QString& arguments) {
        runGit(m_folder->path(),
               ("-c user.name=Test -c user.email=test@example.invalid " + arguments).split(' '));
    }

    /// Millions of ticks for each take.
    void makeTheHordeEndless() {
        workspace().edit({}, [this] {
            return preset().with("world.tick_rate", 1000.0).with("scenes.horde.seconds", 3600.0);
        });
    }

    /// Waits until the status bar shows the job, then stops it there.
    void stopJob(const QString& title) {
        const auto* bar = m_window->findChild<QProgressBar*>();
        QTRY_VERIFY(bar->isVisible() && bar->parent()->findChild<QLabel*>()->text() == title);
        click(named("Stop"));
    }

private slots:
    void initTestCase() {
        isolate();
        start();
    }
    void init() {
        loadShooter();
        m_window->resetLayout();
        player().setScene("range");
        player().settle();
    }
    void cleanupTestCase() { m_window.reset(); }

    void theListFollowsTheSavedFile() {
        workspace().set("knockbacks.hit.distance", 9.0);
        find("with the saved file");
        auto* list = named<QTreeWidget>("Changes and measures");
        QTRY_COMPARE(list->topLevelItem(0)->text(0), "Changes (1)");
        key(Qt::Key_S, Qt::ControlModifier);
        QTRY_COMPARE(list->topLevelItem(0)->text(0), "No changes");
        find("stop comparing");
    }

    void aSweepPlotsNoPointForNever() {
        player().setScene("boss");
        workspace().edit({}, [this] { return preset().with("scenes.boss.seconds", 1.0); });
        select(preset().get<std::string>("scenes.boss.boss") + ".health");
        find("view sweep");
        for (const auto& [end, value] : {std::pair("Sweep from", "1\n"), {"Sweep to", "1e9\n"}}) {
            named(end)->setFocus();
            type(value);
        }
        auto* measures = named<QComboBox>("Measure to plot");
        QTRY_VERIFY(measures->findText("time_to_kill") >= 0);
        measures->setCurrentText("time_to_kill");
        emit measures->activated(measures->currentIndex());
        QTRY_VERIFY(named<LinePlot>("Sweep")->accessibleDescription().contains("never happens"));
    }

    void soloMovesNoMeasure() {
        auto* measures = named<QTreeWidget>("Measures");
        const auto moved = [&] { return measures->findItems("→", Qt::MatchContains, 1).size(); };
        player().setSolo({entryAround(referencesTo(preset(), "sounds.shot").front())});
        player().settle();
        QCOMPARE(player().take()->measure("peak_recoil")->value, 0);
        QCOMPARE(moved(), 0);
        workspace().set("bounces.squash.scale", Numbers{1.5, 0.9, 1});
        player().settle();
        QTRY_COMPARE(moved(), 1);
        player().setSolo({});
    }

    void aPinnedStatePlaysBesideTheEditsAndCanBeTakenBack() {
        const std::string bytes = readFile(file());
        find("knockbacks hit distance");
        type("4\n");
        key(Qt::Key_B, Qt::ControlModifier);
        type("9\n");
        workspace().set("guns.single.fire_rate", 10.0);
        player().setScene("range");
        player().settle();
        QVERIFY(player().take()->measure("shots")->value > player().rivalTake()->measure("shots")->value);
        key(Qt::Key_B);
        QVERIFY(player().hearsRival());

        auto* list = named<QTreeWidget>("Changes and measures");
        QVERIFY(itemOf(list, "shots\n20 → 40") != nullptr);
        list->setCurrentItem(itemOf(list, "knockbacks.hit.distance\n4 u → 9 u"));
        click(named("Take this change from the other"));
        QCOMPARE(number("knockbacks.hit.distance"), 4);
        QCOMPARE(number("guns.single.fire_rate"), 10);
        click(named("Take everything from the other"));
        QCOMPARE(number("guns.single.fire_rate"), 5);
        click(named("Stop comparing"));
        QVERIFY(player().rivalPlaythrough() == nullptr);
        QCOMPARE(readFile(file()), bytes);
    }

    void aMergeListsOnlyItsConflicts() {
        savePreset(file("base.feel.json"), preset());
        savePreset(file("theirs.feel.json"),
                   preset().with("guns.single.fire_rate", 8.0).with("sounds.shot.volume", 0.1));
        workspace().set("guns.single.fire_rate", 2.0);
        answer({file("theirs.feel.json"), file("base.feel.json")}, [this] { find("merge and resolve"); });
        QCOMPARE(number("sounds.shot.volume"), 0.1);
        auto* list = named<QTreeWidget>("Changes and measures");
        QVERIFY(itemOf(list, "Changes (1)") != nullptr);
        list->setCurrentItem(itemOf(list, "guns.single.fire_rate"));
        click(named("Take this change from the other"));
        QCOMPARE(number("guns.single.fire_rate"), 8);
    }

    void aProblemLeadsToItsParameterAndMomentAndCanBeWaived() {
        workspace().set("combat.bullet_pool", 1.0);
        find("view problems");
        auto* list = named<QListWidget>("Problems");
        const auto found = [&] {
            return list->findItems("combat.bullet_pool", Qt::MatchStartsWith).value(0);
        };
        QTRY_VERIFY(found() != nullptr);
        list->scrollToItem(found());
        mouse(QTest::MouseClick, list->viewport(), list->visualItemRect(found()).center());
        QCOMPARE(workspace().selection(), "combat.bullet_pool");
        QVERIFY(player().loop());
        answer("A one-bullet game", [this] { click(named("Waive…")); });
        QTRY_VERIFY(found()->text().contains("Waived: A one-bullet game"));
    }

    void aSweepPlotsAMeasureAndSetsTheParameter() {
        find("guns single fire rate");
        find("view sweep");
        QTRY_COMPARE(named<QComboBox>("Measure to plot")->currentText(), "shots");
        auto* plot = named<LinePlot>("Sweep");
        plot->repaint();
        mouse(QTest::MouseClick, plot, plot->view().toPixel({20, 40}));
        QCOMPARE(number("guns.single.fire_rate"), 20);
    }

    void theOtherShowsBesideOursOrAsAGhost() {
        const QImage alone = settledPreview();
        key(Qt::Key_B, Qt::ControlModifier);
        workspace().set("scenes.range.distance", 14.0);
        const QImage beside = settledPreview();
        click(named("Show the other as a ghost"));
        const QImage ghost = settledPreview();
        click(named("Show the other as a ghost"));
        click(named("Stop comparing"));
        const QList<QImage> all{alone, beside, ghost, settledPreview()};
        QVERIFY(std::ranges::all_of(all, [&](const QImage& each) { return all.count(each) == 1; }));
    }

    void aRevisionAndAnUnfinishedMergeComeFromGit() {
        const Preset base = preset();
        git("init -b ours");
        git("add .");
        git("commit -m base");
        git("checkout -b theirs");
        savePreset(file(), base.with("guns.single.fire_rate", 8.0).with("sounds.shot.volume", 0.1));
        git("commit -am theirs");
        git("checkout ours");
        workspace().set("guns.single.fire_rate", 2.0);
        workspace().document().save(file());
        git("commit -am ours");

        answer("HEAD~1", [this] { find("git revision"); });
        auto* list = named<QTreeWidget>("Changes and measures");
        QVERIFY(itemOf(list, "guns.single.fire_rate\n5 /s → 2 /s") != nullptr);

        QVERIFY_THROWS_EXCEPTION(Refusal, git("merge theirs"));
        find("merge and resolve");
        QVERIFY(itemOf(list, "guns.single.fire_rate\n8 /s → 2 /s") != nullptr);
        QCOMPARE(number("sounds.shot.volume"), 0.1);
    }

    void longWorkShowsItsProgressAndCanBeStopped() {
        find("view problems");
        makeTheHordeEndless();
        stopJob("Checking…");
        const auto* bar = m_window->findChild<QProgressBar*>();
        QTRY_VERIFY(!bar->isVisible());
        QTRY_VERIFY(std::ranges::count(m_window->findChildren<QLabel*>(),
                                       "Stopped. The next edit starts it again.", &QLabel::text) == 1);

        player().setScene("horde");
        stopJob("Measuring the scene…");
        QTRY_VERIFY(player().isSettled());
        QVERIFY(player().take() == nullptr);
        player().seek(5);
        QCOMPARE(player().playthrough()->tick(), 5);
    }

    void aCancelledReportLeavesNoFile() {
        key(Qt::Key_B, Qt::ControlModifier);
        workspace().set("guns.single.fire_rate", 2.0);
        answer(file("short.html"), [this] { click(named("Save an HTML report…")); });
        QVERIFY(readFile(file("short.html")).find("guns.single.fire_rate") != std::string::npos);
        makeTheHordeEndless();
        answer({file("long.html"), "Cancel"}, [this] { click(named("Save an HTML report…")); });
        QCOMPARE(m_dialogText, "Save the report");
        QVERIFY(!QFile::exists(file("long.html")));
    }
};

QTEST_MAIN(ReviewTest)
#include "review_test.moc"
