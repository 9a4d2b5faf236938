#include "feelsmith/formats/fonts/atlas_copy.h"
#include "feelsmith/formats/fonts/specimen.h"
#include "font_fixtures.h"
#include "textmeshpro_fixture.h"

#include <QPainter>
#include <QtTest>

using namespace feelsmith;
using namespace fixtures;

/// TextMeshPro's and msdf-atlas-gen's fonts. In each, `1` is a bar of 4 × 10 and `7` one of 10 × 3.
class FontFormsTest : public QObject {
    Q_OBJECT

    static constexpr QRect kOne{2, 1, 4, 10};
    static constexpr QRect kSeven{11, 3, 10, 3};

    /// The bars as a field of this range, whose value ½ is `middle` pixels inside the edge.
    static QImage field(double range, double middle = 0, bool inAlpha = true) {
        QImage image = page();
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                const auto inside = [&](QRect bar) {
                    return 0.5 + std::min({x - bar.left(), bar.right() - x, y - bar.top(), bar.bottom() - y});
                };
                const int level = std::clamp(
                    qRound(127.5 + 255 * (std::max(inside(kOne), inside(kSeven)) - middle) / range), 0, 255);
                image.setPixel(x, y, inAlpha ? qRgba(0, 0, 0, level) : qRgb(level, level, level));
            }
        }
        return image;
    }

    static TextMeshPro two() {
        return {{{'1', kOne}, {'7', kSeven}}, {page()}, {{'1', '7', -1}, {'1', 'X', -5}}};
    }

    /// Each pixel from the top left of the line: solid, grey or clear.
    static QString inkOf(const Atlas& atlas, std::string_view text = "17") {
        const Atlas drawable = upright(atlas);
        Inks inks;
        QImage image(48, 24, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paintText(painter, drawable, inks, setText(drawable.descriptor.font, text));
        painter.end();
        QString ink;
        for (int at = 0; at < image.width() * image.height(); ++at) {
            const int alpha = qAlpha(image.pixel(at % image.width(), at / image.width()));
            ink += alpha > 235 ? '#' : alpha > 20 ? '+' : '.';
        }
        return ink;
    }

    /// The same for solid ink in this region.
    static QString expected(const QRegion& region = QRegion(1, 6, 4, 10) + QRegion(6, 13, 10, 3)) {
        QString ink;
        for (int at = 0; at < 48 * 24; ++at) {
            ink += region.contains(QPoint(at % 48, at / 48)) ? '#' : '.';
        }
        return ink;
    }

    /// The same font at 16 px to the em, with a pixel and a half round each bar.
    static std::string atlasGen(const QString& type, bool fromTop, const QString& more = {}) {
        const auto bounds = [](const QRectF& box, double scale, double flip, bool down) {
            const auto y = [&](double value) { return (down ? value : flip - value) / scale; };
            return QString("{\"left\": %1, \"right\": %2, \"top\": %3, \"bottom\": %4}")
                .arg(box.left() / scale)
                .arg(box.right() / scale)
                .arg(y(box.top()))
                .arg(y(box.bottom()));
        };
        const auto glyph = [&](int code, QRect bar) {
            const QMarginsF rim = QMarginsF() + 0.5;
            return QString("{\"unicode\": %1, \"advance\": %2, \"planeBounds\": %3, \"atlasBounds\": %4}")
                .arg(code)
                .arg((bar.width() + 2) / 16.0)
                .arg(bounds(QRectF(1, -bar.height(), bar.width(), bar.height()) + rim, 16, 0, fromTop),
                     bounds(QRectF(bar) + rim, 1, 16, fromTop));
        };
        const QString font =
            QString(
                "\"metrics\": {\"emSize\": 1, \"lineHeight\": 1.25, \"ascender\": %1}, \"glyphs\": [%2, %3], "
                "\"kerning\": [{\"unicode1\": 49, \"unicode2\": 55, \"advance\": -0.0625}]")
                .arg(fromTop ? -1 : 1)
                .arg(glyph('1', kOne), glyph('7', kSeven));
        const QString variants = "\"variants\": [{" + font + "}, {\"glyphs\": [" + glyph('1', kSeven) + ", " +
                                 glyph('-', kSeven) + "]}]";
        return QString("{\"atlas\": {\"type\": \"%1\", %2\"size\": 16, \"width\": 32, \"height\": 16, "
                       "\"yOrigin\": \"%3\"}, %4}")
            .arg(type == "variants" ? "softmask" : type, more, fromTop ? "top" : "bottom",
                 type == "variants" ? variants : font)
            .toStdString();
    }

private slots:
    void textMeshProDrawsTheSameInEveryLayout_data() {
        QTest::addColumn<bool>("isLegacy");
        QTest::addColumn<bool>("isField");
        QTest::addColumn<int>("format");
        for (const int format : {1, 4, 5, 14, 63}) {
            for (int kind = 0; kind < 4; ++kind) {
                QTest::addRow("format %d, kind %d", format, kind) << (kind % 2 == 1) << (kind >= 2) << format;
            }
        }
    }
    void textMeshProDrawsTheSameInEveryLayout() {
        QFETCH(const bool, isLegacy);
        QFETCH(const bool, isField);
        QFETCH(const int, format);
        const Scratch folder;
        TextMeshPro font = two();
        font.isLegacy = isLegacy;
        font.isField = isField;
        font.padding = 2;
        font.textureFormat = format;
        font.pages = {isField ? field(6) : page()};
        const QString file = folder.write("Two.asset", font.text());
        QVERIFY(isFontFile(file));
        const Atlas atlas = loadAtlas(file);
        QCOMPARE(atlas.descriptor.font.lineHeight, 20.0F);
        QCOMPARE(boxOf(*atlas.descriptor.font.find('7')), QRectF(kSeven));
        QCOMPARE(inkOf(atlas), expected());
        QVERIFY(problemsOf(atlas).empty());
        QCOMPARE(inkOf(saved(atlas, folder / "copy.fnt")), expected());
        QCOMPARE(upright(atlasFromCopy(copyOf(atlas))).descriptor.font, upright(atlas).descriptor.font);
    }

    void aDamagedRecoveryCopyKeepsTheTwistsThatMakeSense() {
        const Descriptor descriptor = descriptorFromCopy(parseJson(R"({"remarks": [],
            "text": "common lineHeight=8\npage id=0 file=a\nchar id=49 width=2 height=2",
            "twists": [[49, 1, 0, 0, 2, 1e300], [4000000000009, 1, 0, 0, 1, 1], [-7, 1, 0, 0, 1, 1]]})"));
        const std::map<char32_t, Twist> expected{
            {'1', {.transposed = true, .scale = {2, Twist::kLargestScale}}}};
        QVERIFY(descriptor.twists == expected);
    }

    void colourAtlasesKeepTheirColours() {
        const Scratch folder;
        for (const int format : {4, 5, 14}) {
            TextMeshPro font = two();
            font.textureFormat = format;
            font.pages = {page(0xFFFF8020)};
            QCOMPARE(renderSpecimen(loadAtlas(folder.write("a.asset", font.text())), "1").pixel(2, 8),
                     0xFFFF8020);
        }
    }

    void glyphsComeFromSeveralAtlasesAndMayBeScaled() {
        const Scratch folder;
        TextMeshPro font = two();
        font.pages.push_back(page().mirrored());
        font.characters[1] = {'7', {11, 10, 10, 3}, 1};
        font.characters.push_back({'-', kSeven, 0, 2});
        const Atlas atlas = loadAtlas(folder.write("a.asset", font.text()));
        QCOMPARE(atlas.pages.size(), 2U);
        QCOMPARE(inkOf(atlas), expected());
        QCOMPARE(inkOf(atlas, "-"), expected(QRegion(2, 10, 20, 6)));
    }

    void aLargeFontHasAllItsRecords() {
        const Scratch folder;
        TextMeshPro font = two();
        for (int code = 0x4E00; code < 0x4E00 + 3000; ++code) {
            font.characters.push_back({code, kOne});
            font.pairs.push_back({code, '7', -1});
        }
        const Atlas atlas = loadAtlas(folder.write("a.asset", font.text()));
        QVERIFY(atlas.descriptor.font.glyphs.size() == 3002 && atlas.descriptor.font.kernings.size() == 3001);
        QCOMPARE(inkOf(atlas, characterOf(0x4E00 + 2999) + "7"), expected());
    }

    void aSeparateAtlasIsFoundByItsId() {
        for (const QString name : {"atlas.png", "atlas.asset"}) {
            const Scratch folder;
            TextMeshPro font = two();
            font.guid = QString(32, 'a');
            const QString file = folder.write("Assets/Fonts/Two.asset", font.text());
            QVERIFY(problemsOf(loadAtlas(file)).front().kind == FontProblem::Kind::MissingPage);
            folder.write("Assets/Art/" + name + ".meta", "guid: " + font.guid.toStdString());
            const QString picture =
                folder.write("Assets/Art/" + name,
                             name.endsWith("png") ? encodePng(page()) : font.texture(0).toStdString());
            QCOMPARE(inkOf(loadAtlas(file)), expected());
            QVERIFY(loadAtlas(file).sources.contains(picture));
        }
    }

    void theLegacyKerningTableCountsInBothItsForms() {
        const Scratch folder;
        TextMeshPro font = two();
        font.pairs.clear();
        const Atlas atlas =
            open(folder, font.text(),
                 {{"  tabSize",
                   "  m_KerningTable:\n    kerningPairs:\n    - {m_FirstGlyph: 49, m_SecondGlyph: 55, "
                   "m_FirstGlyphAdjustments: {xAdvance: -1}, xOffset: 0}\n  tabSize"},
                  {"\n", "\r\n"}});
        QCOMPARE(inkOf(atlas), expected());
    }

    void whatCannotBeShownIsNamed() {
        const Scratch folder;
        const auto refusalOf = [&](const std::string& bytes) {
            return refusalFrom([&] { loadAtlas(folder.write("a.asset", bytes)); });
        };
        TextMeshPro font = two();
        font.textureFormat = 12;
        QVERIFY(refusalOf(font.text()).contains("not compressed"));
        font = two();
        font.isDynamic = true;
        font.characters.clear();
        QVERIFY(refusalOf(font.text()).contains("dynamic TextMeshPro font with an empty atlas"));
        QVERIFY(refusalOf(QByteArray::fromStdString(two().text())
                              .replace("Atlas 0\n  m_Width: 32", "A\n  m_Width: 16385")
                              .toStdString())
                    .contains("limit of 16,384"));
        QVERIFY(
            refusalOf(
                QByteArray::fromStdString(atlasGen("sdf", false)).replace("unicode", "index").toStdString())
                .contains("-charset"));
        QVERIFY(refusalOf(readFile(PRESETS_DIR "/../editor/theme/fonts/Inter-Regular.otf"))
                    .contains("is a typeface"));
    }

    void aFileCutShortNeverPassesAsWhole() {
        const Scratch folder;
        folder.write("a.png", encodePng(page()));
        TextMeshPro legacy = two();
        legacy.isLegacy = true;
        for (const std::string& whole : {two().text(), legacy.text(), atlasGen("softmask", false)}) {
            const std::size_t end = std::min(whole.rfind("\n  m_StreamData"), whole.size());
            for (std::size_t size = 0; size < end; size += 17) {
                QVERIFY(!refusalFrom([&] {
                             loadAtlas(folder.write("a.asset", whole.substr(0, size)));
                         }).isEmpty());
            }
            QVERIFY(refusalFrom([&] {
                        loadAtlas(folder.write("a.asset", whole.substr(0, end - 9)));
                    }).contains("ends before"));
        }
    }

    void gamesGetPlainPages() {
        const Scratch folder;
        TextMeshPro font = two();
        font.isField = true;
        font.padding = 2;
        font.pages = {field(6)};
        folder.write("a.asset", font.text());
        folder.write("b.json", atlasGen("sdf", false, "\"distanceRange\": 6, "));
        folder.write("b.png", encodePng(field(6, 0, false)));
        const QString preset =
            folder.write("game.feel.json",
                         R"({"format": 1, "texts": {"a": {"font": "a.asset"}, "b": {"font": "b.json"}}})");
        QCOMPARE(runCli({"export", preset, "--to", "json", "-o", folder / "out"}).status, 0);
        for (const QString name : {"A", "B"}) {
            const Atlas exported = loadAtlas(folder / "out/game_assets/fonts/" + name + ".fnt");
            QVERIFY(!isDistanceField(exported) && drawablePage(exported, 0) == exported.pages.front().image);
            QCOMPARE(inkOf(exported), expected());
        }
    }

    void atlasGenDrawsTheSameInEveryType_data() {
        QTest::addColumn<QString>("type");
        QTest::addColumn<bool>("fromTop");
        for (const char* type : {"hardmask", "softmask", "sdf", "psdf", "msdf", "mtsdf", "variants"}) {
            QTest::addRow("%s, up", type) << type << false;
            QTest::addRow("%s, down", type) << type << true;
        }
    }
    void atlasGenDrawsTheSameInEveryType() {
        QFETCH(const QString, type);
        QFETCH(const bool, fromTop);
        const Scratch folder;
        const double middle = fromTop ? -1 : 0;
        QImage picture = type.endsWith("sdf") ? field(6, middle, false) : page(0xFFFFFFFF, 0xFF000000);
        for (int at = 0; at < 32 * 16 && type.startsWith('m');
             ++at) { // One channel of three may be anything.
            const QRgb pixel = picture.pixel(at % 32, at / 32);
            picture.setPixel(at % 32, at / 32,
                             qRgba(qRed(pixel), at % 256, qBlue(pixel), type == "msdf" ? 255 : qRed(pixel)));
        }
        folder.write(fromTop ? "two.png" : "another name.png", encodePng(picture));
        const QString file = folder.write(
            "two.json",
            atlasGen(type, fromTop,
                     type.endsWith("sdf")
                         ? QString("\"distanceRange\": 6, \"distanceRangeMiddle\": %1, ").arg(middle)
                         : ""));
        QVERIFY(isFontFile(file));
        const Atlas atlas = loadAtlas(file);
        QCOMPARE(atlas.descriptor.font.lineHeight, 20.0F);
        QCOMPARE(inkOf(atlas), expected());
        QCOMPARE(inkOf(saved(atlas, folder / "copy.fnt")), expected());
        QCOMPARE(problemsOf(atlas).size(), type == "variants" ? 1U : 0U);
        QCOMPARE(atlas.descriptor.font.find('-') != nullptr, type == "variants");
    }
};

QTEST_GUILESS_MAIN(FontFormsTest)
#include "font_forms_test.moc"
