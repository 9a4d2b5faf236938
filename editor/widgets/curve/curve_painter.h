#pragma once

#include "feelsmith/widgets/curve/grips.h"

namespace feelsmith {

/// Draws the curves, the active one's bake and saved form, and every grip. There must be a curve.
void paintCurves(QPainter& painter, const CurveSet& curves, const GraphView& view);

/// A curve as a line across the view, with its corners and jumps kept sharp.
QPolygonF lineOf(const Curve& curve, const GraphView& view);

} // namespace feelsmith
