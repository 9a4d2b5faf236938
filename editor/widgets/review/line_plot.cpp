#include "feelsmith/widgets/review/line_plot.h"

#include "feelsmith/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace feelsmith {

LinePlot::LinePlot(const QString& name) {
    setAccessibleName(name);
    setMinimumSize(160, 90);
}

void LinePlot::setLines(std::vector<Line> lines, const QString& note) {
    m_lines = std::move(lines);
    m_note = note;
    setAccessibleDescription(note);
    update();
}

void LinePlot::setMark(std::optional<double> x) {
    m_mark = x;
    update();
}

void LinePlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::kCanvas);
    painter.setPen(theme::kFaint);
    m_view.area = QRectF(rect()).adjusted(42, 16, 0, -18);
    if (m_lines.empty()) {
        painter.drawText(rect().adjusted(theme::kGap, 0, -theme::kGap, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_note);
        return;
    }
    painter.setFont(theme::smallFont());
    painter.drawText(QRectF(46, 2, width() - 50, 14), m_note);
    QPolygonF all;
    for (const Line& line : m_lines) {
        all += line.points;
    }
    const QRectF bounds = all.boundingRect();
    m_view.frame({bounds.left(), bounds.right()}, {bounds.top(), bounds.bottom()});
    paintGrid(painter, m_view);
    painter.setRenderHint(QPainter::Antialiasing);
    for (Line line : m_lines) {
        for (QPointF& point : line.points) {
            point = m_view.toPixel({point.x(), point.y()});
        }
        painter.setPen(QPen(line.colour, 1.6));
        painter.drawPolyline(line.points);
        if (line.points.size() < width() / 10) {
            painter.setPen(QPen(line.colour, 5, Qt::SolidLine, Qt::RoundCap));
            painter.drawPoints(line.points);
        }
    }
    if (m_mark) {
        const double x = m_view.toPixel({*m_mark, 0}).x();
        painter.setPen(QPen(theme::kText, 1, Qt::DashLine));
        painter.drawLine(QLineF(x, m_view.area.top(), x, m_view.area.bottom()));
    }
}

void LinePlot::mousePressEvent(QMouseEvent* event) {
    if (!m_lines.empty() && event->button() == Qt::LeftButton) {
        emit clicked(m_view.toGraph(event->position()).t);
    }
}

} // namespace feelsmith
