#include "feelsmith/assets/asset_library.h"
#include "feelsmith/formats/fonts/bmfont.h"
#include "feelsmith/formats/fonts/specimen.h"
#include "font_fixtures.h"
#include "support/property.h"
#include "support/waiting.h"

using namespace feelsmith;
using namespace fixtures;

class FontReadingTest : public QObject {
    Q_OBJECT

    static int alphaAt(const Atlas& atlas, int x, int y, int channel = kAllChannels) {
        return qAlpha(drawablePage(atlas, 0, channel).pixel(x, y));
    }

    static void addForms() {
        QTest::addColumn<QByteArray>("bytes");
        for (const auto& [name, bytes] : std::map<std::string, std::string>{{"text", kText},
                                                                            {"xml", kXml},
                                                                            {"nested json", kNestedJson},
                                                                            {"flat json", kFlatJson},
                                                                            {"binary", binary()}}) {
            QTest::newRow(name.c_str()) << QByteArray::fromStdString(bytes);
        }
    }

private slots:
    void everyFormGivesTheSameFont_data() {
        addForms();
        const QByteArray text = QByteArray::fromStdString(kText);
        QTest::newRow("BOM and CRLF") << "\xEF\xBB\xBF" + QByteArray(text).replace("\n", "\r\n");
        QTest::newRow("tabs") << QByteArray(text).replace(" ", "\t");
        QTest::newRow("spaced") << QByteArray(text).replace("=", " = ");
        QTest::newRow("capitals") << text.toUpper().replace("TWO.PNG", "two.png");
        QTest::newRow("letters") << QByteArray(text)
                                        .replace("id=49", "id=49 letter=\"\"\"")
                                        .replace("id=55", "letter=\"=\" id=55");
        QTest::newRow("empty values") << QByteArray(text).replace("base=", "charset= base=");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString(text)));
    }
    void everyFormGivesTheSameFont() {
        QFETCH(const QByteArray, bytes);
        const Scratch folder;
        const Atlas atlas = open(folder, bytes.toStdString());
        const Font expected{14,
                            12,
                            32,
                            16,
                            {"two.png"},
                            {{'1', 0, 0, 8, 12, 1, 0, 10}, {'7', 10, 2, 12, 10, -1, 2, 14}},
                            {{'1', '7', -2}}};
        QVERIFY(atlas.descriptor.font == expected);
        QVERIFY(problemsOf(atlas).empty());
    }

    void everyTruncationIsNoticed_data() {
        addForms();
        QTest::newRow("unity") << QByteArray::fromStdString(kUnity);
    }
    void everyTruncationIsNoticed() {
        QFETCH(const QByteArray, bytes);
        const Scratch folder;
        const Atlas whole = open(folder, bytes.toStdString());
        for (int size = 0; size < bytes.size(); ++size) {
            QFile file(whole.path); // Not through writeFile, which waits for the disk each time.
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes.left(size)) == size && file.flush());
            Atlas cut;
            if (refusalFrom([&] { cut = loadAtlas(whole.path); }).isEmpty() && problemsOf(cut).empty()) {
                // Kerning is optional, so a file that ends cleanly before it is a whole font.
                QVERIFY2(upright(cut).descriptor.font.glyphs == whole.descriptor.font.glyphs,
                         qPrintable(QString::number(size)));
            }
        }
    }

    void damagedBytesNeverCrash() {
        QVERIFY(holds([](const std::vector<std::pair<std::size_t, char>>& damage) {
            for (std::string bytes : {kText, kXml, kNestedJson, binary()}) {
                for (const auto& [place, byte] : damage) {
                    bytes[place % bytes.size()] = byte;
                }
                Atlas atlas;
                if (refusalFrom([&] { atlas.descriptor = readBmFont(bytes); }).isEmpty()) {
                    atlas.pages.assign(atlas.descriptor.font.pages.size(), {.image = page()});
                    problemsOf(atlas);
                    RC_ASSERT(readBmFont(writeBmFont(atlas.descriptor)).font.glyphs.size() <=
                              atlas.descriptor.font.glyphs.size());
                }
            }
        }));
    }

    void optionalFieldsMayBeLeftOut() {
        const Descriptor font = readBmFont(kText.substr(0, kText.find("kernings")));
        QCOMPARE(font.outline, 0.0F);
        QVERIFY(font.font.kernings.empty() && font.remarks.empty());
    }

    void kerningForAMissingGlyphIsOneWarning() {
        const Scratch folder;
        const Atlas atlas = open(folder, kText + "kerning first=49 second=88 amount=-3\n");
        QCOMPARE(problemsOf(atlas).size(), 1U);
        QVERIFY(problemsOf(atlas).front().code == U'X');
        std::array<PlacedGlyph, 2> room;
        QCOMPARE(layOut(atlas.descriptor.font, "17", 0, room).size.x, 22.0F);
        QCOMPARE(layOut(atlas.descriptor.font, "71", 0, room).size.x, 24.0F);
    }

    void aSaveKeepsEveryRecord() {
        const Descriptor font =
            readBmFont(kText + "char id=49 x=1 y=1 width=2 height=2 xadvance=3,5\n"
                               "char id=128736 x=0 y=0 width=0 height=0 xadvance=12.76171875\n"
                               "char id=-1 x=99 y=0 width=5 height=5 xadvance=5 page=7\n");
        QCOMPARE(font.font.glyphs.size(), 5U);
        QCOMPARE(font.font.find('1')->xAdvance, 3.5F);
        QCOMPARE(font.font.find(U'🛠')->xAdvance, 12.76171875F);
        QVERIFY(font.font.find(kFallbackCode) != nullptr);
        QVERIFY(readBmFont(writeBmFont(font)) == font);
        QVERIFY(writeBmFont(font).find("padding=1,2,3,4") != std::string::npos);
    }

    void unityFindsItsTextureThroughTheMaterial() {
        const Scratch folder;
        folder.write("Assets/Art/sheet.png", encodePng(page()));
        folder.write("Assets/Art/sheet.png.meta", "guid: 22222222222222222222222222222222\n");
        folder.write("Assets/Materials/m.mat.meta", "guid: 11111111111111111111111111111111\n");
        folder.write("Assets/Materials/m.mat",
                     "%YAML 1.1\n--- !u!21 &2100000\nMaterial:\n  m_SavedProperties:\n    m_TexEnvs:\n"
                     "    - _MainTex:\n        m_Texture: {guid: 22222222222222222222222222222222}\n");
        const Atlas atlas = loadAtlas(folder.write("Assets/Fonts/two.fontsettings", kUnity));
        Font expected = readBmFont(kText).font;
        expected.pages = {"../Art/sheet.png"};
        QVERIFY(atlas.descriptor.font == expected);
        QVERIFY(problemsOf(atlas).empty() && atlas.descriptor.twists.empty());
    }

    void aFlippedUnityGlyphIsDrawnUpright() {
        const Scratch folder;
        QImage marked = page();
        marked.setPixel(7, 11, 0xFFFF0000); // The box's bottom right, which a flip takes to the top left.
        folder.write("font.png", encodePng(marked));
        const Atlas atlas =
            open(folder, kUnity,
                 {{"flipped: 0", "flipped: 1"}, {"width: 8, height: -12", "width: 12, height: -8"}});
        QCOMPARE(renderSpecimen(atlas, "1").pixel(1, 0), 0xFFFF0000);
        QCOMPARE(renderSpecimen(fixtures::saved(atlas, folder / "saved.fnt"), "1"),
                 renderSpecimen(atlas, "1"));
    }

    void unitysBinaryFormNamesTheSetting() {
        const Scratch folder;
        QVERIFY(
            refusalFrom([&] { open(folder, std::string(20, '\0') + "2021.3.4f1"); }).contains("Force Text"));
    }

    void pagesOfEveryKindBecomePlainInk() {
        const Scratch folder;
        for (const QImage& picture :
             {page(0xFF000000), page(0xFFFFFFFF, 0xFF000000).convertToFormat(QImage::Format_Grayscale8)}) {
            const Atlas atlas = open(folder, kText, {}, picture);
            QCOMPARE(drawablePage(atlas, 0).pixel(3, 3), 0xFFFFFFFF);
            QCOMPARE(alphaAt(atlas, 0, 0), 0);
        }
        const Atlas packed = open(folder, kText, {{"pages=1", "pages=1 packed=1"}}, page(0x00FF0000));
        QCOMPARE(alphaAt(packed, 3, 3, 4), 255);
        QCOMPARE(alphaAt(packed, 3, 3, 2), 0);

        const Atlas field = open(folder, kText + "distanceField fieldType=msdf distanceRange=4", {},
                                 page(0xFF20B0C0, 0xFFF05040));
        QCOMPARE(alphaAt(field, 3, 3), 255);
        QCOMPARE(alphaAt(field, 0, 0), 0);
        const Atlas inverted =
            open(folder, kText + "distanceField fieldType=msdf", {}, page(0xFFF05040, 0xFF20B0C0));
        QCOMPARE(drawablePage(inverted, 0), drawablePage(field, 0));
    }

    void readsCompressedGreyTga() {
        const Scratch folder;
        const std::string header("\0\0\x0B\0\0\0\0\0\0\0\0\0\x20\0\x10\0\x08\x20", 18);
        folder.write("two.tga", header + std::string("\xFF\xC8\xFF\0\xFF\0\xFF\0", 8)); // Four runs of 128.
        const Atlas atlas = open(folder, kText, {{"two.png", "two.tga"}});
        QCOMPARE(alphaAt(atlas, 5, 1), 200);
        QCOMPARE(alphaAt(atlas, 5, 9), 0);
    }

    void readsAJpegPageWhateverItsName() {
        const Scratch folder;
        QImage page(32, 16, QImage::Format_RGB32);
        page.fill(Qt::red);
        for (const char* name : {"two.jpg", "really a jpeg.png"}) {
            QVERIFY(page.save(folder / name, "jpeg"));
            QVERIFY(loadPicture(folder / name).pixelColor(5, 5).red() > 240);
        }
        QVERIFY(open(folder, kText, {{"two.png", "two.jpg"}}).pages.back().fault.empty());
    }

    void aPagePastTheLimitIsNamed() {
        const Scratch folder;
        const Atlas atlas = open(folder, kText, {}, QImage(16'385, 1, QImage::Format_Mono));
        QVERIFY(atlas.pages.front().fault.find("16,384") != std::string::npos);
    }

    void offsetsFromTheBaselineAreMovedOntoTheLine() {
        const Scratch folder;
        const Atlas atlas = open(folder, kText, {{"yoffset=0", "yoffset=-12"}, {"yoffset=2", "yoffset=-10"}});
        QCOMPARE(atlas.descriptor.font.find('7')->yOffset, -10.0F);
        QCOMPARE(upright(atlas).descriptor.font.find('7')->yOffset, 2.0F);
    }

    void theLibraryFollowsFilesAsTheyAreSaved() {
        const Scratch folder;
        AssetLibrary library(folder.path());
        QVERIFY(!library.problem(AssetKind::Font, "font.fnt").empty());
        open(folder, kText);
        QTRY_VERIFY(library.problem(AssetKind::Font, "font.fnt").empty());
        for (const QRgb ink : {0xFFFF0000, 0xFF00FF00}) {
            waitForNextFileTime();
            folder.write("two.png", encodePng(page(ink)));
            QTRY_COMPARE(library.drawablePage("font.fnt", 0).pixel(3, 3), ink);
        }
        QCOMPARE(library.filesOf({.file = "font.fnt"}),
                 (QStringList{folder / "font.fnt", folder / "two.png"}));
    }
};

QTEST_GUILESS_MAIN(FontReadingTest)
#include "font_reading_test.moc"
