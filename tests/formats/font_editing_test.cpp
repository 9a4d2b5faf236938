#include "feelsmith/formats/fonts/additions.h"
#include "feelsmith/formats/fonts/atlas_maker.h"
#include "feelsmith/formats/fonts/bmfont.h"
#include "feelsmith/formats/fonts/bmfont_patch.h"
#include "feelsmith/formats/fonts/fixes.h"
#include "feelsmith/formats/fonts/font_merge.h"
#include "feelsmith/formats/fonts/specimen.h"
#include "font_fixtures.h"
#include "textmeshpro_fixture.h"

#include <QGuiApplication>
#include <QtTest>

#include <random>

using namespace feelsmith;
using namespace fixtures;

/// Saving line by line, the maker's recipe, and what is added to a font.
class FontEditingTest : public QObject {
    Q_OBJECT

    const QString m_typeface = PRESETS_DIR "/../app/shipped/typefaces/lilita-one.woff";
    const QString m_inter = PRESETS_DIR "/../editor/theme/fonts/Inter-Regular.otf";
    /// Out of order, padded, in a code page, and with fields and lines of another program's.
    const QByteArray m_foreign =
        "info face=\"Caf\xE9\" size=12 hinting=on\r\n"
        "common lineHeight=14 scaleW=32 scaleH=16 pages=1\r\n"
        "# by hand\r\n"
        "page id=0 file=\"./two.png\"\r\n"
        "chars count=2\r\n"
        "char id=55  x=10  y=2  width=12  height=10  xoffset=-1  yoffset=2  xadvance=14.0  letter=\"7\"\r\n"
        "char id=49  x=0   y=0  width=8   height=12  xoffset=1   xadvance=10  letter=\"1\"\r\n"
        "metrics ascent=3\r\n";

    static QImage drawn(const Atlas& atlas, std::string_view text) {
        return renderSpecimen(atlas, text).convertToFormat(QImage::Format_ARGB32);
    }
    static int countOf(const QImage& image, const std::function<bool(QRgb)>& wanted) {
        return static_cast<int>(std::ranges::count_if(
            std::span(reinterpret_cast<const QRgb*>(image.constBits()), image.sizeInBytes() / 4), wanted));
    }
    static QString coin(const Scratch& folder) {
        QImage picture(64, 64, QImage::Format_ARGB32);
        picture.fill(0xFFFFC000);
        return folder.write("art/coin.png", encodePng(picture));
    }
    static bool isGold(QRgb pixel) { return pixel == 0xFFFFC000; }
    /// The file after an edit and a save, which must ask nothing.
    QByteArray savedAfter(const QByteArray& original, const std::function<void(Descriptor&)>& edit) {
        const Scratch folder;
        Atlas atlas = open(folder, original.toStdString());
        edit(atlas.descriptor);
        saved(atlas, atlas.path);
        return QByteArray::fromStdString(readFile(atlas.path));
    }

private slots:
    void oneFixIsOneLine() {
        const auto with = [&](const char* from, const char* to) {
            return QByteArray(m_foreign).replace(from, to);
        };
        QCOMPARE(savedAfter(m_foreign, [](Descriptor&) {}), m_foreign);
        QCOMPARE(savedAfter(m_foreign, [](Descriptor& it) { it.font.glyphs[1].width = 11; }),
                 with("width=12", "width=11"));
        QCOMPARE(savedAfter(m_foreign, [](Descriptor& it) { it.font.lineHeight = 9; }),
                 with("Height=14", "Height=9"));
        QCOMPARE(savedAfter(m_foreign, [](Descriptor& it) { recode(it, 1, '8'); }), with("id=55", "id=56"));
        QCOMPARE(savedAfter(m_foreign, [](Descriptor& it) { it.font.kernings = {{'1', '7', -2}}; }),
                 with("metrics", "kernings count=1\r\nkerning first=49 second=55 amount=-2\r\nmetrics"));
        // The base that the file left out was the foot of `1`, and must not move with it.
        QCOMPARE(savedAfter(m_foreign, [](Descriptor& it) { it.font.glyphs[0].yOffset = 3; }),
                 with("letter=\"1\"", "letter=\"1\" yoffset=3").replace("pages=1", "pages=1 base=12"));
        const auto utf16 = [](const QByteArray& text) {
            return QByteArray(QStringEncoder(QStringEncoder::Utf16LE,
                                             QStringEncoder::Flag::WriteBom)(QString::fromLatin1(text)));
        };
        QCOMPARE(savedAfter(utf16(m_foreign), [](Descriptor& it) { it.font.glyphs[1].x = 9; }),
                 utf16(with("x=10", "x=9")));
    }

    void anyEditsAreSavedAsTheyWereMade() {
        std::mt19937 random(7); // NOLINT(bugprone-random-generator-seed): the test must repeat.
        std::string text = m_foreign.toStdString();
        for (int round = 0; round < 300; ++round) {
            Descriptor edited = readBmFont(text);
            Font& font = edited.font;
            const auto code = static_cast<char32_t>('0' + random() % 12);
            const std::size_t some = random() % font.glyphs.size();
            font.glyphs[some].height = static_cast<float>(random() % 9);
            if (font.find(code) == nullptr) {
                round % 2 == 0 ? recode(edited, some, code) : font.glyphs.push_back({.code = code});
            } else if (round % 3 == 0 && font.glyphs.size() > 1) {
                font.glyphs.erase(font.glyphs.begin() + static_cast<std::ptrdiff_t>(some));
                dropUnusedKerning(font);
            } else {
                font.kernings.push_back({code, font.glyphs[some].code, static_cast<float>(round)});
            }
            font.sort();
            dropOverridden(font);
            text = patchBmFont(text, edited).value_or("");
            QVERIFY(readBmFont(text).font == font && readBmFont(text).remarks.empty());
            QVERIFY(text.find("# by hand\r\n") != std::string::npos &&
                    text.ends_with("metrics ascent=3\r\n"));
        }
    }

    void cutBoxesGrowWithoutMovingTheirInk() {
        const Scratch folder;
        const QImage whole = drawn(open(folder, kText), "17");
        Atlas atlas =
            open(folder, kText,
                 {{"width=8 height=12", "width=3 height=5"},
                  {"x=10 y=2 width=12 height=10 xoffset=-1", "x=14 y=2 width=8 height=10 xoffset=3"}});
        QCOMPARE(problemsOf(atlas).size(), 2U);
        Inks inks;
        growToInk(atlas, inks);
        QVERIFY(problemsOf(atlas).empty());
        QCOMPARE(drawn(atlas, "17"), whole);
    }

    void theRecipeTravelsWithTheFont() {
        const Scratch folder;
        const AtlasRecipe recipe{.typeface = folder.write("type faces/a \"b\".woff", readFile(m_typeface)),
                                 .characters = "AV1",
                                 .size = 30,
                                 .top = QColor(1, 2, 3, 200),
                                 .outline = 1.5,
                                 .shadow = {-1, 2},
                                 .capitals = true,
                                 .padding = 3,
                                 .spacing = 2,
                                 .softness = 2,
                                 .fallback = folder.write("inter.otf", readFile(m_inter))};
        const Atlas first = saved(makeAtlas(recipe), folder / "one/font.fnt");
        saved(first, folder / "two/deep/font.fnt");
        const Scratch clone;
        clone.copy(folder.path());
        const Atlas moved = loadAtlas(clone / "two/deep/font.fnt");
        QCOMPARE(recipeOf(moved).value_or(recipe).fallback, clone / "inter.otf");
        QCOMPARE(remade(moved, recipeOf(moved).value_or(AtlasRecipe())).pages.front().image,
                 first.pages.front().image);
    }

    void addedCharactersAreThoseOfAWholeMaking() {
        const Scratch folder;
        AtlasRecipe recipe{.typeface = m_typeface, .characters = "A1", .outline = 2, .shadow = {0, 2}};
        Atlas atlas = saved(makeAtlas(recipe), folder / "font.fnt");
        const Glyph before = *atlas.descriptor.font.find('A');
        for (const char* more : {"V", "WMQ@%&0", "abcdefghijklm字"}) {
            QCOMPARE(addCharacters(atlas, more), QString(more).contains("字") ? "字" : "");
            recipe.characters += more;
            atlas = saved(atlas, atlas.path);
        }
        QVERIFY(*atlas.descriptor.font.find('A') == before && problemsOf(atlas).empty());
        QCOMPARE(drawn(atlas, "AV10Wm"), drawn(makeAtlas(recipe), "AV10Wm"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList({"font.fnt", "font_0.png"}));
    }

    void anAdditionNeverReplacesWhatWasPaintedMeanwhile() {
        const Scratch folder;
        const Atlas base = saved(makeAtlas({.typeface = m_typeface, .characters = "A"}), folder / "font.fnt");
        Atlas atlas = base;
        addCharacters(atlas, "WM");
        Atlas theirs = base;
        theirs.descriptor.font.lineHeight += 1;
        QCOMPARE(drawn(mergeFonts(base.descriptor, atlas, theirs).atlas, "WM").copy(0, 0, 60, 50),
                 drawn(atlas, "WM").copy(0, 0, 60, 50));
        folder.write("font_0.png", encodePng(page()));
        QCOMPARE(planAtlasSave(atlas, atlas.path, true).obstacles().size(), 1U);
    }

    void paddingSpacingAndSoftness() {
        AtlasRecipe recipe{
            .typeface = m_typeface, .characters = "I", .shadow = {0, 4}, .shadowColour = Qt::black};
        const Atlas plain = makeAtlas(recipe);
        const Glyph& usual = plain.descriptor.font.glyphs.front();
        recipe.padding = 4;
        recipe.spacing = 5;
        const Glyph roomy = makeAtlas(recipe).descriptor.font.glyphs.front();
        QVERIFY(roomy.width == usual.width + 6 && roomy.xOffset == usual.xOffset - 3 &&
                roomy.xAdvance == usual.xAdvance + 5);
        recipe.softness = 6;
        const auto isHazy = [](QRgb pixel) {
            return qRed(pixel) == 0 && qAlpha(pixel) > 10 && qAlpha(pixel) < 200;
        };
        QVERIFY(countOf(drawn(makeAtlas(recipe), "I"), isHazy) > countOf(drawn(plain, "I"), isHazy) + 200);
    }

    void aPictureFillsAndAFallbackStandsIn() {
        const Scratch folder;
        QImage picture(2, 8, QImage::Format_ARGB32);
        picture.fill(Qt::red);
        std::fill_n(reinterpret_cast<QRgb*>(picture.scanLine(4)), 8, 0xFF0000FF);
        const Atlas atlas = makeAtlas({.typeface = m_typeface,
                                       .characters = "IЖ",
                                       .fill = folder.write("fill.png", encodePng(picture)),
                                       .fallback = m_inter});
        QVERIFY(atlas.descriptor.remarks.empty() && atlas.descriptor.font.find(U'Ж')->width > 20);
        const QImage image = drawn(atlas, "I");
        const QRect ink = inkBounds(image, image.rect());
        QCOMPARE(image.pixel(ink.center().x(), ink.top() + 4), 0xFFFF0000);
        QCOMPARE(image.pixel(ink.center().x(), ink.bottom() - 4), 0xFF0000FF);
    }

    void anIconStandsBeforeTheNumberAndOutlivesARemake() {
        const Scratch folder;
        AtlasRecipe recipe{.typeface = m_typeface, .characters = "0", .size = 30};
        Atlas atlas = saved(makeAtlas(recipe), folder / "font.fnt");
        addIcon(atlas, coin(folder), '$');
        recode(atlas.descriptor, 0, U'¢');
        atlas = saved(atlas, atlas.path);
        const auto inkOf = [](const QImage& image) { return inkBounds(image, image.rect(), 200); };
        for (const Atlas& each : {atlas, remade(atlas, (recipe.size = 60, recipe))}) {
            const QRect icon = inkOf(drawn(each, "¢"));
            QVERIFY(icon.top() == inkOf(drawn(each, "0")).top() &&
                    icon.height() == inkOf(drawn(each, "0")).height());
            QCOMPARE(countOf(drawn(each, "¢0"), isGold), icon.width() * icon.height());
        }
    }

    void anIconKeepsItsColoursInAFontOfAnyKind() {
        TextMeshPro field{{{'1', {2, 1, 4, 10}}}, {page()}};
        field.isField = true;
        for (const std::string& text : {kText, field.text()}) {
            const Scratch folder;
            Atlas atlas = open(folder, text, {}, page(0xFFFFFFFF, 0xFF000000));
            const std::string artists = readFile(folder / "two.png");
            const QImage before = drawn(atlas, "1");
            addIcon(atlas, coin(folder), '$');
            atlas = saved(atlas, folder / "with coin.fnt");
            QCOMPARE(countOf(drawn(atlas, "$"), isGold), 100);
            QCOMPARE(drawn(atlas, "1"), before);
            QVERIFY(fileHolds(folder / "two.png", artists));
        }
    }
};

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    FontEditingTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "font_editing_test.moc"
