#include "feelsmith/formats/fonts/atlas_maker.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/widgets/fonts/atlas_view.h"
#include "font_driver.h"
#include "formats/font_fixtures.h"

#include <QDoubleSpinBox>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTableView>

using namespace feelsmith;

/// The atlas maker, and editing several glyphs, in the real windows.
class FontTest : public FontDriver {
    Q_OBJECT

    const QString m_typeface = PRESETS_DIR "/../app/shipped/typefaces/lilita-one.woff";

    /// Does `action`, hands the maker that it opens to `use`, and presses its button.
    void inMaker(const std::function<void()>& action, std::function<void(QDialog&)> use) {
        const Lookout user([&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (dialog != nullptr && dialog->inherits("feelsmith::MakerDialog") && use) {
                std::exchange(use, {})(*dialog);
                dialog->accept();
            } else if (auto* files = qobject_cast<QFileDialog*>(dialog)) {
                files->findChild<QLineEdit*>("fileNameEdit")->setText(file("made.fnt"));
                dialog->accept();
            }
        });
        action();
        QTRY_VERIFY(!use && QApplication::activeModalWidget() == nullptr);
    }

    void showMadeFont(const QString& characters) {
        planAtlasSave(makeAtlas({.typeface = m_typeface, .characters = characters}), file("font.fnt"), false)
            .commit();
        showFont(file("font.fnt"));
    }
    const Glyph& glyph(char32_t code) { return *font().font().find(code); }

    template <class Field>
    void enter(const QString& name, const QString& text) {
        QWidget* field = named<Field>(name, m_fonts);
        field->setFocus();
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, text);
        QTest::keyClick(field, Qt::Key_Return);
    }

private slots:
    void aTypefaceGivenToAStyleOpensTheMaker() {
        workspace().set("texts.damage.prefix", std::string("€"));
        select("texts.damage");
        inMaker([&] { drop(m_typeface); },
                [&](QDialog& maker) {
                    named<QPlainTextEdit>("Characters", &maker)->clear();
                    named<QAbstractButton>("Add the characters that this preset needs", &maker)->click();
                    maker.findChild<QMenu*>()->actions().at(1)->trigger();
                    QVERIFY(maker.height() < 700 && maker.width() < 1366);
                });
        QTRY_COMPARE(preset().get<std::string>("texts.damage.font"), "made.fnt");
        const Font made = loadAtlas(file("made.fnt")).descriptor.font;
        QVERIFY(made.find(U'€') != nullptr && made.find('Q') != nullptr && made.find('=') == nullptr);
    }

    void theEditorKeepsWhatWasTypedAndThePreviewTurnsIt() {
        workspace().set("texts.damage.prefix", std::string("\u05D0\u05D1"));
        QCOMPARE(workspace().tuning()->texts.find("damage")->textFor(5).view(), "5\u05D1\u05D0");
        select("texts.damage");
        QCOMPARE(editorOf("texts.damage.prefix")->property("text"), "\u05D0\u05D1");
    }

    void addingACharacterIsOneAction() {
        showMadeFont("0123456789");
        enter<QLineEdit>("Add characters", "%");
        QVERIFY(font().selected()->code == '%' && font().history().count() == 1);
        click(named("Save", m_fonts));
        QVERIFY(!font().isModified() && loadAtlas(file("font.fnt")).descriptor.font.find('%') != nullptr);

        QCOMPARE(named("Fix", m_fonts)->property("text"), "Add what it lacks");
        click(named("Fix", m_fonts));
        QTRY_VERIFY(font().problems().empty());
        font().history().undo();
        QCOMPARE(font().font().glyphs.size(), 11U);
    }

    void aFontIsRemadeFromItsOwnSettingsWithItsIcon() {
        showMadeFont("01");
        writeFile(file("coin.png"), encodePng(fixtures::page(0xFFFFC000)));
        answer(file("coin.png"), [&] { click(named("Add icon", m_fonts)); });
        const float height = glyph('$').height;
        inMaker([&] { named<QAbstractButton>("Remake", m_fonts)->click(); },
                [&](QDialog& maker) {
                    QCOMPARE(named<QPlainTextEdit>("Characters", &maker)->toPlainText(), "01");
                    QCOMPARE(named<QDoubleSpinBox>("Outline", &maker)->value(), 0.0);
                    named<QDoubleSpinBox>("Size", &maker)->setValue(96);
                });
        QVERIFY(font().atlas().descriptor.size == 96 && glyph('$').height > 1.5 * height);
        font().history().undo();
        QCOMPARE(glyph('$').height, height);
    }

    void severalGlyphsAreEditedAtOnce() {
        showMadeFont("AI.W");
        const Font before = font().font();
        auto* view = named<AtlasView>("Atlas", m_fonts);
        auto* table = named<QTableView>("Glyphs", m_fonts);
        const auto middle = [&](char32_t code) { return view->toWidget(boxOf(glyph(code)).center()); };
        mouse(QTest::MouseClick, view, middle('A'));
        mouse(QTest::MouseClick, view, middle('.'), Qt::ControlModifier);
        QCOMPARE(table->selectionModel()->selectedRows().size(), 2);
        QCOMPARE(named<QDoubleSpinBox>("Advance", m_fonts)->property("text"), "Mixed");
        enter<QDoubleSpinBox>("Advance", "40");
        QTest::keyClick(named("Offset Y", m_fonts), Qt::Key_Up);
        drag(view, middle('A'), middle('A') + QPointF(0, 2 * view->zoom()));
        for (const char32_t code : {U'A', U'.'}) {
            QVERIFY(glyph(code).xAdvance == 40 && glyph(code).yOffset == before.find(code)->yOffset + 1);
            QCOMPARE(glyph(code).y, before.find(code)->y + 2);
        }
        QVERIFY(glyph('W') == *before.find('W'));

        mouse(QTest::MouseClick, table->viewport(), table->visualRect(table->model()->index(1, 1)).center());
        mouse(QTest::MouseClick, table->viewport(), table->visualRect(table->model()->index(2, 1)).center(),
              Qt::ShiftModifier);
        QCOMPARE(font().allSelected(), std::vector({1, 2}));
        click(named("Delete", m_fonts));
        QVERIFY(font().font().glyphs.size() == 2 && font().allSelected().size() == 1);
        mouse(QTest::MousePress, view, {2, 2}, Qt::ShiftModifier);
        mouse(QTest::MouseMove, view, view->rect().bottomRight());
        mouse(QTest::MouseRelease, view, view->rect().bottomRight());
        QCOMPARE(font().allSelected().size(), 2U);
    }

    void allCutBoxesGrowInOneAction() {
        writeFile(file("two.png"), encodePng(fixtures::page()));
        writeFile(file("font.fnt"), QByteArray::fromStdString(fixtures::kText)
                                        .replace("width=8", "width=4")
                                        .replace("width=12", "width=5")
                                        .toStdString());
        showFont(file("font.fnt"));
        click(named("Grow cut boxes", m_fonts));
        QVERIFY(glyph('1').width == 6 && glyph('7').width == 11 && font().history().count() == 1);
    }
};

QTEST_MAIN(FontTest)
#include "font_test.moc"
#include "moc_font_driver.cpp" // NOLINT(bugprone-suspicious-include): this has moc read the shared header.
