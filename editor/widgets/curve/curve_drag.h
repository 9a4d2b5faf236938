#pragma once

#include "feelsmith/widgets/curve/grips.h"

namespace feelsmith {

/// What Ctrl snaps times to. Values always snap to the grid.
enum class Snap { Grid, Ticks, Samples };

/// The positions that a curve's keys snap to: `origin` plus whole steps.
struct SnapGrid {
    double origin = 0;
    CurvePoint step;

    CurvePoint nearest(CurvePoint point) const;
};

SnapGrid snapGrid(const CurveSet& curves, const GraphView& view, Snap snap);

/// One drag of keys, a tangent or an edge of the selection: one undo step. Each move starts again from the
/// keys as they were at the press, so nothing drifts and a modifier may come and go.
class CurveDrag {
public:
    CurveDrag(CurveSet& curves, const CurveGrip& grip, CurvePoint pressed, const SnapGrid& grid);

    void moveTo(CurvePoint pointer, Qt::KeyboardModifiers modifiers, const GraphView& view);
    void finish();
    void cancel();

private:
    CurvePoint target(CurvePoint pointer, Qt::KeyboardModifiers modifiers, const GraphView& view) const;

    CurveSet& m_curves;
    CurveGrip m_grip;
    CurvePoint m_pressed;
    SnapGrid m_grid;
    std::vector<KeyList> m_start;
};

} // namespace feelsmith
