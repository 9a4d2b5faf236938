#include "feelsmith/audio/speaker.h"
#include "feelsmith/bindings/live_tuning.h"
#include "feelsmith/document/sound_output.h"
#include "feelsmith/formats/fonts/bmfont.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/widgets/exchange/export_dialog.h"
#include "feelsmith/widgets/fonts/atlas_view.h"
#include "feelsmith/widgets/fonts/specimen_panel.h"
#include "feelsmith/widgets/sound/output_meter.h"
#include "font_driver.h"
#include "formats/font_fixtures.h"
#include "support/looped_clips.h"
#include "support/tunings.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QListWidget>
#include <QTabWidget>
#include <QTableView>

using namespace feelsmith;

/// Fonts, sound, import and export, in the real windows.
class AssetsTest : public FontDriver {
    Q_OBJECT

    /// Does `action`, and hands the dialog that it opens to `use`, which must close it.
    void inDialog(const std::function<void()>& action, std::function<void(QDialog&)> use) {
        const Lookout user([&] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget()); dialog && use) {
                std::exchange(use, {})(*dialog);
            }
        });
        action();
        QTRY_VERIFY(!use);
        activate();
    }

    /// Drops the two-digit font, with a piece of its text replaced.
    void dropFont(const char* from = "", const char* to = "") {
        writeFile(file("two.png"), encodePng(fixtures::page()));
        writeFile(file("font.fnt"),
                  QByteArray::fromStdString(fixtures::kText).replace(from, to).toStdString());
        showFont(file("font.fnt"));
    }

    template <class T = QWidget>
    T* inFonts(const QString& name) {
        return named<T>(name, m_fonts);
    }
    void fontKey(Qt::Key key, Qt::KeyboardModifiers keys = {}) {
        QTest::keyClick(m_fonts->windowHandle(), key, keys);
    }

    void enter(QWidget* field, const QString& text) {
        field->setFocus();
        fontKey(Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(field, text);
        fontKey(Qt::Key_Return);
    }

    bool isSounding() {
        bool silent = false;
        workspace().sound().speaker().change([&](const Mixer& mixer) { silent = mixer.isSilent(); });
        return !silent || workspace().sound().speaker().takeLoudness().peak > 0;
    }

private slots:
    void onlyPlaybackSounds() {
        player().setScene("range");
        player().seek(40);
        workspace().set("sounds.shot.volume", 8.0);
        player().settle();
        player().seek(0);
        player().settle();
        QVERIFY(!isSounding());
        auto* meter = m_window->findChild<OutputMeter*>();
        QVERIFY(!meter->hasClipped());
        player().advance(2);
        QTRY_VERIFY(meter->hasClipped());
        QTRY_VERIFY(!isSounding());
        click(meter);
        QVERIFY(!meter->hasClipped());
    }

    void musicPlaysOnlyWhileThePlayerDoes() {
        workspace().set("audio.muted", true);
        player().setScene("boss");
        player().settle();
        player().seek(30);
        player().setPlaying(true);
        QTRY_VERIFY(isSounding());
        player().setPlaying(false);
        QTRY_VERIFY(!isSounding());
    }

    void aDroppedClipIsTunedInDecibelsAndAuditioned() {
        select("sounds.shot");
        writeFile(file("long.flac"), encodeClip({8000, 1, std::vector(800'000, 0.5F)}, ClipFormat::Flac));
        drop(file("long.flac"));
        QCOMPARE(preset().get<std::string>("sounds.shot.clip"), "long.flac");
        named("Volume in dB")->setFocus();
        type("-6\n");
        QCOMPARE(number("sounds.shot.volume"), 0.5012);
        click(named("Hear the sound"));
        QVERIFY(isSounding());
        click(named("Hear the sound"));
        QTRY_VERIFY(!isSounding());
    }

    void theWaveformShowsTheLoopOfADroppedClip() {
        select("music.theme");
        const auto marks = [this] {
            const QImage shown = named("Hear the sound")->grab().toImage();
            int count = 0;
            for (int x = 0; x < shown.width(); ++x) {
                count += shown.pixelColor(x, shown.height() - 8) == theme::kGood ? 1 : 0;
            }
            return count;
        };
        QCOMPARE(marks(), 0);
        writeFile(file("song.flac"),
                  looped::flacWith(looped::threeTones(), {"LOOPSTART=1600", "LOOPEND=3200"}));
        drop(file("song.flac"));
        QVERIFY(named("Hear the sound")->accessibleDescription().contains("from 0.200 s to 0.400 s"));
        QCOMPARE(marks(), 2);
    }

    void aFontIsFixedSavedAndGivenToAStyle() {
        dropFont("width=8", "width=4");
        auto* problems = inFonts<QListWidget>("Problems");
        const auto cut = [&] { return problems->findItems("cuts through", Qt::MatchContains); };
        QCOMPARE(cut().size(), 1);
        font().selectCode('7');
        mouse(QTest::MouseClick, problems->viewport(), problems->visualItemRect(cut().front()).center());
        QVERIFY(font().selected()->code == '1');

        auto* view = inFonts<AtlasView>("Atlas");
        drag(view, view->toWidget(QPointF(4, 6)), view->toWidget(QPointF(8, 6)));
        QCOMPARE(font().selected()->width, 8.0F);
        QTRY_VERIFY(cut().isEmpty());
        enter(inFonts<QDoubleSpinBox>("Advance"), "9,5");
        enter(inFonts<QLineEdit>("Character"), "U+1F600");
        QCOMPARE(font().font().kerning(U'😀', '7'), -2.0F);
        QCOMPARE(font().history().count(), 3);
        view->setFocus();
        fontKey(Qt::Key_Z, Qt::ControlModifier);

        click(inFonts("Give to style"));
        QCOMPARE(preset().get<std::string>("texts.damage.font"), "font.fnt");
        QVERIFY(*readBmFont(readFile(file("font.fnt"))).font.find('1') ==
                (Glyph{'1', 0, 0, 8, 12, 1, 0, 9.5F}));
    }

    void tablesAndAtlasShareTheSelection() {
        dropFont();
        auto* view = inFonts<AtlasView>("Atlas");
        auto* glyphs = inFonts<QTableView>("Glyphs");
        const QPointF seven = view->toWidget(QPointF(15, 6));
        mouse(QTest::MouseClick, view, seven);
        QCOMPARE(glyphs->currentIndex().row(), 1);
        const double zoom = view->zoom();
        wheel(view, seven, 2);
        QVERIFY(view->zoom() > zoom && (view->toWidget(QPointF(15, 6)) - seven).manhattanLength() <= 2);
        enter(inFonts("Search Glyphs"), "U+31");
        QCOMPARE(glyphs->model()->rowCount(), 1);
        mouse(QTest::MouseClick, glyphs->viewport(), {40, 10});
        QVERIFY(font().selected()->code == '1');
        inFonts<QLineEdit>("Search Glyphs")->clear();

        click(inFonts("Fit the page (F)"));
        click(inFonts("Add a glyph: drag its box"));
        drag(view, view->toWidget(QPointF(16, 7)), view->toWidget(QPointF(19, 11)));
        QCOMPARE(boxOf(*font().selected()), QRectF(16, 7, 3, 4));

        m_fonts->findChild<QTabWidget*>()->setCurrentIndex(1);
        auto* pairs = inFonts<QTableView>("Kerning");
        mouse(QTest::MouseClick, pairs->viewport(), pairs->visualRect(pairs->model()->index(0, 1)).center());
        QVERIFY(font().selected()->code == '7');
        click(inFonts("Add a pair for the selected glyph"));
        enter(QApplication::focusWidget(), "1");
        QTRY_VERIFY(font().font().kernings.back() == (Kerning{'7', '1', 0}));
        deliverEvents();
        pairs->setCurrentIndex(pairs->model()->index(1, 2));
        fontKey(Qt::Key_F2);
        enter(QApplication::focusWidget(), "-1,5");
        QTRY_COMPARE(font().font().kerning('7', '1'), -1.5F);
        m_fonts->findChild<QTabWidget*>()->setCurrentIndex(0);
    }

    void savingElsewhereUpdatesEveryView() {
        dropFont("two.png", "gone.png");
        answer(file("two.png"), [&] { click(inFonts("Fix")); });
        QVERIFY(!font().atlas().pages.front().image.isNull());
        font().save(file("font.fnt"));
        const auto showsRed = [&](const char* name) {
            const QImage shown = inFonts(name)->grab().toImage().convertToFormat(QImage::Format_ARGB32);
            return std::count(reinterpret_cast<const QRgb*>(shown.constBits()),
                              reinterpret_cast<const QRgb*>(shown.constBits() + shown.sizeInBytes()),
                              0xFFFF0000) > 10;
        };
        QVERIFY(!showsRed("Atlas") && !showsRed("Specimen"));
        writeFile(file("two.png"), encodePng(fixtures::page(0xFFFF0000)));
        QTRY_VERIFY(showsRed("Atlas") && showsRed("Specimen") && showsRed("Glyphs"));
        writeFile(file("font.fnt"), fixtures::kXml + "\n");
        QTRY_VERIFY(font().atlas().descriptor.format == "BMFont XML");

        font().removeSelected();
        writeFile(file("font.fnt"), fixtures::kText);
        QTRY_VERIFY(m_fonts->findChild<QWidget*>("message")->isVisible());
        QCOMPARE(font().font().glyphs.size(), 1U);
    }

    void theSpecimenFliesBesideASecondFont() {
        dropFont();
        answer(PRESETS_DIR "/fonts/hud.fnt", [&] { click(inFonts("Compare with another font")); });
        inFonts<QLineEdit>("Specimen text")->setText("17");
        for (SpecimenStage* stage : m_fonts->findChildren<SpecimenStage*>()) {
            QVERIFY(stage->isVisible());
            stage->setTime(0.1);
            const QImage early = stage->grab().toImage();
            stage->setTime(0.3);
            QVERIFY(stage->grab().toImage() != early);
        }
    }

    void aTypefaceBecomesAnAtlas() {
        dropFont();
        inDialog([&] { drop(PRESETS_DIR "/../app/shipped/typefaces/lilita-one.woff"); },
                 [&](QDialog& dialog) {
                     named<QDoubleSpinBox>("Size", &dialog)->setValue(20);
                     click(named("Create", &dialog));
                 });
        answer(file("made"), [&] { click(inFonts("Give to style")); });
        QCOMPARE(preset().get<std::string>("texts.damage.font"), "made.fnt");
        QCOMPARE(loadAtlas(file("made.fnt")).descriptor.size, 20.0F);
    }

    void droppedCurvesArePickedFromThumbnails() {
        const std::string curve =
            "[sub_resource type=\"Curve\" id=1]\n_data = [Vector2(0, 2), 0.0, 0.0, 0, 0]\n";
        writeFile(file("hop.tscn"), "[gd_scene]\n" + curve + curve + curve);
        const std::size_t before = preset().get<Group>("curves").members().size();
        inDialog([&] { drop(file("hop.tscn")); },
                 [&](QDialog& dialog) {
                     auto* view = named<QListView>("Curves", &dialog);
                     mouse(QTest::MouseClick, view->viewport(),
                           view->visualRect(view->model()->index(1, 0)).center());
                     click(named("Import 2 curves", &dialog));
                 });
        QCOMPARE(preset().get<Group>("curves").members().size(), before + 2);
        QVERIFY(preset().find("curves.hop 3") != nullptr && undoSteps() == 1);
    }

    void exportRemembersItsTargetsAndLiveFollowsEdits() {
        inDialog([&] { key(Qt::Key_E, Qt::ControlModifier); },
                 [&](QDialog& dialog) {
                     named<QCheckBox>("Godot 4", &dialog)->click();
                     named<QLineEdit>("Godot 4 folder", &dialog)->setText("game/feel");
                     named<QCheckBox>("Live", &dialog)->click();
                     click(named("Export", &dialog));
                 });
        QVERIFY(QFile::exists(file("export/json/game.baked.json")));
        QCOMPARE(activeDestinationsOf(Document(file())).size(), 2U);

        LiveTuning game(file("game/feel/game.baked.json").toStdU16String());
        for (const double seconds : {0.3, 0.4, 0.5}) {
            workspace().set("bounces.squash.duration", seconds);
        }
        QTRY_VERIFY((game.poll(), durationOf(*game.tuning(), "bounces.squash") == 0.5));
        workspace().set("sounds.shot.clip", std::string(PRESETS_DIR "/sounds/jump.wav"));
        QTRY_VERIFY((game.poll(), game.tuning()->sounds.find("shot")->clip.file.ends_with("Jump.wav")));
        QVERIFY(QFile::exists(file("game/feel/game_assets/sounds/Jump.wav")));
        workspace().open();
        QVERIFY(!m_window->findChild<QAction*>("live")->isChecked());
    }
};

QTEST_MAIN(AssetsTest)
#include "assets_test.moc"
#include "moc_font_driver.cpp" // NOLINT(bugprone-suspicious-include): this has moc read the shared header.
