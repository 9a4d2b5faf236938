#include "feelsmith/widgets/curve/curve_painter.h"

#include "feelsmith/document/workspace.h"
#include "feelsmith/review/check/check.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/curve/thumbnail.h"

#include <QPainter>

namespace feelsmith {
namespace {

/// Thick pens are slow on long jagged lines, so each piece is stroked by itself.
void stroke(QPainter& painter, const QPolygonF& line, const QColor& colour, double width) {
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap));
    for (qsizetype i = 0; i + 1 < line.size(); i += 8) {
        painter.drawPolyline(&line[i], static_cast<int>(std::min<qsizetype>(9, line.size() - i)));
    }
}

void paintBake(QPainter& painter, const OpenCurve& curve, const GraphView& view) {
    const Table& table = curve.baked.table();
    QPolygonF samples;
    QPolygonF line;
    auto step = table.steps.begin();
    for (int i = 0; i < kTableSize; ++i) {
        for (; step != table.steps.end() && step->time <= table.timeOf(i); ++step) {
            line << view.toPixel({step->time, step->before}) << view.toPixel({step->time, step->after});
        }
        samples << view.toPixel({table.timeOf(i), table.samples[i]});
        line << samples.back();
    }
    painter.setPen(QPen(theme::faded(theme::kText, 0.4), 1));
    painter.drawPolyline(line);
    painter.setPen(QPen(theme::kText, 2.8, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(samples);
    if (curve.errorShare() > 0.0005) {
        const double time = curve.error.time;
        const QPointF baked = view.toPixel({time, table.at(time)});
        painter.setPen(QPen(curve.errorShare() > kTolerableBakeError ? theme::kError : theme::kFaint, 1.2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(baked, 8, 8);
        painter.drawLine(baked, view.toPixel({time, Shape(curve.baked.curve()).at(time)}));
    }
}

void paintGrip(QPainter& painter, const CurveSet& curves, const GraphView& view, const CurveGrip& grip) {
    const OpenCurve& curve = curves.curves()[grip.curve];
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::kPlayhead);
    switch (grip.kind) {
    case CurveGrip::Kind::TimeEdge:
        painter.drawRoundedRect(QRectF(grip.pixel - QPointF(2, 9), QSizeF(4, 18)), 2, 2);
        break;
    case CurveGrip::Kind::ValueEdge:
        painter.drawRoundedRect(QRectF(grip.pixel - QPointF(9, 2), QSizeF(18, 4)), 2, 2);
        break;
    case CurveGrip::Kind::Handle: {
        const Key& key = curve.list.keys[grip.key];
        const bool weighted = (grip.side == Side::In ? key.inWeight : key.outWeight).has_value();
        painter.setPen(QPen(theme::kMuted, 1));
        painter.drawLine(view.toPixel({key.t, key.v}), grip.pixel);
        painter.setBrush(weighted ? theme::kText : theme::kCanvas);
        painter.setPen(QPen(theme::kText, 1.3));
        painter.drawEllipse(grip.pixel, 3.5, 3.5);
        break;
    }
    case CurveGrip::Kind::Key: {
        const bool selected = curve.list.selected.contains(grip.key);
        const double size = grip.curve == curves.activeIndex() || selected ? 6 : 4.5;
        painter.setPen(QPen(theme::kCanvas, 1));
        painter.setBrush(selected ? theme::kText : curveColour(curve.path));
        painter.drawConvexPolygon(
            QPolygonF({{-size, 0}, {0, -size}, {size, 0}, {0, size}}).translated(grip.pixel));
        break;
    }
    }
}

} // namespace

QPolygonF lineOf(const Curve& curve, const GraphView& view) {
    const Shape shape(curve);
    const double from = std::max(shape.start(), view.time.min);
    const double to = std::min(shape.end(), view.time.max);
    const double step = view.pixelSize().t * 2;
    const bool sparse = static_cast<double>(shape.keys().size()) < view.area.width();
    auto key = std::ranges::upper_bound(shape.keys(), from, {}, &Key::t);
    QPolygonF line;
    for (int i = 0; from + (i - 1) * step < to; ++i) {
        const double time = std::min(from + i * step, to);
        for (; sparse && key != shape.keys().end() && key->t <= time; ++key) {
            line << view.toPixel({key->t, shape.at(key->t - step * 1e-6)})
                 << view.toPixel({key->t, shape.at(key->t)});
        }
        line << view.toPixel({time, shape.at(time)});
    }
    return line;
}

void paintCurves(QPainter& painter, const CurveSet& curves, const GraphView& view) {
    const OpenCurve& active = curves.active();
    for (const OpenCurve& curve : curves.curves()) {
        if (curve.visible && &curve != &active) {
            stroke(painter, lineOf(curve.baked.curve(), view), curveColour(curve.path).darker(150), 1.5);
        }
    }
    if (const Value* saved = curves.workspace().document().saved().find(active.path);
        saved != nullptr && std::get<BakedCurve>(*saved) != active.baked) {
        painter.setPen(QPen(theme::kFaint, 1, Qt::DashLine));
        painter.drawPolyline(lineOf(std::get<BakedCurve>(*saved).curve(), view));
    }
    stroke(painter, lineOf(active.baked.curve(), view), curveColour(active.path), 2.2);
    paintBake(painter, active, view);

    if (const QRectF frame = selectionFrame(curves, view); !frame.isNull()) {
        painter.setPen(theme::faded(theme::kPlayhead, 0.35));
        painter.setBrush(theme::faded(theme::kPlayhead, 0.05));
        painter.drawRect(frame);
    }
    std::optional<CurveGrip> last;
    for (const CurveGrip& grip : gripsOf(curves, view)) {
        // Of thousands of keys, those that lie on top of each other are drawn once.
        const bool covered = last && grip.kind == CurveGrip::Kind::Key && last->kind == grip.kind &&
                             last->curve == grip.curve && grip.key > 200 &&
                             grip.pixel.x() - last->pixel.x() < 2;
        if (!covered) {
            paintGrip(painter, curves, view, grip);
            last = grip;
        }
    }
}

} // namespace feelsmith
