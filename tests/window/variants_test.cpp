#include "feelsmith/preset/lineage.h"
#include "feelsmith/widgets/inspector/row.h"
#include "window/designer.h"

#include <QLabel>
#include <QMenu>
#include <QTreeWidget>

using namespace feelsmith;

class VariantsTest : public Designer {
    Q_OBJECT

    /// Picks from the menu that is open.
    void choose(const QString& start) {
        ++m_actions;
        QTRY_VERIFY(qobject_cast<QMenu*>(QApplication::activePopupWidget()));
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const QList<QAction*> actions = menu->actions();
        const auto found = std::ranges::find_if(
            actions, [&](const QAction* each) { return each->text().startsWith(start); });
        QVERIFY2(found != actions.end(), qPrintable(start));
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*found).center());
        activate();
    }
    void clickInOutline(const QString& name) {
        ++m_actions;
        auto* tree = named<QTreeWidget>("Outline");
        const QTreeWidgetItem* item = tree->findItems(name, Qt::MatchExactly | Qt::MatchRecursive).at(0);
        mouse(QTest::MouseClick, tree->viewport(), tree->visualItemRect(item).center());
    }
    QString lineage() { return named<QLabel>("Where it comes from")->text(); }
    QString footer() {
        const auto labels = m_window->findChildren<QLabel*>();
        const auto found = std::ranges::find_if(labels, [](const QLabel* each) {
            return each->isVisible() && each->text().contains("·") && each->text().contains("default");
        });
        return found != labels.end() ? (*found)->text().replace(u'\u00a0', ' ') : QString();
    }
    void openVariant() {
        load(R"({"format": 1, "bounces": {"a": {"duration": 0.3}, "b": {}}})");
        find("new variant");
        QVERIFY(named("The base of this preset")->isVisible());
        select("bounces.a");
    }

private slots:
    void initTestCase() {
        isolate();
        start({1366, 768});
    }

    void cleanupTestCase() { m_window.reset(); }

    void threeWeightsOfHitShareOneBase() {
        load(
            R"({"format": 1, "bounces": {"a": {}}, "cues": {"light": {"steps": {"s": {"effect": "bounces.a"}}}}})");
        select("cues.light");
        m_actions = 0;
        clickOn(named("Add one like light"));
        enter("heavy");
        clickOn(named("Add one like heavy"));
        enter("boss");
        QCOMPARE(lineage(), "Like “heavy”; nothing is set here.");
        clickLane("s");
        set("cues.boss.steps.s.strength", "2");
        clickInOutline("light");
        addStep("flash");
        qInfo("%d actions", m_actions);
        QVERIFY(m_actions <= 10);

        clickInOutline("light");
        QCOMPARE(lineage(), "A change here reaches “heavy”.");
        const float light = peakOf("target.scale.x");
        clickInOutline("boss");
        QCOMPARE(player().audition()->cue, "cues.boss");
        QVERIFY(peakOf("target.flash") > 0.5F);
        QCOMPARE(light, 1.1F);
        QCOMPARE(peakOf("target.scale.x"), 1.2F);
        QCOMPARE(lineage(), "Like “heavy”, with 1 change.");
    }

    void aRowSaysWhereItsValueIsFromAndReverts() {
        openVariant();
        QCOMPARE(lineage(), "From game; nothing is set here.");
        editorOf("bounces.a.duration")->setFocus();
        QVERIFY2(footer().startsWith("from game"), qPrintable(footer()));
        set("bounces.a.duration", "0.5");
        QCOMPARE(lineage(), "From game, with 1 change.");
        click(named("Revert or apply duration"));
        choose("Revert to game (0.3 s)");
        QCOMPARE(number("bounces.a.duration"), 0.3);
        QVERIFY(preset().stated().isEmpty());
    }

    void aValueIsAppliedToTheBaseAndBothAreSaved() {
        openVariant();
        set("bounces.a.duration", "0.5");
        click(named("Revert or apply duration"));
        choose("Apply to the preset game");
        QCOMPARE(lineage(), "From game; nothing is set here.");
        answer({"Yes", file("variant.feel.json")}, [this] { key(Qt::Key_S, Qt::ControlModifier); });
        QCOMPARE(loadPreset(file()).get<double>("bounces.a.duration"), 0.5);
        QVERIFY(loadPreset(file("variant.feel.json")).stated().isEmpty());
    }

    void aDeletedEntryIsBroughtBackAndTheVariantSetFree() {
        openVariant();
        click(named("Delete a"));
        QVERIFY(preset().find("bounces.a") == nullptr);
        click(named("The base of this preset"));
        choose("Bring back the bounce a");
        QCOMPARE(number("bounces.a.duration"), 0.3);

        select("bounces.b");
        click(named("What b inherits"));
        choose("Make it like");
        type("a\n");
        activate();
        QCOMPARE(number("bounces.b.duration"), 0.3);
        click(named("The base of this preset"));
        choose("Make it stand alone");
        QVERIFY(!preset().base().preset && likeOf(preset(), "bounces.b") == "a");
        QCOMPARE(number("bounces.b.duration"), 0.3);
    }
};

QTEST_MAIN(VariantsTest)
#include "variants_test.moc"
