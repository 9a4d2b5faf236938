#include "feelsmith/widgets/curve/grips.h"

#include <QLineF>

namespace feelsmith {
namespace {

constexpr double kReach = 8;         ///< Pixels.
constexpr double kHandleLength = 44; ///< Pixels, for a tangent with no weight.
constexpr double kFrameMargin = 12;
constexpr std::size_t kMostKeysWithHandles = 40;

void addHandles(std::vector<CurveGrip>& grips, const KeyList& list, std::size_t curve,
                const GraphView& view) {
    for (const std::size_t index : list.selected) {
        const Key& key = list.keys[index];
        for (const Side side : {Side::In, Side::Out}) {
            if (const auto tip = list.handle(index, side)) {
                QLineF arm(view.toPixel({key.t, key.v}), view.toPixel(*tip));
                if (!(side == Side::In ? key.inWeight : key.outWeight)) {
                    arm.setLength(kHandleLength);
                }
                grips.push_back(
                    {CurveGrip::Kind::Handle, arm.p2(), view.toGraph(arm.p2()), curve, index, side});
            }
        }
    }
}

void addEdges(std::vector<CurveGrip>& grips, const CurveSet& curves, const GraphView& view) {
    const QRectF frame = selectionFrame(curves, view);
    if (frame.isNull()) {
        return;
    }
    const auto [times, values] = boundsOf(curves.selectedKeys());
    const CurvePoint low{times.min, values.min};
    const CurvePoint high{times.max, values.max};
    const QPointF centre = frame.center();
    if (high.t > low.t) {
        grips.push_back({CurveGrip::Kind::TimeEdge, {frame.left(), centre.y()}, low, 0, 0, Side::In, high});
        grips.push_back({CurveGrip::Kind::TimeEdge, {frame.right(), centre.y()}, high, 0, 0, Side::Out, low});
    }
    if (high.v > low.v) {
        grips.push_back(
            {CurveGrip::Kind::ValueEdge, {centre.x(), frame.bottom()}, low, 0, 0, Side::In, high});
        grips.push_back({CurveGrip::Kind::ValueEdge, {centre.x(), frame.top()}, high, 0, 0, Side::Out, low});
    }
}

/// The indices of the curves, ending with the active one.
std::vector<std::size_t> drawingOrder(const CurveSet& curves) {
    std::vector<std::size_t> order(curves.curves().size());
    for (std::size_t i = 0; i < order.size(); ++i) {
        order[i] = (curves.activeIndex() + 1 + i) % order.size();
    }
    return order;
}

} // namespace

std::pair<Range, Range> boundsOf(const std::vector<Key>& keys) {
    const auto [first, last] = std::ranges::minmax(keys, {}, &Key::t);
    const auto [lowest, highest] = std::ranges::minmax(keys, {}, &Key::v);
    return {{first.t, last.t}, {lowest.v, highest.v}};
}

QRectF selectionFrame(const CurveSet& curves, const GraphView& view) {
    const std::vector<Key> keys = curves.selectedKeys();
    if (keys.size() < 2) {
        return {};
    }
    const auto [times, values] = boundsOf(keys);
    return QRectF(view.toPixel({times.min, values.max}), view.toPixel({times.max, values.min}))
        .adjusted(-kFrameMargin, -kFrameMargin, kFrameMargin, kFrameMargin);
}

std::vector<CurveGrip> gripsOf(const CurveSet& curves, const GraphView& view) {
    std::vector<CurveGrip> grips;
    addEdges(grips, curves, view);
    const QRectF reach = view.area.adjusted(-kReach, -kReach, kReach, kReach);
    for (const std::size_t curve : drawingOrder(curves)) {
        const KeyList& list = curves.curves()[curve].list;
        if (list.selected.size() <= kMostKeysWithHandles) {
            addHandles(grips, list, curve, view);
        }
        for (std::size_t index = 0; curves.showsKeys(curve) && index < list.keys.size(); ++index) {
            const CurvePoint point{list.keys[index].t, list.keys[index].v};
            if (reach.contains(view.toPixel(point))) {
                grips.push_back({CurveGrip::Kind::Key, view.toPixel(point), point, curve, index});
            }
        }
    }
    return grips;
}

std::optional<CurveGrip> gripAt(const CurveSet& curves, const GraphView& view, QPointF pixel) {
    std::optional<CurveGrip> found;
    double nearest = kReach;
    for (const CurveGrip& grip : gripsOf(curves, view)) {
        if (const double distance = QLineF(grip.pixel, pixel).length(); distance <= nearest) {
            nearest = distance;
            found = grip;
        }
    }
    return found;
}

std::optional<std::size_t> curveAt(const CurveSet& curves, const GraphView& view, QPointF pixel) {
    std::optional<std::size_t> found;
    for (const std::size_t index : drawingOrder(curves)) {
        const Shape shape(curves.curves()[index].baked.curve());
        const auto heightAt = [&](double offset) {
            return view.toPixel({0, shape.at(view.toGraph(pixel + QPointF(offset, 0)).t)}).y();
        };
        const auto [top, bottom] = std::minmax({heightAt(-4), heightAt(0), heightAt(4)});
        if (curves.curves()[index].visible && pixel.y() >= top - 5 && pixel.y() <= bottom + 5) {
            found = index;
        }
    }
    return found;
}

} // namespace feelsmith
