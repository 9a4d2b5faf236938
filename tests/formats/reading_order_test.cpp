#include "feelsmith/formats/fonts/bmfont.h"
#include "feelsmith/formats/fonts/character_sets.h"
#include "feelsmith/formats/fonts/reading_order.h"
#include "feelsmith/formats/fonts/style_needs.h"
#include "feelsmith/preset/baked_file.h"
#include "feelsmith/preset/tuning.h"
#include "font_fixtures.h"

#include <QtTest>

using namespace feelsmith;

/// Texts here are escaped, since an editor would show the letters themselves in another order.
class ReadingOrderTest : public QObject {
    Q_OBJECT

    static Font fontOf(const QString& characters) {
        Font font{16, 16, 32, 16, {"two.png"}};
        for (const char32_t code : characters.toStdU32String()) {
            font.glyphs.push_back({.code = code, .width = 4, .height = 4, .xAdvance = 4});
        }
        font.sort();
        return font;
    }

    static Preset styled(const QString& prefix, const QString& suffix, const char* number = "whole") {
        return Preset()
            .with("texts.a", Preset().field("texts.a").initial)
            .with("texts.a.font", std::string("font.fnt"))
            .with("texts.a.prefix", prefix.toStdString())
            .with("texts.a.suffix", suffix.toStdString())
            .with("texts.a.number", std::string(number));
    }

    /// The glyphs of a label, from left to right.
    static QString shown(const Tuning& tuning, double amount) {
        return QString::fromUtf8(tuning.texts.find("a")->textFor(amount).view());
    }

private slots:
    void labelsReadTheRightWayRound_data() {
        QTest::addColumn<QString>("prefix");
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<int>("amount");
        QTest::addColumn<QString>("glyphs");
        QTest::newRow("Latin") << "(HP " << ")" << 25 << "(HP 25)";
        QTest::newRow("a prefix") << "\u05D0\u05D1\u05D2 " << "" << 25 << "25 \u05D2\u05D1\u05D0";
        QTest::newRow("a suffix") << "" << " \u05D0\u05D1!" << 25 << "!\u05D1\u05D0 25";
        QTest::newRow("brackets") << "\u05D0 (" << ")" << 25 << "(25) \u05D0";
        QTest::newRow("a plus") << "\u05D0\u05D1 +" << "" << 25 << "+25 \u05D1\u05D0";
        QTest::newRow("a minus") << "\u05D0\u05D1 +" << "" << -25 << "-25 \u05D1\u05D0";
        QTest::newRow("mixed") << "HP " << " \u05D0\u05D1" << 25 << "HP 25 \u05D1\u05D0";
        QTest::newRow("two lines") << "\u05D0\u05D1\n" << "%" << 25 << "\u05D1\u05D0\n25%";
        QTest::newRow("joined") << "\u0628\u062A\u0628 " << "" << 25 << "25 \uFE90\uFE98\uFE91";
        QTest::newRow("a ligature") << "\u0644\u0627 " << "" << 25 << "25 \uFEFB";
    }
    void labelsReadTheRightWayRound() {
        QFETCH(const QString, prefix);
        QFETCH(const QString, suffix);
        QFETCH(const int, amount);
        QFETCH(const QString, glyphs);
        QCOMPARE(shown(*shapeAndBake(styled(prefix, suffix), {}), amount), glyphs);
    }

    void lettersJoinOnlyWhereTheFontHasTheForms() {
        const auto with = [](const QString& characters) {
            const Font font = fontOf(characters);
            return QString::fromStdString(shapedText("\u0628\u0644\u0627", &font));
        };
        QCOMPARE(with("\u0628\u0644\u0627"), "\u0627\u0644\u0628");
        QCOMPARE(with("\uFE91\uFEE0\uFE8E"), "\uFE8E\uFEE0\uFE91");
        QCOMPARE(with("\uFE91\uFEE0\uFE8E\uFEFC"), "\uFEFC\uFE91");
    }

    void thePresetNeedsTheShapedForms() {
        QCOMPARE(charactersNeededBy(styled("\u0628\u062A", "", "none")), "\uFE96\uFE91");
        QCOMPARE(withJoinedForms("\u0628"), std::set({U'\u0628', U'\uFE90', U'\uFE91', U'\uFE92'}));
    }

    void gamesGetWhatThePreviewShows() {
        const Scratch folder;
        const QString prefix = QString("\u05D0\u05D1\u05D2").repeated(8);
        const Preset preset = styled(prefix, "", "none");
        folder.write("two.png", encodePng(fixtures::page()));
        folder.write("font.fnt", writeBmFont({.font = fontOf(prefix.left(3))}));
        const QString file = folder / "game.feel.json";
        savePreset(file, preset);
        QCOMPARE(runCli({"bake", file, "-o", folder / "baked.json"}).status, 0);
        QCOMPARE(runCli({"export", file, "--to", "json", "-o", folder / "out"}).status, 0);
        for (const char* baked : {"baked.json", "out/game.baked.json"}) {
            const std::string text = readFile(folder / baked);
            QCOMPARE(shown(*loadTuning(text), 0), QString("\u05D2\u05D1\u05D0").repeated(8));
            QCOMPARE(*parseJson(text).find("runtime")->as<double>(), 5.0);
        }
        QVERIFY(loadPreset(file) == preset);
    }

    void lettersThatHaveNoRoomAreReported() {
        const Scratch folder;
        folder.write("two.png", encodePng(fixtures::page()));
        folder.write("font.fnt", writeBmFont({.font = fontOf("\uFE90\uFE91\uFE92")}));
        savePreset(folder / "game.feel.json", styled(QString(30, QChar(0x628)), "", "none"));
        QVERIFY(runCli({"check", folder / "game.feel.json"}).out.contains("only 21 joined"));
    }
};

QTEST_GUILESS_MAIN(ReadingOrderTest)
#include "reading_order_test.moc"
