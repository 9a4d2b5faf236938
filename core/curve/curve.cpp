#include "feelsmith/curve/curve.h"

#include "feelsmith/curve/css_easing.h"
#include "feelsmith/curve/penner.h"

#include <algorithm>
#include <cmath>

namespace feelsmith {
namespace {

constexpr double kThird = 1.0 / 3;

/// A cubic Bézier that starts at 0.
double bezier(double first, double second, double last, double u) {
    const double rest = 1 - u;
    return 3 * rest * u * (rest * first + u * second) + u * u * u * last;
}

/// Bisection, because closed-form roots lose digits where a handle is nearly vertical.
double parameterAt(double fraction, double outWeight, double inWeight) {
    double low = 0;
    double high = 1;
    for (int round = 0; round < 48; ++round) {
        const double middle = (low + high) / 2;
        (bezier(outWeight, 1 - inWeight, 1, middle) < fraction ? low : high) = middle;
    }
    return low;
}

} // namespace

bool isStepped(const Key& from, const Key& to) {
    return std::isinf(from.out) || std::isinf(to.in);
}

double evaluate(std::span<const Key> keys, double time) {
    if (keys.empty()) {
        return 0;
    }
    time = std::max(time, keys.front().t);
    const auto next = std::ranges::upper_bound(keys, time, {}, &Key::t);
    const Key& from = *(next - 1);
    if (next == keys.end() || isStepped(from, *next)) {
        return from.v;
    }
    const Key& to = *next;
    const double duration = to.t - from.t;
    const double outWeight = from.outWeight.value_or(kThird);
    const double inWeight = to.inWeight.value_or(kThird);
    const double fraction = (time - from.t) / duration;
    const double u = from.outWeight || to.inWeight ? parameterAt(fraction, outWeight, inWeight) : fraction;
    const double rise = to.v - from.v;
    return from.v + bezier(outWeight * duration * from.out, rise - inWeight * duration * to.in, rise, u);
}

Shape::Shape(const Curve& curve) : m_keys(curve.keys), m_easing(pennerEasing(curve.ease)) {
    if (!curve.ease.empty() && m_easing == nullptr) {
        m_keys = cssEasingKeys(curve.ease).value_or(m_keys);
    }
}

double Shape::at(double time) const {
    return m_easing != nullptr ? m_easing(std::clamp(time, 0.0, 1.0)) : evaluate(m_keys, time);
}

} // namespace feelsmith
