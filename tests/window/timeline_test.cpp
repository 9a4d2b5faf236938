#include "feelsmith/widgets/timeline/timeline.h"
#include "window/driver.h"

#include <QComboBox>
#include <QDockWidget>
#include <QTreeWidget>

using namespace feelsmith;

class TimelineTest : public Driver {
    Q_OBJECT

    Timeline* timeline() { return named<Timeline>("Timeline"); }
    QPointF at(double seconds) { return {timeline()->view().toPixel({seconds, 0}).x(), 60}; }
    QString measure(const QString& name) {
        player().settle();
        return named<QTreeWidget>("Measures")->findItems(name, Qt::MatchExactly).at(0)->text(1);
    }

private slots:
    void initTestCase() {
        isolate();
        start();
    }
    void init() {
        loadShooter();
        m_window->resetLayout();
        m_window->findChild<QDockWidget*>("timeline")->raise();
        player().setScene("range");
        player().settle();
    }
    void cleanupTestCase() { m_window.reset(); }

    void scrubbingSteppingLoopingAndSpeed() {
        drag(timeline()->viewport(), at(1), at(2));
        QCOMPARE(player().tick(), 120);
        type("..,");
        QCOMPARE(player().tick(), 121);
        mouse(QTest::MousePress, timeline()->viewport(), at(1), Qt::ShiftModifier);
        mouse(QTest::MouseMove, timeline()->viewport(), at(1.5), Qt::ShiftModifier);
        mouse(QTest::MouseRelease, timeline()->viewport(), at(1.5));
        QCOMPARE(player().loop(), (Player::Loop{60, 90}));
        drag(timeline()->viewport(), {at(1.5).x(), 5}, {at(3).x(), 5});
        QCOMPARE(player().loop(), (Player::Loop{60, 180}));
        type("ol");
        QVERIFY(!player().loop());
        type("[[[[[");
        QCOMPARE(player().speed(), 0.05);
        type("]]]]]]]");
        QCOMPARE(player().speed(), 2);
        type("[[");
    }

    void playingAndScrubbingLeaveNoTrace() {
        const std::string bytes = readFile(file());
        const QImage first = settledPreview();
        for (int round = 0; round < 100; ++round) {
            player().setPlaying(true);
            player().advance(round);
            player().seek(player().tick() / 2);
            if (round % 20 == 19) {
                drag(timeline()->viewport(), at(3), at(round / 40.0));
            }
        }
        key(Qt::Key_Home);
        QCOMPARE(settledPreview(), first);
        key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readFile(file()), bytes);
        QCOMPARE(undoSteps(), 0);
    }

    void aThrottledSoundShowsWithItsReason() {
        workspace().set("sounds.shot.min_interval", 0.3);
        player().settle();
        const auto& rows = timeline()->rows();
        const auto row = std::ranges::find(rows, "sounds.shot", &TimelineRow::path);
        timeline()->setFocus();
        for (auto each = rows.begin(); each <= row; ++each) {
            key(Qt::Key_Down);
        }
        key(Qt::Key_Right);
        QCOMPARE(timeline()->accessibleDescription(),
                 "Sound sounds.shot at 0.2 s (tick 12) was dropped: too soon after the last one");
    }

    void anEnemysStatesHaveATrack() {
        show(PRESETS_DIR "/platformer.feel.json");
        find("enemies charger telegraph");
        player().settle();
        QCOMPARE(player().scene(), "charger");
        QVERIFY(std::ranges::count(timeline()->rows().front().states->spans, "stunned",
                                   &StateRow::Span::state) > 0);
    }

    void measuresFollowADrag() {
        select("bounces.squash");
        QCOMPARE(measure("Peak scale X"), "1.1×");
        hold(editorOf("bounces.squash.scale"), {10, 10}, {50, 10});
        QTRY_COMPARE(measure("Peak scale X"), "1.1 → 1.5×");
        mouse(QTest::MouseRelease, editorOf("bounces.squash.scale"), {50, 10});
        player().setScene("arsenal"); // It never played as saved, so that is worked out now.
        QTRY_COMPARE(measure("Peak scale X"), "1.1 → 1.5×");
    }

    void tracksOfOneNameSayWhichIsWhich() {
        QStringList titles;
        for (const TimelineRow& row : timeline()->rows()) {
            titles << row.title;
        }
        QVERIFY(titles.contains("hit · sound") && titles.contains("hit · cue"));
        QCOMPARE(titles.removeDuplicates(), 0);
    }

    void anEffectCanBeSeenAtAMomentOfAScene() {
        find("pickups.");
        find("in a scene");
        player().settle();
        QVERIFY(player().scene() != "range" && player().loop());
        QVERIFY(std::ranges::any_of(player().take()->events, [this](const Event& event) {
            return player().take()->pathOf(event) == workspace().selection() &&
                   event.tick >= player().loop()->from && event.tick < player().loop()->to;
        }));
    }

    void theGunPickerRecastsTheRange() {
        named<QComboBox>("Gun")->setFocus();
        key(Qt::Key_Up);
        QCOMPARE(preset().get<std::string>("scenes.range.gun"), "guns.shotgun");
    }
};

QTEST_MAIN(TimelineTest)
#include "timeline_test.moc"
