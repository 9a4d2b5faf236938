#include "feelsmith/document/editing/own_art.h"
#include "feelsmith/document/editing/steps.h"
#include "feelsmith/review/value_text.h"
#include "support/property.h"

#include <QPainter>

using namespace feelsmith;

class OwnArtTest : public QObject {
    Q_OBJECT

private slots:
    void aSheetsCellsAreFoundFromTheGapsBetweenItsFigures() {
        QVERIFY(holds([] {
            const int width = *rc::gen::inRange(16, 49);
            const QSize cell(width, *rc::gen::element(width, width * 3 / 2));
            const QSize grid(*rc::gen::inRange(1, 9), *rc::gen::inRange(1, 5));
            QImage sheet(cell.width() * grid.width(), cell.height() * grid.height(), QImage::Format_ARGB32);
            sheet.fill(Qt::transparent);
            QPainter painter(&sheet);
            for (int row = 0; row < grid.height(); ++row) {
                const int frames = row == 0 ? grid.width() : *rc::gen::inRange(1, grid.width() + 1);
                for (int frame = 0; frame < frames; ++frame) {
                    const QRect place(QPoint(frame * cell.width(), row * cell.height()), cell);
                    painter.fillRect(place.adjusted(*rc::gen::inRange(1, 4), 2, -2, 0), Qt::red);
                }
            }
            RC_ASSERT(guessGrid(sheet).cell == cell);
        }));
    }

    void aPictureWithNoGapsIsOneCell() {
        QImage backdrop(320, 160, QImage::Format_RGB32);
        backdrop.fill(Qt::blue);
        QCOMPARE(guessGrid(backdrop).cell, backdrop.size());
    }

    void namesAndUnitsReadAsPeopleWriteThem() {
        QVERIFY(naturallyBefore("step 2", "step 10") && naturallyBefore("apple", "Bat"));
        QCOMPARE(withUnit(1, "frames"), "1 frame");
        QCOMPARE(withUnit(2, "frames"), "2 frames");
        QCOMPARE(withUnit(1, "of 1"), "1");
        QCOMPARE(withUnit(1, "u/s"), "1 u/s");
    }
};

QTEST_GUILESS_MAIN(OwnArtTest)
#include "own_art_test.moc"
