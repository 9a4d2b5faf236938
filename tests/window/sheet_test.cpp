#include "feelsmith/widgets/sheets/sheet_canvas.h"
#include "support/sheets.h"
#include "window/designer.h"

#include <QComboBox>
#include <QLabel>
#include <QMenu>

using namespace feelsmith;

namespace {

const std::string kLook = "scenes.mine.stand_ins.a.look";

/// Around the pixels that are plainly of one colour.
QRect boundsOf(const QImage& image, const QColor& colour) {
    QRect bounds;
    for (int y = 0; y < image.height(); ++y) {
        bounds |= pixelsOf(image.copy(0, y, image.width(), 1), colour) > 0 ? QRect(0, y, 1, 1) : QRect();
    }
    QRect across;
    for (int x = 0; x < image.width(); ++x) {
        across |= pixelsOf(image.copy(x, bounds.y(), 1, std::max(bounds.height(), 1)), colour) > 0
                      ? QRect(x, 0, 1, 1)
                      : QRect();
    }
    return {across.x(), bounds.y(), across.width(), bounds.height()};
}

} // namespace

class SheetTest : public Designer {
    Q_OBJECT

    QDir folder() const { return m_folder->path(); }

    /// A stand-in on black, in a view 10 high. `more` are further members of the preset, each with a comma
    /// before it.
    void stage(const QString& look, const QString& more = {}, const QString& schedule = {}) {
        m_folder.emplace();
        writeHero(folder());
        writeFlag(folder(), ", 'pivot': {'x': 0, 'y': 1}");
        writePicture(file("black.png"), filled({8, 8}, Qt::black));
        writePicture(file("spaced.png"), tiledSheet({16, 16}, {4, 1}, 0, 1));
        writeQuoted(file(), "{'format': 1, 'scenes': {'mine': {'view_height': 10, 'backdrop': 'black.png', "
                            "'stand_ins': {'a': {'look': {" +
                                look + "}, 'schedule': {" + schedule + "}}}}}" + more + '}');
        show(file());
        player().setScene("mine");
    }

    QImage pictureAt(double seconds) {
        player().settle();
        player().setPlaying(false);
        player().seekTime(seconds);
        return settledPreview();
    }

    /// The first letter of the colour that shows most at each time.
    QString coloursAt(const QList<double>& times) {
        QString letters;
        for (const double time : times) {
            const QImage picture = pictureAt(time).scaledToHeight(100);
            const auto most = std::ranges::max_element(
                kFrameColours, {}, [&](const QColor& each) { return pixelsOf(picture, each); });
            letters += pixelsOf(picture, *most) > 0 ? "rgby"[most - kFrameColours.begin()] : '?';
        }
        return letters;
    }

private slots:
    void initTestCase() {
        isolate();
        start();
    }
    void cleanupTestCase() { m_window.reset(); }

    void aSpacedGridNeedsOnlyItsCell() {
        stage("'file': 'spaced.png', 'cell': [16, 16], 'frame_rate': 2");
        QCOMPARE(coloursAt({0.2, 0.7, 1.2, 1.7, 2.2}), "rgbyr");
    }

    void aLookPlaysTagsWithTheirTimesAndACueChoosesOne() {
        stage("'file': 'hero.json'",
              ", 'tracks': {'a': {'channel': 'animation', 'name': 'run', 'amount': 1, 'duration': 2}}, "
              "'cues': {'a': {'steps': {'a': {'effect': 'tracks.a'}}}}",
              "'a': {'cue': 'cues.a', 'at': 1, 'every': 0}");
        QCOMPARE(coloursAt({0.5, 1.1, 1.3, 1.45, 1.6, 1.85, 2, 2.3, 3.2}), "rgbbyybgr");
    }

    void aTurnedAndTrimmedFrameStandsOnItsPivot() {
        stage("'file': 'hero.json', 'size': 4");
        const QRect whole = boundsOf(pictureAt(0.1), Qt::red);
        const int quarter = whole.width() / 4;
        const auto liesAt = [&](const QColor& colour, int quarters) {
            const QRect found = boundsOf(pictureAt(0.1), colour);
            const QRect wanted(whole.x() + quarters * quarter, whole.y(), quarter, quarter);
            return (found.topLeft() - wanted.topLeft()).manhattanLength() < 8 &&
                   (found.bottomRight() - wanted.bottomRight()).manhattanLength() < 8;
        };
        workspace().set(kLook + ".file", std::string("flag.json"));
        QVERIFY(liesAt(Qt::red, 4) && liesAt(Qt::blue, 5));
        QCOMPARE(pixelsOf(pictureAt(0.1), Qt::green), 0);
        workspace().set(kLook + ".own_pivot", false);
        QVERIFY(liesAt(Qt::red, 2) && liesAt(Qt::blue, 3));
    }

    void noFrameBleedsAtAnyScale() {
        for (const bool asParticle : {false, true}) {
            stage(asParticle ? "'file': 'black.png'"
                             : "'file': 'hero.png', 'cell': [16, 16], 'frame_rate': 1, 'sharp': false",
                  ", 'emitters': {'a': {'count': 1, 'speed': 0, 'lifetime': 4, 'picture': 'hero.png', "
                  "'columns': 4}},"
                  "'cues': {'a': {'steps': {'a': {'effect': 'emitters.a'}}}}",
                  asParticle ? "'a': {'cue': 'cues.a', 'at': 0, 'every': 0}" : "");
            workspace().set("scenes.mine.view_height", 60.0);
            for (const double size : {30.0, 3.3, 0.9, 0.55, 0.3}) {
                workspace().set(asParticle ? "emitters.a.size" : kLook + ".size", size);
                const QImage picture = pictureAt(1.5).convertToFormat(QImage::Format_RGB32);
                const QRect green = boundsOf(picture, Qt::green);
                QVERIFY(!green.isEmpty());
                const QImage near = picture.copy(green.adjusted(-2, -2, 2, 0));
                const std::span pixels(reinterpret_cast<const QRgb*>(near.constBits()),
                                       static_cast<std::size_t>(near.sizeInBytes()) / 4);
                QCOMPARE(std::ranges::count_if(
                             pixels, [](QRgb pixel) { return qRed(pixel) > 1 || qBlue(pixel) > 1; }),
                         0);
            }
        }
    }

    void aDroppedPictureBringsItsJsonAndItsAnimationsAreOffered() {
        stage("'size': 3");
        select("scenes.mine.stand_ins.a");
        dropFiles({"hero.png"});
        QCOMPARE(preset().get<std::string>(kLook + ".file"), "hero.json");
        QVERIFY(!editorOf(QString::fromStdString(kLook + ".cell"))->isVisible());

        auto* canvas = named<SheetCanvas>("Sheet");
        const double width = canvas->placeOf(2).width();
        mouse(QTest::MouseMove, canvas, canvas->placeOf(2).center());
        QTRY_VERIFY(named<QLabel>("About the sheet")->text().contains("300 ms"));
        wheel(canvas, canvas->placeOf(2).center(), 3, Qt::ControlModifier);
        QCOMPARE(qRound(canvas->placeOf(2).width()), qRound(2 * width));

        auto* tiles = named<QListWidget>("Animations");
        const QRect run = tiles->visualItemRect(tiles->findItems("Run", Qt::MatchExactly).at(0));
        QTRY_VERIFY(pixelsOf(tiles->viewport()->grab(run).toImage(), Qt::yellow) > 0);
        QTRY_VERIFY(pixelsOf(tiles->viewport()->grab(run).toImage(), Qt::blue) > 0);
        mouse(QTest::MouseClick, tiles->viewport(), run.center());
        player().setScene("mine");
        QCOMPARE(coloursAt({0.1, 0.3}), "gb");

        QWidget* list = editorOf(QString::fromStdString(kLook + ".animation"));
        list->setFocus();
        key(Qt::Key_Up);
        QCOMPARE(preset().get<std::string>(kLook + ".animation"), "idle");

        writePicture(file("hero.png"), filled({64, 16}, Qt::blue));
        QTRY_COMPARE(coloursAt({0.1}), "b");
    }

    void aTracksAnimationIsChosenFromThoseOfTheLooks() {
        stage("'file': 'hero.json'", ", 'tracks': {'a': {'channel': 'animation'}}");
        select("tracks.a");
        click(named("Choose an animation"));
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu != nullptr && menu->actions().size() == 2);
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().front()).center());
        QCOMPARE(preset().get<std::string>("tracks.a.name"), "Run");
        activate();
    }

    void aDroppedSheetOrRunSetsAFlipbookGoing() {
        stage("'size': 3", ", 'emitters': {'a': {'count': 1, 'lifetime': 0.2}}");
        select("emitters.a");
        dropFiles({"hero.json", "hero.png"});
        QCOMPARE(preset().get<std::string>("emitters.a.picture"), "hero.json");
        auto* tiles = named<QListWidget>("Animations");
        mouse(QTest::MouseClick, tiles->viewport(),
              tiles->visualItemRect(tiles->findItems("Run", Qt::MatchExactly).at(0)).center());
        QCOMPARE(number("emitters.a.lifetime"), 1.2);

        for (int index = 0; index < 4; ++index) {
            writePicture(file(QString("puff_0%1.png").arg(index)), filled({16, 16}, kFrameColours[index]));
        }
        dropFiles({"puff_02.png"});
        QCOMPARE(preset().get<std::string>("emitters.a.picture"), "puff_#.png");
        QCOMPARE(named<QLabel>("About the sheet")->text(), "4 frames");

        auto* canvas = named<SheetCanvas>("Sheet");
        mouse(QTest::MouseDClick, canvas, canvas->placeOf(1).center());
        QCOMPARE(preset().get<std::string>("emitters.a.picture"), "puff_01.png");
        click(named("Use the whole sheet"));
        QCOMPARE(preset().get<std::string>("emitters.a.picture"), "puff_#.png");
    }

    void theSuggestedGridIsOneClickAway() {
        stage("'file': 'spaced.png', 'frame_rate': 2");
        select("scenes.mine.stand_ins.a");
        auto* suggestion = named<QAbstractButton>("Use the suggested grid");
        QCOMPARE(suggestion->text(), "Use 4 frames of 16 × 16, spacing 1");
        click(suggestion);
        QVERIFY(!suggestion->isVisible());
        QCOMPARE(coloursAt({0.2, 0.7, 1.7}), "rgy");
        QCOMPARE(undoSteps(), 1);
    }
};

QTEST_MAIN(SheetTest)
#include "sheet_test.moc"
