#include "feelsmith/widgets/curve/curve_canvas.h"
#include "window/driver.h"

#include <QClipboard>
#include <QLineEdit>
#include <QPointer>
#include <QToolButton>

using namespace feelsmith;

class CurveTest : public Driver {
    Q_OBJECT

    CurveCanvas* m_canvas = nullptr;
    std::string m_path;

    void open(const std::vector<Key>& keys) {
        load(R"({"format": 1})");
        m_path = "curves.a";
        workspace().set(m_path, BakedCurve({keys}));
        workspace().document().save(file());
        workspace().document().history().clear();
        select(m_path);
        m_canvas->frame();
        m_canvas->setFocus();
    }
    const BakedCurve& baked() { return preset().get<BakedCurve>(m_path); }
    const std::vector<Key>& keys() { return baked().curve().keys; }
    std::vector<double> each(double Key::* part) {
        std::vector<double> found;
        std::ranges::transform(keys(), std::back_inserter(found), part);
        return found;
    }
    QPointF at(double time, double value) { return m_canvas->view().toPixel({time, value}); }
    void clickAt(double time, double value, Qt::KeyboardModifiers held = {}) {
        mouse(QTest::MouseClick, m_canvas, at(time, value), held);
    }
    /// Where the outgoing handle of a flat key is.
    QPointF flatHandle(double time, double value) { return at(time, value) + QPointF(44, 0); }

private slots:
    void initTestCase() {
        isolate();
        start();
        m_canvas = m_window->findChild<CurveCanvas*>();
    }
    void cleanupTestCase() { m_window.reset(); }

    void doubleClickAddsAKeyOnTheCurveAndDeleteRemovesIt() {
        open({{0, 0, 0, 0}, {1, 1, 2, 2}});
        mouse(QTest::MouseDClick, m_canvas, at(0.4, 0.9));
        QCOMPARE(keys().size(), 3U);
        QVERIFY(std::abs(keys()[1].t - 0.4) < 0.005);
        QVERIFY(std::abs(evaluate(keys(), 0.7) - 0.49) < 1e-9);
        key(Qt::Key_Delete);
        QCOMPARE(keys().size(), 2U);
        QCOMPARE(undoSteps(), 2);
    }

    void boxSelectedKeysScaleInTime() {
        open({{0, 0}, {0.2, 0.3}, {0.4, 0.7}, {0.6, 0.5}, {1, 1}});
        drag(m_canvas, at(0.12, 0.9), at(0.7, 0.1));
        const QPointF edge = at(0.6, 0.5) + QPointF(12, 0);
        drag(m_canvas, edge, edge + at(0.4, 0) - at(0.6, 0), Qt::ControlModifier);
        QCOMPARE(each(&Key::t), (std::vector<double>{0, 0.2, 0.3, 0.4, 1}));
        QCOMPARE(each(&Key::v), (std::vector<double>{0, 0.3, 0.7, 0.5, 1}));
        key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(each(&Key::t), (std::vector<double>{0, 0.2, 0.4, 0.6, 1}));
    }

    void shiftClickSelectAllNudgeAndFlip() {
        open({{0, 0}, {0.2, 0.5}, {0.6, 0.4}, {1, 1}});
        clickAt(0.2, 0.5);
        clickAt(0.6, 0.4, Qt::ShiftModifier);
        clickAt(1, 1, Qt::ShiftModifier);
        clickAt(1, 1, Qt::ShiftModifier);
        QCOMPARE(m_canvas->view().gridStep().v, 0.2);
        key(Qt::Key_Up);
        QCOMPARE(each(&Key::v), (std::vector<double>{0, 0.52, 0.42, 1.0}));
        key(Qt::Key_A, Qt::ControlModifier);
        key(Qt::Key_H);
        QCOMPARE(each(&Key::t), (std::vector<double>{0, 0.4, 0.8, 1.0}));
        key(Qt::Key_V);
        QCOMPARE(each(&Key::v), (std::vector<double>{0, 0.58, 0.48, 1.0}));
    }

    void aZoomedDragIsFine() {
        open({{0, 0}, {0.5, 1}, {1, 0}});
        const double half = 0.01 * m_canvas->view().area.height() / 200;
        m_canvas->showRanges({0, 1}, {1 - half, 1 + half});
        QVERIFY(!workspace().document().isModified());
        const QPoint key = at(0.5, 1).toPoint();
        drag(m_canvas, key, key - QPoint(0, 10));
        QCOMPARE(keys()[1], (Key{0.5, 1.001}));
    }

    void theWheelZoomsAtThePointerAndFFramesAgain() {
        open({{0, 0}, {1, 1.5}});
        const GraphView before = m_canvas->view();
        const QPointF pointer = at(0.8, 1.2);
        wheel(m_canvas, pointer, 5);
        QVERIFY(m_canvas->view().pixelSize().t < before.pixelSize().t / 2);
        QVERIFY(QLineF(at(0.8, 1.2), pointer).length() <= 1);
        const CurvePoint zoomed = m_canvas->view().pixelSize();
        wheel(m_canvas, pointer, 1, Qt::ControlModifier);
        QCOMPARE(m_canvas->view().pixelSize().v, zoomed.v);
        QVERIFY(m_canvas->view().pixelSize().t < zoomed.t);

        mouse(QTest::MousePress, m_canvas, {200, 60}, {}, Qt::MiddleButton);
        mouse(QTest::MouseMove, m_canvas, {170, 80});
        mouse(QTest::MouseRelease, m_canvas, {170, 80}, {}, Qt::MiddleButton);
        QVERIFY(QLineF(at(0.8, 1.2), pointer + QPointF(-30, 20)).length() <= 1);
        key(Qt::Key_F);
        QCOMPARE(at(0.8, 1.2), pointer);
        QVERIFY(gridLines({0.05, 1}, 0.1)[2] == 0.3);
        QCOMPARE(undoSteps(), 0);
    }

    void typedValuesAreExactAndEscapeDropsThem() {
        std::vector<Key> twelve(12);
        for (int i = 0; i < 12; ++i) {
            twelve[i] = {i / 18.0, i % 2 * 1.0};
        }
        open(twelve);
        clickAt(6 / 18.0, 0);
        type("\n0.35\t1.18");
        key(Qt::Key_Escape);
        QCOMPARE(keys(), twelve);
        QCOMPARE(undoSteps(), 0);
        type("\n0.35\t1.18\n");
        QCOMPARE(keys()[6], (Key{0.35, 1.18}));
        QCOMPARE(undoSteps(), 1);
        type("\n\t\t\t\t\t*=2\n"); // Tab goes on to the next key.
        QCOMPARE(keys()[7].v, 2);
    }

    void aStepKeyBakesAsAStep() {
        open({{0, 0}, {0.5, 1}, {1, 1}});
        clickAt(0, 0);
        key(Qt::Key_7);
        QCOMPARE(evaluate(keys(), 0.499), 0);
        QCOMPARE(baked().table().samples[31], 0);
        QCOMPARE(baked().table().samples[32], 1);
        QCOMPARE(baked().table().at(0.499), 0);
        QCOMPARE(baked().table().at(0.5), 1);
    }

    void ctrlSnapsUntilItIsReleased() {
        open({{0, 0}, {0.45, 0.7}, {1, 1}});
        const QRectF area = m_canvas->view().area;
        m_canvas->showRanges({0.2, 0.2 + area.width() / 1000}, {0.6, 0.6 + area.height() / 500});
        QCOMPARE(m_canvas->view().gridStep().t, 0.05);
        hold(m_canvas, at(0.45, 0.7), at(0.337, 0.812), Qt::ControlModifier);
        QCOMPARE(keys()[1], (Key{0.35, 0.8}));
        mouse(QTest::MouseMove, m_canvas, at(0.336, 0.812));
        QCOMPARE(keys()[1], (Key{0.336, 0.812}));
        mouse(QTest::MouseMove, m_canvas, at(0.337, 0.812), Qt::ControlModifier);
        mouse(QTest::MouseRelease, m_canvas, at(0.337, 0.812), Qt::ControlModifier);
        key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(readFile(file()).find(R"("t": 0.35, "v": 0.8,)") != std::string::npos);
    }

    void ctrlSnapsToSamplesOrTicks() {
        open({{0, 0}, {0.5, 0.5}, {1, 1}});
        find("snaps sample");
        drag(m_canvas, at(0.5, 0.5), at(0.32, 0.5), Qt::ControlModifier);
        QVERIFY(std::abs(keys()[1].t - 20.0 / 63) < 1e-9);
        find("snaps ticks");
        drag(m_canvas, at(keys()[1].t, keys()[1].v), at(0.703, 0.5), Qt::ControlModifier);
        QCOMPARE(keys()[1].t, 0.7);
        find("snaps grid");
    }

    void escapeCancelsADrag() {
        open({{0, 0}, {0.5, 0.5}, {1, 1}});
        hold(m_canvas, at(0.5, 0.5), at(0.7, 0.2));
        QVERIFY(workspace().document().isModified());
        key(Qt::Key_Escape);
        mouse(QTest::MouseRelease, m_canvas, at(0.7, 0.2));
        QVERIFY(!workspace().document().isModified());
        QCOMPARE(undoSteps(), 0);
    }

    void eachTangentDragIsOneStep() {
        open({{0, 0}, {0.3, 0.5}, {0.6, 0.2}, {1, 1}});
        Table beforeLast;
        for (const Key& each : std::vector(keys().begin(), keys().end() - 1)) {
            beforeLast = baked().table();
            clickAt(each.t, each.v);
            drag(m_canvas, flatHandle(each.t, each.v), flatHandle(each.t, each.v) - QPointF(0, 40), {}, 40);
        }
        QCOMPARE(undoSteps(), 3);
        QVERIFY(keys()[2].out > 0 && keys()[2].in == keys()[2].out);
        key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(keys()[0].out > 0 && keys()[1].out > 0 && keys()[2].out == 0);
        QCOMPARE(baked().table(), beforeLast);
    }

    void altBreaksATangentAndWeightsLengthenIt() {
        open({{0, 0}, {0.4, 0.5}, {1, 1}});
        clickAt(0.4, 0.5);
        drag(m_canvas, flatHandle(0.4, 0.5), flatHandle(0.4, 0.5) + QPointF(0, 20), Qt::AltModifier);
        QVERIFY(keys()[1].in == 0 && keys()[1].out < 0);
        key(Qt::Key_5);
        key(Qt::Key_W);
        drag(m_canvas, at(0.6, 0.5), at(0.85, 0.5));
        QVERIFY(std::abs(keys()[1].outWeight.value_or(0) - 0.75) < 0.01);
    }

    void keysAndCssTextPaste() {
        open({{0, 0}, {0.25, 0.8}, {1, 1}});
        clickAt(0.25, 0.8);
        key(Qt::Key_C, Qt::ControlModifier);
        key(Qt::Key_Delete);
        key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(each(&Key::v), (std::vector<double>{0, 0.8, 1.0}));
        QGuiApplication::clipboard()->setText("animation-timing-function: cubic-bezier(0.2, 1.4, 0.5, 1);");
        key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(baked().curve().ease, "cubic-bezier(0.2, 1.4, 0.5, 1)");
    }

    void theLibraryTriesAnEasingBeforeItIsKept() {
        open({{0, 0}, {1, 1}});
        type("eout back");
        QCOMPARE(baked().curve().ease, "out_back");
        key(Qt::Key_Escape);
        QVERIFY(!workspace().document().isModified());
        type("eout bou\n");
        QCOMPARE(baked().curve().ease, "out_bounce");
        QCOMPARE(undoSteps(), 1);
    }

    void aPoorBakeOffersItsRemedy() {
        open({{0, 0, 2, 2}, {0.5, 1, 2, -2}, {1, 0, -2, -2}});
        QVERIFY(baked().maxError() > 0.015);
        auto* remedy = named("Move keys onto samples");
        click(remedy);
        QVERIFY(baked().maxError() < 0.001);
        QVERIFY(!remedy->isVisible());
    }

    void aTextsFourCurvesAreEditedTogether() {
        load(R"({"format": 1, "texts": {"a": {}}})");
        select("texts.a.alpha");
        drag(m_canvas, at(0.42, 1.15), at(0.68, 0.88));
        key(Qt::Key_Delete);
        QCOMPARE(preset().get<BakedCurve>("texts.a.alpha").curve().keys.size(), 2U);
        QCOMPARE(preset().get<BakedCurve>("texts.a.scale").curve().keys.size(), 3U);
        QCOMPARE(undoSteps(), 1);
        click(named<QToolButton>("Move Y"));
        key(Qt::Key_K);
        QCOMPARE(preset().get<BakedCurve>("texts.a.move_y").curve().keys.size(), 3U);
    }

    void aRenameMayEndWithTheFocusOnTheCurvesButton() {
        load(R"({"format": 1, "texts": {"a": {}}})");
        select("texts.a.alpha");
        click(named<QLineEdit>("Name"));
        key(Qt::Key_A, Qt::ControlModifier);
        type("b");
        const QPointer chip = named<QToolButton>("Move Y");
        chip->setFocus(Qt::TabFocusReason);
        QVERIFY2(chip != nullptr, "Qt went on to use a deleted button");
        QVERIFY(preset().find("texts.b") != nullptr);
        click(named<QToolButton>("Move Y"));
        QVERIFY(named<QToolButton>("Move Y")->isChecked());
    }

    void aNarrowPanelStillNamesTheCurveBeingEdited() {
        load(R"({"format": 1, "texts": {"a": {}}})");
        select("texts.a.move_x");
        const auto isLegible = [this](const char* name) {
            const auto* chip = named<QToolButton>(name);
            return chip->toolButtonStyle() != Qt::ToolButtonIconOnly &&
                   chip->width() >= chip->sizeHint().width();
        };
        m_canvas->parentWidget()->setFixedWidth(340);
        QTRY_VERIFY(isLegible("Move X") && !isLegible("Move Y"));
        click(named<QToolButton>("Move Y"));
        QTRY_VERIFY(isLegible("Move Y") && !isLegible("Move X"));
        m_canvas->parentWidget()->setFixedWidth(600);
        QTRY_VERIFY(isLegible("Move Y") && isLegible("Move X"));
    }
};

QTEST_MAIN(CurveTest)
#include "curve_test.moc"
