#include "feelsmith/widgets/curve/curve_drag.h"

#include "feelsmith/document/editing/rounding.h"
#include "feelsmith/document/editing/timing.h"
#include "feelsmith/document/workspace.h"

namespace feelsmith {

CurvePoint SnapGrid::nearest(CurvePoint point) const {
    return {denoised(origin + roundedTo(point.t - origin, step.t)), roundedTo(point.v, step.v)};
}

SnapGrid snapGrid(const CurveSet& curves, const GraphView& view, Snap snap) {
    const Table& table = curves.active().baked.table();
    const double span = table.end - table.start;
    SnapGrid grid{0, view.gridStep()};
    if (snap == Snap::Samples && span > 0) {
        grid.origin = table.start;
        grid.step.t = span / (kTableSize - 1);
    } else if (snap == Snap::Ticks) {
        // A curve that no effect stretches has its times in seconds.
        grid.step.t = 1 / curves.workspace().tickRate();
        const auto timing = timingOf(curves.workspace().preset(), curves.active().path);
        if (timing && timing->seconds > 0 && span > 0) {
            grid.step.t *= span / timing->seconds;
            grid.origin = table.start - timing->start * span / timing->seconds;
        }
    }
    return grid;
}

CurveDrag::CurveDrag(CurveSet& curves, const CurveGrip& grip, CurvePoint pressed, const SnapGrid& grid)
    : m_curves(curves), m_grip(grip), m_pressed(pressed), m_grid(grid), m_start(curves.lists()) {
    curves.workspace().document().beginGesture();
}

CurvePoint CurveDrag::target(CurvePoint pointer, Qt::KeyboardModifiers modifiers,
                             const GraphView& view) const {
    const CurvePoint pixel = view.pixelSize();
    const CurvePoint by{pointer.t - m_pressed.t, pointer.v - m_pressed.v};
    const SnapGrid fine{0, {powerOfTenBelow(pixel.t), powerOfTenBelow(pixel.v)}};
    const bool snapping = modifiers.testFlag(Qt::ControlModifier);
    CurvePoint point = (snapping ? m_grid : fine).nearest({m_grip.point.t + by.t, m_grip.point.v + by.v});
    const bool oneAxis = modifiers.testFlag(Qt::ShiftModifier) && m_grip.kind == CurveGrip::Kind::Key;
    const bool sideways = std::abs(by.t / pixel.t) > std::abs(by.v / pixel.v);
    if ((oneAxis && !sideways) || (by.t == 0 && !snapping)) {
        point.t = m_grip.point.t;
    }
    if ((oneAxis && sideways) || (by.v == 0 && !snapping)) {
        point.v = m_grip.point.v;
    }
    return point;
}

void CurveDrag::moveTo(CurvePoint pointer, Qt::KeyboardModifiers modifiers, const GraphView& view) {
    const CurvePoint to = target(pointer, modifiers, view);
    const CurvePoint from = m_grip.point;
    const CurvePoint pivot = m_grip.opposite;
    std::vector<KeyList> lists = m_start;
    if (m_grip.kind == CurveGrip::Kind::Handle) {
        lists[m_grip.curve].aimHandle(m_grip.key, m_grip.side, to, modifiers.testFlag(Qt::AltModifier));
        m_curves.apply(QObject::tr("Move tangent"), std::move(lists));
        return;
    }
    for (KeyList& list : lists) {
        if (m_grip.kind == CurveGrip::Kind::Key) {
            list.move({to.t - from.t, to.v - from.v});
        } else if (m_grip.kind == CurveGrip::Kind::TimeEdge) {
            list.scale(pivot, {(to.t - pivot.t) / (from.t - pivot.t), 1});
        } else {
            list.scale(pivot, {1, (to.v - pivot.v) / (from.v - pivot.v)});
        }
    }
    m_curves.apply(m_grip.kind == CurveGrip::Kind::Key ? QObject::tr("Move keys") : QObject::tr("Scale keys"),
                   std::move(lists));
}

void CurveDrag::finish() {
    m_curves.workspace().document().endGesture();
}

void CurveDrag::cancel() {
    m_curves.workspace().document().endGesture(false);
    m_curves.apply({}, m_start);
}

} // namespace feelsmith
