#include "feelsmith/assets/asset_library.h"
#include "feelsmith/assets/cut_sheet.h"
#include "feelsmith/formats/sheets/sheet_json.h"
#include "support/property.h"
#include "support/sheets.h"
#include "support/waiting.h"

using namespace feelsmith;

namespace {

SpriteSheet sheetAt(const QString& path) {
    QStringList sources;
    return loadSheet(path, sources);
}

/// The first letter of the colour in the middle of each frame.
QString coloursOf(const SpriteSheet& sheet, const std::string& animation = {}) {
    QString letters;
    const SpriteSheet::Animation found = sheet.find(animation).value_or(SpriteSheet::Animation());
    for (const int frame : found.frames) {
        const QImage pixels = sheet.pixelsOf(sheet.frames[frame]);
        letters += "?rgby"[kFrameColours.indexOf(pixels.pixelColor(pixels.rect().center())) + 1];
    }
    return letters;
}

QString problemOf(const QString& path) {
    return QString::fromStdString(AssetLibrary().problem(AssetKind::Picture, path.toStdString()));
}

} // namespace

class SheetTest : public QObject {
    Q_OBJECT

    SpriteSheet aseprite(const QString& meta, bool asArray = false) const {
        writePicture(m_folder / "a.png", tiledSheet({16, 16}, {4, 1}));
        writeQuoted(m_folder / "a.json", asepriteJson("a.png", meta, asArray));
        return sheetAt(m_folder / "a.json");
    }

    Scratch m_folder;

private slots:
    void aGridsGapsAreFoundFromItsCellOrItsCountsOrItsPixelsAlone() {
        QVERIFY(holds([] {
            const int side = *rc::gen::inRange(12, 34);
            const SheetGrid grid{{side, side},
                                 *rc::gen::inRange(2, 7),
                                 *rc::gen::inRange(1, 4),
                                 *rc::gen::inRange(0, 4),
                                 *rc::gen::inRange(1, 4)};
            const QImage picture =
                tiledSheet(grid.cell, {grid.columns, grid.rows}, grid.margin, grid.spacing);
            RC_ASSERT(guessGrid(picture) == grid);
            RC_ASSERT(fitGrid(picture, {.cell = grid.cell, .margin = grid.margin, .spacing = grid.spacing}) ==
                      grid);
            RC_ASSERT(fitGrid(picture, {{0, 0}, grid.columns, grid.rows, grid.margin, grid.spacing}) == grid);
            if (picture.width() % side != 0) {
                RC_ASSERT(fitGrid(picture, {grid.cell}) == grid);
            }
            if (picture.width() % grid.columns != 0) {
                RC_ASSERT(fitGrid(picture, {{0, 0}, grid.columns, grid.rows}) == grid);
            }
            RC_ASSERT(coloursOf(cutGrid(picture, grid)) == QString("rgby").repeated(5).left(grid.count()));
        }));
    }

    void gapsMayRepeatTheirCellsEdgesOrFollowTheLastCell() {
        QCOMPARE(fitGrid(tiledSheet({18, 18}, {4, 1}), {{16, 16}}), (SheetGrid{{16, 16}, 4, 1, 1, 2}));
        QCOMPARE(fitGrid(tiledSheet({16, 16}, {4, 1}, 0, 1).copy(0, 0, 68, 17), {{16, 16}}),
                 (SheetGrid{{16, 16}, 4, 1, 0, 1}));
        QCOMPARE(guessGrid(tiledSheet({16, 16}, {4, 1})), (SheetGrid{{16, 16}, 4, 1}));
    }

    void aCellThatDoesNotFitIsRefused() {
        QVERIFY_THROWS_EXCEPTION(Refusal, fitGrid(filled({100, 100}, Qt::red), {{48, 48}}));
        QVERIFY_THROWS_EXCEPTION(Refusal, fitGrid(tiledSheet({16, 16}, {4, 1}), {{15, 15}}));
        QVERIFY_THROWS_EXCEPTION(Refusal, fitGrid(tiledSheet({16, 16}, {4, 1}), {{0, 0}, 4, 1, 9, 0}));
    }

    void tagsPlayInTheirDirections() {
        for (const bool asArray : {false, true}) {
            const SpriteSheet sheet =
                aseprite(", 'frameTags': [{'name': 'on', 'from': 1, 'to': 3, 'direction': 'forward'},"
                         "{'name': 'back', 'from': 0, 'to': 2, 'direction': 'reverse'},"
                         "{'name': 'both', 'from': 0, 'to': 3, 'direction': 'pingpong'},"
                         "{'name': 'other', 'from': 0, 'to': 2, 'direction': 'pingpong_reverse'},"
                         "{'name': 'thrice', 'from': 0, 'to': 2, 'direction': 'pingpong', 'repeat': '3'},"
                         "{'name': 'on', 'from': 3, 'to': 9}]",
                         asArray);
            QCOMPARE(coloursOf(sheet), "rgby");
            QCOMPARE(coloursOf(sheet, "ON"), "gby");
            QCOMPARE(coloursOf(sheet, "back"), "bgr");
            QCOMPARE(coloursOf(sheet, "both"), "rgbybg");
            QCOMPARE(coloursOf(sheet, "other"), "bgrg");
            QCOMPARE(coloursOf(sheet, "thrice"), "rgbgrgb");
            QVERIFY(sheet.animations[4].ends && !sheet.animations[2].ends);
            QCOMPARE(coloursOf(sheet, "on 2"), "y");
            QCOMPARE(coloursOf(sheet, "hero 2.aseprite"), "b");
            QCOMPARE(sheet.secondsOf(sheet.animations[0]), 0.9);
            QCOMPARE(sheet.omissions.size(), 1);
        }
    }

    void aSlicesPivotHoldsUntilItsNextKey() {
        const SpriteSheet sheet = aseprite(
            ", 'slices': [{'name': 'hit', 'keys': [{'frame': 0, 'bounds': {'x': 1, 'y': 1, 'w': 2, 'h': "
            "2}}]},"
            "{'name': 'feet', 'keys': [{'frame': 0, 'bounds': {'x': 2, 'y': 10, 'w': 8, 'h': 6}, 'pivot': "
            "{'x': 4, 'y': 5}},"
            "{'frame': 2, 'bounds': {'x': 0, 'y': 0, 'w': 8, 'h': 6}, 'pivot': {'x': 1, 'y': 2}}]}]");
        QCOMPARE(sheet.frames[1].pivot, QPointF(6, 15));
        QCOMPARE(sheet.frames[3].pivot, QPointF(1, 2));
    }

    void aTurnedAndTrimmedFrameStandsUprightInItsPlace() {
        writeFlag(m_folder.path(), ", 'anchor': {'x': 0.25, 'y': 1}");
        const SpriteSheet sheet = sheetAt(m_folder / "flag.json");
        const SpriteSheet::Frame& frame = sheet.frames.front();
        const QImage pixels = sheet.pixelsOf(frame);
        QCOMPARE(frame.kept(), QRect(16, 0, 16, 8));
        QCOMPARE(frame.pivot, QPointF(8, 32));
        QCOMPARE(pixels.copy(0, 0, 8, 8), filled({8, 8}, Qt::red));
        QCOMPARE(pixels.copy(8, 0, 8, 8), filled({8, 8}, Qt::blue));
    }

    void packersAnimationsAreListedOrFollowFromTheirFramesNames() {
        writePicture(m_folder / "p.png", tiledSheet({16, 16}, {4, 1}));
        writePicture(m_folder / "q.png", filled({16, 16}, Qt::blue));
        const auto frame = [](const char* name, int index) {
            return QString("{'filename': '%1', 'frame': {'x': %2, 'y': 0, 'w': 16, 'h': 16}}")
                .arg(name)
                .arg(16 * index);
        };
        const QString frames = "'frames': [" +
                               QStringList{frame("walk/10.png", 0), frame("walk/9.png", 1),
                                           frame("hit_01", 2), frame("hit_02", 3)}
                                   .join(',') +
                               ']';
        writeQuoted(m_folder / "p.json", '{' + frames + '}');
        QCOMPARE(coloursOf(sheetAt(m_folder / "p.json"), "walk"), "gr");
        QCOMPARE(coloursOf(sheetAt(m_folder / "p.json"), "hit"), "by");

        writeQuoted(m_folder / "q.json", "{'frames': [" + frame("far", 0) + "], 'meta': {'image': 'q.png'}}");
        writeQuoted(m_folder / "p.json",
                    '{' + frames +
                        ", 'animations': {'dance': ['hit_02', 'far', 'walk/9.png']},"
                        "'meta': {'image': 'C:\\\\art\\\\p.png', 'related_multi_packs': ['q.json']}}");
        QCOMPARE(coloursOf(sheetAt(m_folder / "p.json"), "dance"), "ybg");

        writeQuoted(m_folder / "p.json", "{'textures': [{'image': 'p.png', " + frames +
                                             "}, {'image': 'q.png', 'frames': [" + frame("walk/11.png", 0) +
                                             "]}]}");
        QCOMPARE(coloursOf(sheetAt(m_folder / "p.json"), "walk"), "grb");
    }

    void aRunIsInTheOrderOfItsNumbersAndGrowsAsFilesAreSaved() {
        const Scratch folder;
        for (int index = 0; index < 3; ++index) {
            writePicture(folder / QString("run_%1.png").arg(8 + index),
                         filled({16, 16}, kFrameColours[index]));
        }
        writePicture(folder / "run_fast.png", filled({16, 16}, Qt::black));
        AssetLibrary library(folder.path());
        QCOMPARE(coloursOf(*library.sheet("run_#.png")), "rgb");
        writePicture(folder / "run_11.png", filled({16, 16}, Qt::yellow));
        QTRY_COMPARE(coloursOf(*library.sheet("run_#.png")), "rgby");
    }

    void whateverPartOfASheetIsDroppedStandsForTheWhole() {
        const Scratch folder;
        writeHero(folder.path());
        for (const char* name : {"run01@2x.png", "run02@2x.png", "run03@2x.png", "tree1.png"}) {
            writePicture(folder / name, filled({16, 16}, Qt::red));
        }
        writePicture(folder / "tree2.png", filled({40, 20}, Qt::red));
        const auto meantBy = [&](QStringList names) {
            return withSheetsWhole(names.replaceInStrings(QRegularExpression("^"), folder.path() + '/'))
                .join(' ')
                .remove(folder.path() + '/');
        };
        QCOMPARE(meantBy({"hero.png"}), "hero.json");
        QCOMPARE(meantBy({"hero.png", "hero.json", "a.wav"}), "hero.json a.wav");
        QCOMPARE(meantBy({"run02@2x.png"}), "run#@2x.png");
        QCOMPARE(meantBy({"run03@2x.png", "run01@2x.png", "run02@2x.png"}), "run#@2x.png");
        QCOMPARE(meantBy({"tree1.png"}), "tree1.png");
    }

    /// As a GPU does it: each mipmap halves the last, and a sample reaches half a texel past a frame's edge.
    void noMipmapCarriesOneFrameIntoAnother() {
        QVERIFY(holds([] {
            const SheetGrid grid{{*rc::gen::inRange(6, 90), *rc::gen::inRange(6, 90)}, 3, 2};
            const SpriteSheet sheet = cutGrid(tiledSheet(grid.cell, {3, 2}), grid);
            RC_ASSERT(mayBleed(sheet));
            const SheetPage page(sheet, std::array{0, 1, 2, 3, 4, 5});
            const QImage picture = page.draw(sheet);
            for (int texel = 1; texel * 4 <= std::max(grid.cell.width(), grid.cell.height()); texel *= 2) {
                RC_ASSERT(picture.width() % texel == 0 && picture.height() % texel == 0);
                for (int frame = 0; frame < grid.count(); ++frame) {
                    const QRectF reach = QRectF(page.slotOf(frame).box)
                                             .adjusted(-texel / 2.0, -texel / 2.0, texel / 2.0, texel / 2.0);
                    const QRect texels =
                        QRectF(reach.topLeft() / texel, reach.size() / texel).toAlignedRect();
                    const QImage read = picture.copy({texels.topLeft() * texel, texels.size() * texel});
                    RC_ASSERT(read == filled(read.size(), kFrameColours[frame % 4]));
                }
            }
        }));
    }

    void aSheetThatIsWrittenReadsTheSame() {
        const SpriteSheet sheet =
            aseprite(", 'frameTags': [{'name': 'both', 'from': 0, 'to': 3, 'direction': 'pingpong'}]");
        const SheetPage page(sheet, std::array{0, 1, 2, 3});
        const SpriteSheet again = readSheetJson(writeSheetJson(sheet, page, "a.png"),
                                                {[&](const std::string&) { return page.draw(sheet); }});
        QCOMPARE(coloursOf(again, "both"), "rgbybg");
        QCOMPARE(again.frames[3].seconds, 0.4);
    }

    void aBrokenSheetIsRefusedWithItsFault() {
        const Scratch folder;
        writeHero(folder.path());
        const std::string whole = readFile(folder / "hero.json");
        for (std::size_t size = 0; size < whole.size(); size += 37) {
            QVERIFY(problemOf(folder.write("hero.json", whole.substr(0, size))).contains("line"));
        }
        folder.write("hero.json", whole);
        folder.write("hero.png", readFile(folder / "hero.png").substr(0, 60));
        QVERIFY(problemOf(folder / "hero.json").contains("\"hero.png\" is not a whole PNG"));
        writePicture(folder / "hero.png", filled({40, 16}, Qt::red));
        QVERIFY(problemOf(folder / "hero.json")
                    .contains("\"hero 2.aseprite\" lies outside its picture of 40 × 16"));
        QFile::remove(folder / "hero.png");
        QCOMPARE(problemOf(folder / "hero.json"), "it needs \"hero.png\", and there is no such file");
        QVERIFY(problemOf(folder.write("hero.json", "{}")).contains("not a sprite sheet"));
        QVERIFY(problemOf(folder / "none_#.png").contains("no file has this name"));
        folder.write("hero.json", "{\"frames\": [0" + QByteArray(",0").repeated(65'536).toStdString() + "]}");
        QVERIFY(problemOf(folder / "hero.json").contains("limit of 65,536 frames"));
    }
};

QTEST_GUILESS_MAIN(SheetTest)
#include "sheet_test.moc"
