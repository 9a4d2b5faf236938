#include "feelsmith/widgets/fonts/backdrop.h"

#include "feelsmith/theme/theme.h"

#include <QObject>
#include <QPainter>

#include <array>

namespace feelsmith {

QStringList backdropNames() {
    return {QObject::tr("Checks"), QObject::tr("Black"), QObject::tr("White"), QObject::tr("Grass"),
            QObject::tr("Sky")};
}

void paintBackdrop(QPainter& painter, const QRect& area, Backdrop backdrop) {
    // These stand for a game's world, so they do not follow the theme.
    static const std::array<QColor, 4> plain{Qt::black, Qt::white, QColor(0x6f, 0xb0, 0x62),
                                             QColor(0x8f, 0xc9, 0xf2)};
    static const QImage checks = [] {
        QImage tile(16, 16, QImage::Format_RGB32);
        tile.fill(theme::kDisabled);
        QPainter squares(&tile);
        squares.fillRect(0, 0, 8, 8, theme::kDisabled.darker(112));
        squares.fillRect(8, 8, 8, 8, theme::kDisabled.darker(112));
        return tile;
    }();
    painter.fillRect(area,
                     backdrop == Backdrop::Checks ? QBrush(checks) : plain[static_cast<int>(backdrop) - 1]);
}

} // namespace feelsmith
