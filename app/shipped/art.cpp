#include "art.h"

#include "feelsmith/math/axes.h"
#include "feelsmith/math/random.h"

#include <QMap>
#include <QPainter>

#include <functional>

namespace feelsmith {
namespace {

constexpr int kCell = 32;
constexpr QRgb kInk = 0xff1a1428;

const QStringList kKnight{"....rrr.....", "...rRRrr....", "..rr.sss....", ".rr.sSSSs...",
                          "...sSSSSSs..", "...sSkkkkk..", "...sSkykyk..", "...ssSSSSs..",
                          "....sssss...", "..cbbBBBbs..", ".ccbBBgBBs..", ".ccbBBgBBb..",
                          "ccc.ggggg...", "cc..bb.bb...", "....ss.ss...", "....SSsSSs.."};
const QStringList kToadstool{".....rrrrrr.....", "...rrRRwwRRrr...", "..rRRRRwwRRRRr..", ".rRwwRRRRRRwRRr.",
                             ".rRwwRRRRRRwwRr.", "rRRRRRRwwRRRRRRr", "rrrrrrrrrrrrrrrr", "..mmmmmmmmmmmm..",
                             "...ffFFFFFFFf...", "...ffFkFFFkFf...", "...ffFkFFFkFf...", "...ffFFFFFFFf...",
                             "...ffFFkkkFFf...", "....ffffffff....", "...mmm....mmm..."};
const QStringList kSpark{"...w...", "...w...", "..www..", "wwwwwww", "..www..", "...w...", "...w..."};
const QStringList kHeart{".RR...RR.", "RwRR.RRRr", "RwRRRRRRr", "RRRRRRRRr",
                         ".RRRRRRr.", "..RRRRr..", "...RRr...", "....r...."};

QImage clear(int width, int height) {
    QImage image(width, height, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    return image;
}

QImage pixelsOf(const QStringList& rows) {
    static const QMap<QChar, QRgb> kPalette{
        {'r', 0xffb12e45}, {'R', 0xffef4b5f}, {'s', 0xff7d8bb0}, {'S', 0xffd3dcf0}, {'k', kInk},
        {'y', 0xffffe27a}, {'b', 0xff2f4fa8}, {'B', 0xff4f7fe8}, {'g', 0xffffc247}, {'c', 0xff8a2a52},
        {'w', 0xffffffff}, {'m', 0xff8c5a4a}, {'f', 0xffd9b48c}, {'F', 0xfffbe6c2}};
    QImage image = clear(static_cast<int>(rows.front().size()), static_cast<int>(rows.size()));
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            image.setPixel(x, y, kPalette.value(rows[y][x]));
        }
    }
    return image;
}

QImage outlined(const QImage& image) {
    QImage result = image;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const auto inked = [&](QPoint way) {
                return image.valid(QPoint(x, y) + way) && qAlpha(image.pixel(QPoint(x, y) + way)) > 0;
            };
            if (!inked({}) && (inked({1, 0}) || inked({-1, 0}) || inked({0, 1}) || inked({0, -1}))) {
                result.setPixel(x, y, kInk);
            }
        }
    }
    return result;
}

/// Stands a figure in a cell, with all above its last rows moved as it breathes or leans.
void stand(QPainter& painter, const QImage& figure, int legRows, QPoint lean) {
    const QPoint corner((kCell - figure.width()) / 2, kCell - 1 - figure.height());
    const int waist = figure.height() - legRows;
    painter.drawImage(corner + QPoint(0, waist), figure.copy(0, waist, figure.width(), legRows));
    painter.drawImage(corner + lean, figure.copy(0, 0, figure.width(), waist));
}

/// `paint(painter, column, row)` draws one cell.
QImage sheet(int columns, int rows, const std::function<void(QPainter&, int, int)>& paint) {
    QImage image = clear(columns * kCell, rows * kCell);
    QPainter painter(&image);
    for (int cell = 0; cell < columns * rows; ++cell) {
        painter.resetTransform();
        painter.translate(QPoint(cell % columns, cell / columns) * kCell);
        paint(painter, cell % columns, cell / columns);
    }
    return image;
}

/// Its rows are idle and attack.
QImage knight() {
    constexpr std::array<std::array<int, 6>, 2> kSwordAngles{
        {{62, 62, 60, 58, 58, 60}, {105, 140, 35, -12, -25, 20}}};
    constexpr std::array kAttackLeans{-1, -2, 1, 2, 2, 1};
    return outlined(sheet(6, 2, [&](QPainter& painter, int frame, int row) {
        const QPoint lean = row == 0 ? QPoint(0, frame / 3) : QPoint(kAttackLeans[frame], frame >= 3 ? 1 : 0);
        stand(painter, pixelsOf(kKnight), 3, lean);
        const QPointF hand = QPointF(18, 25) + lean;
        const auto [x, y] = heading(kSwordAngles[row][frame]);
        const QPointF along(x, -y);
        const QPointF across(y, x);
        const auto stroke = [&](QRgb colour, QPointF from, QPointF to) {
            painter.setPen(QColor(colour));
            painter.drawLine(from.toPoint(), to.toPoint());
        };
        stroke(0xff8fa6d8, hand + along * 2 + across, hand + along * 9 + across);
        stroke(0xffffffff, hand + along * 2, hand + along * 10);
        stroke(0xffffc247, hand + along * 1.5 - across * 1.5, hand + along * 1.5 + across * 2.5);
        stroke(0xff8c5a4a, hand - along, hand);
    }));
}

/// Its rows are idle and hurt.
QImage toadstool() {
    return outlined(sheet(6, 2, [](QPainter& painter, int frame, int row) {
        QStringList rows = kToadstool;
        if (row == 1) {
            rows[9] = "...fkkFFFFFkk...";
            rows[10] = "...ffFkkFkkFf...";
            rows[11] = "...ffFFkkkFFf...";
        }
        stand(painter, pixelsOf(rows), 7, row == 0 ? QPoint(0, (frame + 1) % 6 / 3) : QPoint(-1, 1));
    }));
}

/// A crescent that sweeps down to the right, and thins out.
QImage slash() {
    return sheet(5, 1, [](QPainter& painter, int frame, int /*row*/) {
        constexpr std::array kThickness{4.0F, 7.0F, 5.0F, 3.0F, 1.5F};
        for (int pixel = 0; pixel < kCell * kCell; ++pixel) {
            const QPoint point(pixel % kCell, pixel / kCell);
            const Vec2 place{static_cast<float>(point.x()) - 9.5F, 15.5F - static_cast<float>(point.y())};
            const float swept = (85 - degreesOf(place)) / 170;
            const float depth =
                (15 - length(place * Vec2{0.85F, 1})) / (kThickness[frame] * heading(180 * swept).y);
            if (swept > 0.17F * static_cast<float>(frame - 1) && swept > 0 &&
                swept < std::min(0.55F + 0.4F * static_cast<float>(frame), 1.0F) && depth > 0 && depth < 1) {
                painter.fillRect(QRect(point, point),
                                 QColor(depth < 0.6F && frame < 3 ? 0xffffff : 0x9fd8ff));
            }
        }
    });
}

/// A wood at dusk, whose ground lies a quarter of the way up.
QImage glade() {
    constexpr QSize kSize(216, 72);
    constexpr int kGround = 54;
    QImage image = clear(kSize.width(), kSize.height());
    QPainter painter(&image);
    constexpr std::array kSky{0x1f1b45, 0x2a2255, 0x3b2a66, 0x553375, 0x7a417f, 0xa85583};
    for (int band = 0; band < std::ssize(kSky); ++band) {
        painter.fillRect(0, band * 9, kSize.width(), 9, QColor(kSky[band]));
        for (int x = 0; band > 0 && x < kSize.width(); x += 2) {
            painter.fillRect(x, band * 9 - 1, 1, 1, QColor(kSky[band]));
        }
    }
    Random random(3, 0);
    for (int star = 0; star < 46; ++star) {
        painter.fillRect(random.below(kSize.width()), random.below(28), 1, 1,
                         QColor(star % 3 == 0 ? 0xfff3cf : 0x8f86c9));
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xfff3cf));
    painter.drawEllipse(70, 7, 12, 12);
    for (const auto& [colour, tallest, gap] : {std::tuple(0x46306b, 24, 7), {0x2b2350, 17, 11}}) {
        painter.setBrush(QColor(colour));
        for (int x = 0; x < kSize.width(); x += gap / 2 + random.below(gap)) {
            const int height = tallest - random.below(tallest / 2);
            painter.drawPolygon(
                QPolygon({{x, kGround - height}, {x + height / 3, kGround}, {x - height / 3, kGround}}));
        }
    }
    painter.fillRect(0, kGround, kSize.width(), kSize.height(), QColor(0x33243d));
    for (int x = 0; x < kSize.width(); ++x) {
        painter.fillRect(x, kGround, 1, 3 + random.below(2), QColor(0x2f6b55));
        painter.fillRect(x, kGround - (random.below(6) == 0 ? 1 : 0), 1, 2, QColor(0x57a86b));
        painter.fillRect(x, kGround + 6 + random.below(60), 2, 1, QColor(0x48344f));
    }
    painter.end();
    return image.scaled(kSize * 8); // A backdrop is smoothed, so its pixels are drawn large.
}

/// The face of the coin's model.
QImage coin() {
    QImage image = clear(96, 96);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(48, 48);
    painter.setPen(Qt::NoPen);
    for (const auto& [colour, radius, lift] :
         {std::tuple(0xa8650f, 46.0, 0.0), {0xffd24a, 43.0, 1.5}, {0xe39a1d, 33.0, 0.5}}) {
        painter.setBrush(QColor(colour));
        painter.drawEllipse(QPointF(0, -lift), radius, radius);
    }
    QPolygonF star;
    for (int point = 0; point < 10; ++point) {
        const Vec2 place = heading(90 + 36 * point) * (point % 2 == 0 ? 27.0F : 12.5F);
        star << QPointF(place.x, -place.y);
    }
    painter.setBrush(QColor(0xfff0a8));
    painter.drawPolygon(star);
    return image;
}

} // namespace

std::map<QString, QImage> shippedPictures() {
    const QImage heart = pixelsOf(kHeart);
    return {{"knight", knight()},
            {"toadstool", toadstool()},
            {"slash", slash()},
            {"spark", pixelsOf(kSpark)},
            {"glade", glade()},
            {"coin", coin()},
            {"heart", outlined(heart.copy(heart.rect().adjusted(-1, -1, 1, 1)))}};
}

} // namespace feelsmith
