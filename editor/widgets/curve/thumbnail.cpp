#include "feelsmith/widgets/curve/thumbnail.h"

#include "feelsmith/preset/preset.h"
#include "feelsmith/theme/theme.h"

#include <QPainter>

namespace feelsmith {

QColor curveColour(std::string_view path) {
    int earlier = 0;
    for (const Field& field : fieldAt(parentOf(path)).fields) {
        if (field.key == nameOf(path)) {
            return theme::series(earlier);
        }
        earlier += field.kind == Kind::Curve ? 1 : 0;
    }
    return theme::series(0);
}

void paintThumbnail(QPainter& painter, const QRectF& area, const Table& table, const QColor& colour) {
    const auto [lowest, highest] = std::ranges::minmax(table.samples);
    const double low = std::min(lowest, 0.0F);
    const double span = std::max<double>(highest - low, 1e-6);
    QPolygonF line;
    for (int i = 0; i < kTableSize; ++i) {
        line << QPointF(area.left() + area.width() * i / (kTableSize - 1),
                        area.bottom() - area.height() * (table.samples[i] - low) / span);
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::faded(colour, 0.13));
    painter.drawPolygon(QPolygonF(line) << area.bottomRight() << area.bottomLeft());
    painter.setPen(QPen(colour, 1.5));
    painter.drawPolyline(line);
    painter.restore();
}

CurveButton::CurveButton() {
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setStatusTip(tr("Click to edit the curve"));
}

void CurveButton::setCurve(const BakedCurve& curve, const QColor& colour, const QString& caption) {
    m_table = curve.table();
    m_colour = colour;
    setText(caption);
    update();
}

void CurveButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? QPen(theme::kAccent) : QPen(Qt::NoPen));
    painter.setBrush(underMouse() ? theme::kHover : theme::kField);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), theme::kRadius, theme::kRadius);
    const QRectF graph(theme::kGap, 6, width() * 0.42, height() - 12);
    paintThumbnail(painter, graph, m_table, m_colour);
    const QRectF room(graph.topRight() + QPointF(6, 0), QPointF(width() - theme::kGap, graph.bottom()));
    painter.setPen(theme::kMuted);
    painter.drawText(room, Qt::AlignVCenter | Qt::AlignRight,
                     fontMetrics().elidedText(text(), Qt::ElideRight, static_cast<int>(room.width())));
}

} // namespace feelsmith
