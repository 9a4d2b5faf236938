#include "feelsmith/widgets/common/graph_view.h"

#include "feelsmith/document/editing/rounding.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/common/wording.h"

#include <QPainter>

namespace feelsmith {
namespace {

Range zoomed(Range range, double about, double factor) {
    const Range result{about + (range.min - about) / factor, about + (range.max - about) / factor};
    const double span = result.max - result.min;
    return span > 1e-6 * std::max(1.0, std::abs(about)) && span < 1e12 ? result : range;
}

Range withMargin(Range range, double pixels, double margin) {
    const double span = range.max - range.min;
    const double extra = span > 1e-9 ? span * margin / std::max(pixels - 2 * margin, margin) : 0.5;
    return {range.min - extra, range.max + extra};
}

} // namespace

QPointF GraphView::toPixel(CurvePoint point) const {
    // Bounded, because painters slow down or fail on lines that end far outside the screen.
    const auto bounded = [](double pixels) { return std::clamp(pixels, -1e5, 1e5); };
    return {bounded(area.left() + (point.t - time.min) / pixelSize().t),
            bounded(area.bottom() - (point.v - value.min) / pixelSize().v)};
}

CurvePoint GraphView::toGraph(QPointF pixel) const {
    return {time.min + (pixel.x() - area.left()) * pixelSize().t,
            value.min + (area.bottom() - pixel.y()) * pixelSize().v};
}

CurvePoint GraphView::pixelSize() const {
    return {(time.max - time.min) / std::max(area.width(), 1.0),
            (value.max - value.min) / std::max(area.height(), 1.0)};
}

CurvePoint GraphView::gridStep() const {
    return {roundStepAbove(pixelSize().t * 36), roundStepAbove(pixelSize().v * 20)};
}

void GraphView::zoom(QPointF pixel, CurvePoint factor) {
    const CurvePoint about = toGraph(pixel);
    time = zoomed(time, about.t, factor.t);
    value = zoomed(value, about.v, factor.v);
}

void GraphView::pan(QPointF pixels) {
    const CurvePoint by{-pixels.x() * pixelSize().t, pixels.y() * pixelSize().v};
    time = {time.min + by.t, time.max + by.t};
    value = {value.min + by.v, value.max + by.v};
}

void GraphView::frame(Range times, Range values) {
    time = withMargin(times, area.width(), 22);
    value = withMargin(values, area.height(), 18);
}

std::vector<double> gridLines(Range range, double step) {
    constexpr int kMostLines = 500;
    std::vector<double> lines;
    const double first = std::ceil(range.min / step);
    for (int i = 0; i < kMostLines && (first + i) * step <= range.max; ++i) {
        lines.push_back(denoised((first + i) * step));
    }
    return lines;
}

void paintGrid(QPainter& painter, const GraphView& view) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setFont(theme::smallFont());
    const QRectF& area = view.area;
    const auto draw = [&](double number, const QLineF& line, const QRectF& label, Qt::Alignment alignment) {
        painter.setPen(number == 0 || number == 1 ? theme::kHover : theme::kGrid);
        painter.drawLine(line);
        painter.setPen(theme::kFaint);
        if (QRectF(painter.window()).contains(painter.boundingRect(label, alignment, shortNumber(number)))) {
            painter.drawText(label, alignment, shortNumber(number));
        }
    };
    for (const double time : gridLines(view.time, view.gridStep().t)) {
        const double x = std::round(view.toPixel({time, 0}).x());
        draw(time, {x, area.top(), x, area.bottom()}, {x - 40, area.bottom() + 2, 80, 14}, Qt::AlignCenter);
    }
    for (const double value : gridLines(view.value, view.gridStep().v)) {
        const double y = std::round(view.toPixel({0, value}).y());
        draw(value, {area.left(), y, area.right(), y}, {0, y - 7, area.left() - 5, 14},
             Qt::AlignRight | Qt::AlignVCenter);
    }
    painter.restore();
}

} // namespace feelsmith
