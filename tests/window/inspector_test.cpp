#include "feelsmith/widgets/inspector/inspector.h"
#include "window/driver.h"

#include <QAccessible>
#include <QColorDialog>
#include <QComboBox>
#include <QDockWidget>
#include <QDropEvent>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QTreeWidget>

using namespace feelsmith;

namespace {

constexpr const char* kDuration = "bounces.squash.duration";
constexpr const char* kSmall = R"({"format": 1, "bounces": {"squash": {}}, "sounds": {"shot": {}},
    "cues": {"hit": {"steps": {"a": {"effect": "bounces.squash"}}}}})";

} // namespace

class InspectorTest : public Driver {
    Q_OBJECT

    void enter(const char* path, const QString& text) {
        click(editorOf(path));
        type(text + '\n');
    }
    QTreeWidget* outline() { return named<QTreeWidget>("Outline"); }
private slots:
    void initTestCase() {
        isolate();
        start({1366, 768});
    }
    void init() {
        load(kSmall);
        select("bounces.squash");
    }
    void cleanupTestCase() { m_window.reset(); }

    void draggingScrubsFineOrStepped() {
        QWidget* field = editorOf(kDuration);
        drag(field, {20, 10}, {63, 10}, {}, 20);
        const double plain = number(kDuration) - 0.2;
        QVERIFY(plain > 0.15);
        QCOMPARE(undoSteps(), 1);
        key(Qt::Key_Z, Qt::ControlModifier);
        drag(field, {20, 10}, {63, 10}, Qt::ShiftModifier);
        QVERIFY(std::abs(number(kDuration) - 0.2 - plain / 10) < 0.001);
        drag(field, {20, 10}, {63, 10}, Qt::ControlModifier);
        QCOMPARE(number(kDuration), 0.45);
        hold(field, {20, 10}, {90, 10});
        key(Qt::Key_Escape);
        mouse(QTest::MouseRelease, field, {90, 10});
        QCOMPARE(number(kDuration), 0.45);
        QCOMPARE(undoSteps(), 2);
    }

    void typingTakesArithmeticAndRefusesTheRest() {
        enter(kDuration, "120ms");
        QCOMPARE(number(kDuration), 0.12);
        type("*=1.5\n");
        QCOMPARE(number(kDuration), 0.18);
        type("9");
        key(Qt::Key_Escape);
        type("-4\n");
        QCOMPARE(number(kDuration), 0.18);
        QVERIFY(named<QLabel>("Refusal")->text().contains(kDuration));
        QCOMPARE(undoSteps(), 2);
    }

    void aGermanDesignerTypesACommaAndTheFileHasAPoint() {
        QLocale::setDefault(QLocale::German);
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
        enter(kDuration, "0,25");
        key(Qt::Key_Up);
        key(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(readFile(file()).find("\"duration\": 0.3\n") != std::string::npos);
    }

    void theWheelScrollsAndNeverEdits() {
        load(R"({"format": 1, "emitters": {"a": {}}})");
        select("emitters.a");
        QScrollBar* bar = m_window->findChild<Inspector*>()->findChild<QScrollArea*>()->verticalScrollBar();
        QTRY_VERIFY(bar->maximum() > 0);
        for (const char* path : {"emitters.a.sprite", "emitters.a.count", "emitters.a.lifetime"}) {
            bar->setValue(0);
            wheel(editorOf(path), {10, 10}, -10);
            QVERIFY2(bar->value() > 0, path);
        }
        QCOMPARE(undoSteps(), 0);
    }

    void aChangedValueCanBeReset() {
        enter(kDuration, "0.7");
        QWidget* reset = named("Reset duration");
        click(reset);
        QCOMPARE(number(kDuration), 0.2);
        QVERIFY(!reset->isVisible());
    }

    void theFinderGoesToAParameterOrRunsACommand() {
        find("shot vol");
        type("-20db\n");
        QCOMPARE(number("sounds.shot.volume"), 0.1);
        find("add hit stop");
        QVERIFY(preset().find("hit_stops.hit-stop") != nullptr);
    }

    void entriesAreDuplicatedRenamedAndDeletedWithTheirReferences() {
        workspace().select("bounces.squash"); // By itself, and not as a lane of the cue.
        outline()->setFocus();
        key(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "<b>x</b>");
        key(Qt::Key_Return);
        QTRY_COMPARE(preset().get<std::string>("cues.hit.steps.a.effect"), "bounces.<b>x</b>");
        QCOMPARE(outline()->currentItem()->text(0), "<b>x</b>");
        key(Qt::Key_Delete);
        QCOMPARE(preset().get<std::string>("cues.hit.steps.a.effect"), "");
        key(Qt::Key_Z, Qt::ControlModifier);

        select("cues.hit.steps.a");
        key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(preset().get<std::string>("cues.hit.steps.a 2.effect"), "bounces.<b>x</b>");
        select("cues.hit.steps.a");
        click(named("Delete a"));
        QVERIFY(preset().find("cues.hit.steps.a") == nullptr);
    }

    void renameBringsTheEntryIntoView() {
        QTest::failOnWarning(QRegularExpression(".*"));
        qobject_cast<QLineEdit*>(named("Filter the outline"))->setText("cues");
        QTreeWidget* tree = outline();
        m_window->findChild<QDockWidget*>("outline")->close();
        for (const std::string entry : {"cues.hit", "bounces.squash"}) {
            workspace().select(entry);
            tree->setCurrentItem(tree->currentItem(), 1);
            find("rename");
        }
        QVERIFY(QApplication::focusWidget()->isVisible());
        QTest::keyClicks(QApplication::focusWidget(), "flat");
        key(Qt::Key_Return);
        QTRY_VERIFY(preset().find("bounces.flat") != nullptr);
    }

    void typingBelongsToThePresetItBeganIn() {
        const Document& first = workspace().document();
        click(editorOf(kDuration));
        type("0.9");
        workspace().open(PRESETS_DIR "/shooter.feel.json");
        QCOMPARE(first.preset().get<double>(kDuration), 0.9);
        QVERIFY(!workspace().document().isModified());
    }

    void typingIsAppliedBeforeItsEntryOrItsPageGoes() {
        click(editorOf("bounces.squash.scale"));
        type("1.7");
        select("bounces");
        QCOMPARE(preset().get<Numbers>("bounces.squash.scale")[0], 1.7);

        select("bounces.squash");
        click(editorOf("bounces.squash.scale"));
        type("1.9");
        workspace().edit("Delete", [this] { return preset().without("bounces.squash"); });
        workspace().history().undo();
        QCOMPARE(preset().get<Numbers>("bounces.squash.scale")[0], 1.9);

        // A timeline that is one edit behind may still name an entry that has gone.
        select("bounces.gone.duration");
        QCOMPARE(workspace().selection(), "bounces");
    }

    void anUndoThatRemovesTheEntryDropsItsTyping() {
        find("add bounce");
        click(editorOf("bounces.bounce.scale"));
        type("1.7");
        const QSignalSpy refusals(&workspace(), &Workspace::refused);
        workspace().history().undo();
        QVERIFY(!workspace().document().isModified() && refusals.isEmpty());
        workspace().history().redo();
        QCOMPARE(preset().get<Numbers>("bounces.bounce.scale")[0], 1.1);
    }

    void aChangeOnDiskDoesNotHideWhatIsBeingTyped() {
        click(editorOf(kDuration));
        type("0.9");
        savePreset(file(), preset().without("bounces.squash"));
        QTRY_VERIFY(!workspace().document().clashes().isEmpty());
        QCOMPARE(number(kDuration), 0.9);
    }

    void thePresetFollowsTheColourDialogUntilItIsCancelled() {
        find("add flash");
        const auto colour = [this] { return preset().get<std::string>("flashes.flash.colour"); };
        for (const bool kept : {false, true}) {
            std::string meanwhile;
            const Lookout user([&] {
                if (auto* dialog = qobject_cast<QColorDialog*>(QApplication::activeModalWidget())) {
                    dialog->setCurrentColor(QColor(255, 0, 0, 128));
                    meanwhile = colour();
                    kept ? dialog->accept() : dialog->reject();
                }
            });
            click(named("Pick colour"));
            activate();
            QCOMPARE(meanwhile, "#ff000080");
            QCOMPARE(colour(), kept ? "#ff000080" : "#ffffff");
        }
        QCOMPARE(undoSteps(), 2);
    }

    void undoWorksFromInsideATextBox() {
        load(R"({"format": 1, "texts": {"a": {}}})");
        find("texts a prefix");
        type("+\n");
        QCOMPARE(preset().get<std::string>("texts.a.prefix"), "+");
        key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(preset().get<std::string>("texts.a.prefix"), "");
    }

    void noShortcutHidesAnotherAndTheManualHasThemAll() {
        const QString manual = QString::fromStdString(readFile(PRESETS_DIR "/../docs/shortcuts.md"));
        QMultiHash<QString, const QAction*> seen;
        for (const QAction* action : m_window->findChildren<QAction*>()) {
            const QString keys = action->shortcut().toString();
            for (const QAction* other : keys.isEmpty() ? QList<const QAction*>() : seen.values(keys)) {
                const bool apart = action->shortcutContext() != Qt::WindowShortcut &&
                                   other->shortcutContext() != Qt::WindowShortcut &&
                                   action->parent() != other->parent();
                QVERIFY2(apart, qPrintable(keys + ": " + action->text() + ", " + other->text()));
            }
            seen.insert(keys, action);
            QVERIFY2(keys.isEmpty() || manual.contains('`' + keys + '`'),
                     qPrintable(keys + ": " + action->text()));
        }
    }

    void anEntryIsCopiedToAnotherPreset() {
        select("cues.hit");
        outline()->setFocus();
        key(Qt::Key_C, Qt::ControlModifier);
        workspace().open();
        key(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(workspace().documents().size(), 2U);
        QCOMPARE(number(kDuration), 0.2);
        QCOMPARE(workspace().selection(), "cues.hit");
    }

    void customValuesAndFreeCurvesAreEditedLikeTheRest() {
        find("add custom");
        enter("custom.custom value.max", "500");
        enter("custom.custom value.value", "320");
        QCOMPARE(number("custom.custom value.value"), 320);
        named<QComboBox>("Kind of value")->setFocus();
        key(Qt::Key_Down);
        editorOf("custom.custom value.value")->setFocus();
        key(Qt::Key_Space); // On a switch it is not the shortcut for Play.
        QVERIFY(preset().get<bool>("custom.custom value.value"));
        find("add curve");
        named("Curve graph")->setFocus();
        key(Qt::Key_K);
        QCOMPARE(preset().get<BakedCurve>("curves.curve").curve().keys.size(), 3U);
    }

    void aMissingClipIsMarkedAndLocated() {
        load(R"({"format": 1, "sounds": {"a": {"clip": "old/hit.wav"}, "b": {"clip": "old/shot.wav"}}})");
        select("sounds.a");
        QVERIFY(!outline()->currentItem()->icon(1).isNull());
        answer(PRESETS_DIR "/sounds/hit.wav", [this] { click(named("Locate…")); });
        QVERIFY(workspace().library().problems(preset()).empty());
        QVERIFY(outline()->currentItem()->icon(1).isNull());
        QCOMPARE(undoSteps(), 1);
    }

    void aClickThatEndsARenameMayLandOnTheRenamedEntrysControl() {
        loadShooter();
        select("cues.squash.steps.bounce");
        QWidget* effect = editorOf("cues.squash.steps.bounce.on");
        for (QLineEdit* name : m_window->findChildren<QLineEdit*>()) {
            if (name->isVisible() && name->text() == "bounce") {
                click(name);
                break;
            }
        }
        key(Qt::Key_End);
        type("s");
        click(effect);
        QVERIFY(preset().find("cues.squash.steps.bounces") != nullptr);
    }

    void droppedFilesBecomeClipsFontsOrDocuments() {
        select("sounds.shot");
        drop(PRESETS_DIR "/sounds/laser.wav");
        QVERIFY(preset().get<std::string>("sounds.shot.clip").ends_with("laser.wav"));
        find("add text");
        drop(PRESETS_DIR "/fonts/pixel.fnt");
        QVERIFY(preset().get<std::string>("texts.text.font").ends_with("pixel.fnt"));
        drop(PRESETS_DIR "/shooter.feel.json");
        QCOMPARE(workspace().document().name(), "shooter");
    }

    void everyControlHasANameAndFitsASmallScreen() {
        for (const char* name : {"/shooter.feel.json", "/platformer.feel.json"}) {
            show(QString(PRESETS_DIR) + name);
            for (const Member& top : preset().root().members()) {
                const auto entries = std::get<Group>(top.value).members();
                select(entries.empty() ? top.name : joinPath(top.name, entries.back().name));
                QCOMPARE(m_window->size(), QSize(1366, 768));
                for (QWidget* widget : m_window->findChildren<QWidget*>()) {
                    const QString where =
                        top.name.c_str() + QString(": ") + widget->metaObject()->className();
                    if (auto* area = qobject_cast<QScrollArea*>(widget)) {
                        QVERIFY2(area->widget()->width() <= area->viewport()->width(), qPrintable(where));
                    } else if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                               widget->focusProxy() == nullptr) {
                        QVERIFY2(
                            !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
                            qPrintable(where));
                    }
                }
            }
        }
    }
};

QTEST_MAIN(InspectorTest)
#include "inspector_test.moc"
