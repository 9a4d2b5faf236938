#pragma once

#include "feelsmith/document/editing/keys.h"
#include "feelsmith/schema/field.h"

#include <QRectF>

class QPainter;

namespace feelsmith {

/// Which part of a graph fills a rectangle of pixels.
struct GraphView {
    QRectF area;
    Range time{0, 1};
    Range value{0, 1};

    QPointF toPixel(CurvePoint point) const;
    CurvePoint toGraph(QPointF pixel) const;
    /// How much time and value one pixel spans.
    CurvePoint pixelSize() const;
    /// The distance between grid lines.
    CurvePoint gridStep() const;

    /// Factors above 1 magnify; the point under `pixel` stays there.
    void zoom(QPointF pixel, CurvePoint factor);
    void pan(QPointF pixels);
    /// Shows the ranges with a margin round them.
    void frame(Range times, Range values);
};

/// The multiples of `step` in a range.
std::vector<double> gridLines(Range range, double step);

/// Grid lines, with their labels to the left of the view's area and below it.
void paintGrid(QPainter& painter, const GraphView& view);

} // namespace feelsmith
