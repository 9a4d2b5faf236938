#pragma once

#include "feelsmith/curve/table.h"

#include <set>

namespace feelsmith {

/// A point on a curve's graph.
struct CurvePoint {
    double t = 0;
    double v = 0;
};

enum class Side { In, Out };

/// A curve's keys and which of them are selected. Each edit keeps the keys in order of time, the selection
/// on the same keys, and automatic tangents up to date.
struct KeyList {
    std::vector<Key> keys;
    std::set<std::size_t> selected;

    /// Adds a key without changing the shape, and selects it alone.
    void insertAt(double time);
    /// Adds keys in place of those in their span of time, and selects them.
    void paste(const std::vector<Key>& pasted);
    /// Deletes the selected keys, except the last one of the curve.
    void eraseSelected();

    void move(CurvePoint by);
    /// Scales the selected keys and their slopes about a point. A negative factor flips them.
    void scale(CurvePoint about, CurvePoint factor);
    void setMode(TangentMode mode);
    void setWeighted(bool weighted);

    /// The tip of a key's tangent; none at an end of the curve or on a step.
    std::optional<CurvePoint> handle(std::size_t index, Side side) const;
    /// Points a tangent at `tip`. The other side follows unless the key is broken, or `breaking` is set.
    void aimHandle(std::size_t index, Side side, CurvePoint tip, bool breaking);
    /// Moves each key to the nearest of the 64 sample positions that keeps it between its neighbours.
    void moveOntoSamples();

    void selectAll();
    std::vector<Key> selectedKeys() const;
    /// Puts the keys back in order and recomputes automatic tangents, after a direct change to `keys`.
    void settle();
};

/// Keys for any curve: its own, the exact ones of a CSS easing, or a close fit to a Penner easing.
std::vector<Key> editableKeys(const Curve& curve);

} // namespace feelsmith
