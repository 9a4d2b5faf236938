#include "feelsmith/widgets/solve/solve_rows.h"
#include "feelsmith/widgets/timeline/measures_panel.h"
#include "window/designer.h"

#include <QDockWidget>
#include <QLabel>
#include <QPointer>
#include <QPushButton>

using namespace feelsmith;

namespace {

constexpr int kMostActions = 10;

} // namespace

/// Typing the result that one wants, on a small screen.
class SolveWindowTest : public Designer {
    Q_OBJECT

    QTreeWidgetItem* rowOf(const QString& measure) {
        auto* panel = named<MeasuresPanel>("Measures");
        for (int row = 0; row < panel->topLevelItemCount(); ++row) {
            if (panel->topLevelItem(row)->data(0, Qt::UserRole) == measure) {
                return panel->topLevelItem(row);
            }
        }
        return nullptr;
    }
    void showMeasures() {
        press(Qt::Key_5, Qt::ControlModifier);
        player().settle();
    }
    void clickValueOf(const QString& measure) {
        QTRY_VERIFY(rowOf(measure) != nullptr);
        auto* panel = named<MeasuresPanel>("Measures");
        panel->scrollToItem(rowOf(measure));
        ++m_actions;
        mouse(QTest::MouseClick, panel->viewport(),
              QPoint(panel->columnViewportPosition(1) + 10,
                     panel->visualItemRect(rowOf(measure)).center().y()));
    }
    void want(const QString& measure, const QString& goal) {
        clickValueOf(measure);
        enter(goal);
    }
    QString verdict() {
        deliverEvents();
        const QLabel* label = named<QLabel>("Verdict");
        return QTest::qWaitFor([&] { return label->text() != "Solving…"; }, kPatience) ? label->text() : "";
    }
    double measured(const char* name) {
        player().settle();
        return player().take()->measure(name)->value;
    }
    void apply() {
        QVERIFY2(verdict().startsWith("Reached"), qPrintable(verdict()));
        clickOn(named<QPushButton>("Apply"));
    }
    bool isOpen() { return m_window->findChild<QDockWidget*>("solve")->isVisible(); }

private slots:
    void initTestCase() {
        isolate();
        start({1366, 768});
    }
    void cleanupTestCase() { m_window.reset(); }

    void aJumpThreeUnitsHighInAStatedTime() {
        startFrom("Platformer");
        if (player().scene() != "jump") {
            m_actions += 2; // Opening the list of scenes, and choosing.
            player().setScene("jump");
        }
        showMeasures();
        want("apex_tap", "3");
        want("time_to_apex_tap", "0.35");
        apply();
        qInfo("%d actions", m_actions);
        QVERIFY(m_actions <= kMostActions);
        QVERIFY(std::abs(measured("apex_tap") - 3) <= 0.015);
        QCOMPARE(measured("time_to_apex_tap"), 0.35);
        QVERIFY(undoSteps() == 1 && !isOpen());
    }

    void aHitAtRestInAStatedTime() {
        startFrom("Empty");
        addRecipe("sword hit");
        showMeasures();
        want("time_to_rest", "0,25 s");
        const Preset before = preset();
        QVERIFY(verdict().startsWith("Reached") && preset() == before);
        press(Qt::Key_Return, Qt::ControlModifier);
        qInfo("%d actions", m_actions);
        QVERIFY(m_actions <= kMostActions);
        QCOMPARE(measured("time_to_rest"), 0.25);
        key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(preset() == before);
    }

    void aGoalGoesToItsMeasureThoughTheListChangesMeanwhile() {
        QTest::failOnWarning(QRegularExpression(".*"));
        loadShooter();
        player().setScene("boss");
        showMeasures();
        const QSignalSpy typed(named<MeasuresPanel>("Measures"), &MeasuresPanel::goalTyped);
        clickValueOf("peak_scale_x");
        player().setScene("hud");
        player().settle();
        enter("0.1");
        QTRY_COMPARE(typed.size(), 1);
        QCOMPARE(typed.front(), (QVariantList{"peak_scale_x", "0.1"}));
        QTRY_VERIFY(rowOf("time_to_kill") == nullptr);
    }

    void theTicksSayWhatMayMove() {
        loadShooter();
        player().setScene("range");
        showMeasures();
        want("time_to_rest", "0.1");
        QVERIFY(verdict().startsWith("Reached"));
        QCOMPARE(rowOf("time_to_rest")->text(2), "0.1 s");
        click(named("knockbacks.hit.duration"));
        QVERIFY(verdict().startsWith("Out of reach"));
        QVERIFY(named<QLabel>("Reasons")->text().contains("knockbacks.hit.duration"));
        QVERIFY(named("knockbacks.hit.duration")->accessibleDescription().contains("holds it there"));
        click(named("knockbacks.hit.duration"));
        apply();
        QVERIFY(number("bounces.squash.duration") == 0.1 && number("knockbacks.hit.duration") == 0.1);
        QCOMPARE(rowOf("time_to_rest")->text(2), "");
    }

    void emptyingTheLastGoalMayEndWithTheFocusOnATick() {
        loadShooter();
        player().setScene("range");
        showMeasures();
        want("time_to_rest", "0.1");
        QVERIFY(verdict().startsWith("Reached"));
        click(named("Goal of time_to_rest"));
        key(Qt::Key_A, Qt::ControlModifier);
        key(Qt::Key_Delete);
        const QPointer lever = named("knockbacks.hit.duration");
        lever->setFocus(Qt::MouseFocusReason);
        QVERIFY2(lever != nullptr, "Qt went on to use a deleted row");
        QCOMPARE(verdict(), "Say what you want");
        QVERIFY(lever == nullptr || lever->isHidden());
    }

    void aProposalFollowsEditsAndIsDroppedWithItsDocument() {
        loadShooter();
        player().setScene("range");
        showMeasures();
        want("peak_recoil", "many");
        QVERIFY(!isOpen());
        want("audio_peak_db", "< -20");
        QVERIFY(verdict().startsWith("Reached"));
        workspace().set("audio.muted", true);
        QVERIFY(!named("Apply")->isEnabled());
        QCOMPARE(verdict(), "Met as it is");
        workspace().open();
        QVERIFY(!isOpen());
    }

    void everyBudgetIsMetInOneStep() {
        loadShooter();
        workspace().edit("", [this] {
            return withKnobAssignments(
                preset(), std::array<std::string, 2>{
                              R"(budgets.kick={"scene": "range", "measure": "peak_recoil", "max": 0.5})",
                              R"(budgets.pace={"scene": "range", "measure": "shots", "min": 30})"});
        });
        find("meet every budget");
        apply();
        player().setScene("range");
        QVERIFY(measured("peak_recoil") <= 0.5 && measured("shots") >= 30);
        QCOMPARE(undoSteps(), 2);
    }
};

QTEST_MAIN(SolveWindowTest)
#include "solve_test.moc"
