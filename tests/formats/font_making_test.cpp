#include "feelsmith/formats/fonts/atlas_maker.h"
#include "feelsmith/formats/fonts/fixes.h"
#include "feelsmith/formats/fonts/specimen.h"
#include "feelsmith/formats/fonts/style_needs.h"
#include "font_fixtures.h"

#include <QGuiApplication>
#include <QtTest>

using namespace feelsmith;
using namespace fixtures;
using Fault = FontProblem::Kind;

class FontMakingTest : public QObject {
    Q_OBJECT

    static Atlas shipped(const QString& name) { return loadAtlas(PRESETS_DIR "/fonts/" + name + ".fnt"); }

    static int inkHeight(const Atlas& atlas, std::string_view text) {
        const QImage image = renderSpecimen(atlas, text).convertToFormat(QImage::Format_ARGB32);
        return inkBounds(image, image.rect()).height();
    }

    const QString m_typeface = PRESETS_DIR "/../app/shipped/typefaces/lilita-one.woff";

private slots:
    void eachProblemPointsAtItsGlyph_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<int>("kind");
        QTest::addColumn<char>("glyph");
        QTest::newRow("off the page")
            << "y=2 width=12 height=10" << "y=2 width=12 height=20" << int(Fault::Box) << '7';
        QTest::newRow("no such page")
            << "xadvance=14 page=0" << "xadvance=14 page=3" << int(Fault::Box) << '7';
        QTest::newRow("overlap") << "width=8" << "width=11" << int(Fault::Overlap) << '1';
        QTest::newRow("cut") << "width=8" << "width=4" << int(Fault::CutInk) << '1';
        QTest::newRow("bleed") << "width=8" << "width=13" << int(Fault::Bleed) << '1';
        QTest::newRow("twice") << "id=55" << "id=49" << int(Fault::Box) << '1';
    }
    void eachProblemPointsAtItsGlyph() {
        QFETCH(const QString, from);
        QFETCH(const QString, to);
        QFETCH(const int, kind);
        QFETCH(const char, glyph);
        const Scratch folder;
        const Atlas atlas = open(folder, kText, {{from, to}});
        QCOMPARE(atlas.descriptor.font.glyphs.size(), 2U);
        QVERIFY(std::ranges::any_of(problemsOf(atlas), [&](const FontProblem& problem) {
            return static_cast<int>(problem.kind) == kind && problem.code == static_cast<char32_t>(glyph);
        }));
    }

    void aMissingPageStillOpens() {
        const Scratch folder;
        const auto problems = problemsOf(open(folder, kText, {{"two.png", "gone.png"}}));
        QCOMPARE(problems.size(), 1U);
        QVERIFY(problems.front().kind == Fault::MissingPage && problems.front().page == 0);
        folder.write("font.png", encodePng(page()));
        QVERIFY(!loadAtlas(folder / "font.fnt").pages.front().image.isNull());
    }

    void unevenDigitsAreFoundAndEvenedOut() {
        Atlas atlas = shipped("damage");
        std::ranges::find(atlas.descriptor.font.glyphs, U'1', &Glyph::code)->xAdvance -= 6;
        QVERIFY(problemsOf(atlas).at(0).kind == Fault::UnevenDigits && problemsOf(atlas).at(0).code == U'1');
        evenOutDigits(atlas.descriptor.font.glyphs);
        QVERIFY(problemsOf(atlas).empty());
    }

    void aStylesMissingCharactersAreListed() {
        const Preset preset = Preset()
                                  .with("texts.cash", Preset().field("texts.cash").initial)
                                  .with("texts.cash.prefix", std::string("+$"));
        Inks inks;
        const auto problems = fontProblems(shipped("damage"), inks, styleNeeds(preset, ".", "any.fnt"));
        QCOMPARE(problems.size(), 1U);
        QVERIFY(problems.front().code == U'$' && problems.front().message.starts_with("texts.cash"));
    }

    void theShippedFontsAreFaultless() {
        for (const char* name : {"damage", "hud", "pixel"}) {
            QVERIFY2(problemsOf(shipped(name)).empty(), name);
        }
        std::string characters;
        for (const Atlas damage = shipped("damage"); const Glyph& glyph : damage.descriptor.font.glyphs) {
            characters += characterOf(glyph.code);
        }
        QCOMPARE(characters, " +-.0123456789BKMTabcdefghijklmnopqrstuvwxyz");
    }

    void oneStringIsACapitalInFlightAndASmallLetterOnTheHud() {
        const Atlas damage = shipped("damage");
        const Atlas hud = shipped("hud");
        const Atlas capitals =
            makeAtlas({.typeface = m_typeface, .characters = "0123456789.A", .outline = 4, .shadow = {0, 3}});
        const QImage flying = renderSpecimen(damage, "3.12a");
        const QImage reference = renderSpecimen(capitals, "3.12A");
        QCOMPARE(flying.size(), reference.size());
        int different = 0;
        for (int y = 0; y < flying.height(); ++y) {
            for (int x = 0; x < flying.width(); ++x) {
                different += std::abs(qGray(flying.pixel(x, y)) - qGray(reference.pixel(x, y))) > 100 ? 1 : 0;
            }
        }
        QVERIFY(different < 20);
        QVERIFY(renderSpecimen(hud, "3.12a") != renderSpecimen(hud, "3.12A"));
        QVERIFY(inkHeight(hud, "a") < 0.85 * inkHeight(hud, "A"));
    }

    void aRecipeGivesOutlineGradientShadowAndKerning() {
        const Atlas atlas =
            makeAtlas({m_typeface, "AVI字", 64, Qt::red, Qt::blue, 3, Qt::green, {0, 6}, Qt::yellow});
        QCOMPARE(atlas.descriptor.remarks.size(), 1U);
        QVERIFY(atlas.descriptor.font.kerning('A', 'V') < 0);
        const QImage image = renderSpecimen(atlas, "I").convertToFormat(QImage::Format_ARGB32);
        const QRect ink = inkBounds(image, image.rect());
        const auto at = [&](int y) { return image.pixelColor(ink.center().x(), y); };
        QCOMPARE(at(ink.top() + 2), QColor(Qt::green));
        QVERIFY(at(ink.top() + 7).red() > 200 && at(ink.bottom() - 12).blue() > 200);
        QCOMPARE(at(ink.bottom() - 3), QColor(Qt::yellow));
    }

    void hardEdgesHaveNoHalfTones() {
        const QImage image = makeAtlas({.typeface = m_typeface, .size = 14, .outline = 1, .smooth = false})
                                 .pages.front()
                                 .image;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                QCOMPARE(qAlpha(image.pixel(x, y)) % 255, 0);
            }
        }
    }

    void largeGlyphsGoOntoSeveralPages() {
        const Atlas atlas = makeAtlas({.typeface = m_typeface, .size = 512});
        QVERIFY(atlas.pages.size() > 1 && problemsOf(atlas).empty());
    }

    void aGridBecomesAFontAndTrimsWithoutMoving() {
        const Scratch folder;
        const QString picture = folder.write("grid.png", encodePng(page()));
        Atlas atlas = makeGridFont(picture, {10, 8}, "ab\nc😀");
        QCOMPARE(boxOf(*atlas.descriptor.font.find(U'😀')), QRectF(10, 8, 10, 8));
        const QImage before = renderSpecimen(atlas, "abc😀");
        Inks inks;
        for (Glyph& glyph : atlas.descriptor.font.glyphs) {
            trimToInk(atlas, inks, glyph);
        }
        QCOMPARE(boxOf(*atlas.descriptor.font.find('a')), QRectF(2, 1, 4, 7));
        QCOMPARE(renderSpecimen(fixtures::saved(atlas, folder / "sub/grid.fnt"), "abc😀"), before);
        QVERIFY(refusalFrom([&] { makeGridFont(picture, {0, 8}, "a"); }).contains("32 × 16"));
    }

    void aNewFontNeverReplacesAStrangersPicture() {
        const Scratch folder;
        const QString original = folder.write("new_0.png", "an artist's work");
        QVERIFY(problemsOf(fixtures::saved(makeAtlas({m_typeface}), folder / "new.fnt")).empty());
        QVERIFY(fileHolds(original, "an artist's work"));
    }
};

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    FontMakingTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "font_making_test.moc"
