#pragma once

#include "feelsmith/widgets/common/graph_view.h"
#include "feelsmith/widgets/curve/curve_set.h"

namespace feelsmith {

/// Something on the graph that the mouse can take hold of.
struct CurveGrip {
    enum class Kind { Key, Handle, TimeEdge, ValueEdge };

    Kind kind = Kind::Key;
    QPointF pixel;
    CurvePoint point; ///< The key, the handle's tip, or where the selection's edge lies.
    std::size_t curve = 0;
    std::size_t key = 0;
    Side side = Side::In;
    CurvePoint opposite; ///< For an edge, the one that stays put.
};

/// The least and greatest time and value of some keys.
std::pair<Range, Range> boundsOf(const std::vector<Key>& keys);

/// The frame round several selected keys, whose edges scale them; null with fewer than two.
QRectF selectionFrame(const CurveSet& curves, const GraphView& view);

/// Every grip in view, in the order of drawing.
std::vector<CurveGrip> gripsOf(const CurveSet& curves, const GraphView& view);

/// The nearest grip within reach of the pointer; of two in one place, the upper one.
std::optional<CurveGrip> gripAt(const CurveSet& curves, const GraphView& view, QPointF pixel);

/// The visible curve whose line passes under the pointer, the active one first.
std::optional<std::size_t> curveAt(const CurveSet& curves, const GraphView& view, QPointF pixel);

} // namespace feelsmith
