#include "feelsmith/document/editing/keys.h"

#include "feelsmith/document/editing/rounding.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace feelsmith {
namespace {

constexpr double kThird = 1.0 / 3;

double chord(const Key& from, const Key& to) {
    return to.t > from.t ? (to.v - from.v) / (to.t - from.t) : 0;
}

/// Flat at ends and extremes, and never so steep that the curve overshoots a neighbour.
double clampedSlope(const Key& previous, const Key& key, const Key& next) {
    if ((key.v - previous.v) * (next.v - key.v) <= 0) {
        return 0;
    }
    const double share = (key.v - previous.v) / (next.v - previous.v);
    return chord(previous, next) * std::min({1.0, 4 * share, 4 * (1 - share)});
}

/// The key with the slopes that its mode asks for.
Key withModeSlopes(std::span<const Key> keys, std::size_t index) {
    Key key = keys[index];
    const Key& previous = keys[index > 0 ? index - 1 : index];
    const Key& next = keys[std::min(index + 1, keys.size() - 1)];
    const double before = index > 0 ? chord(previous, key) : chord(key, next);
    const double after = index + 1 < keys.size() ? chord(key, next) : before;
    switch (key.mode) {
    case TangentMode::Auto:
        key.in = key.out = denoised(clampedSlope(previous, key, next));
        break;
    case TangentMode::Smooth:
        key.in = key.out = denoised((before + after) / 2);
        break;
    case TangentMode::Linear:
        key.in = denoised(before);
        key.out = denoised(after);
        break;
    case TangentMode::Flat:
        key.in = key.out = 0;
        break;
    case TangentMode::Step:
        key.out = std::isinf(key.out) ? key.out : kStep;
        break;
    case TangentMode::Free:
    case TangentMode::Broken:
        break;
    }
    return key;
}

TangentMode manualMode(const Key& key) {
    return key.in == key.out ? TangentMode::Free : TangentMode::Broken;
}

/// Makes manual each key whose mode would change its slopes.
void keepSlopes(std::vector<Key>& keys) {
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (withModeSlopes(keys, i) != keys[i]) {
            keys[i].mode = manualMode(keys[i]);
        }
    }
}

CurvePoint between(CurvePoint a, CurvePoint b, double u) {
    return {a.t + (b.t - a.t) * u, a.v + (b.v - a.v) * u};
}

CurvePoint tipOf(const Key& key, Side side, double duration) {
    const double reach = side == Side::Out ? duration * key.outWeight.value_or(kThird)
                                           : -duration * key.inWeight.value_or(kThird);
    return {key.t + reach, key.v + reach * (side == Side::Out ? key.out : key.in)};
}

/// Splits a segment's Bézier by de Casteljau's construction, adjusting the weights of its ends.
Key splitSegment(Key& from, Key& to, double time) {
    const CurvePoint first = tipOf(from, Side::Out, to.t - from.t);
    const CurvePoint second = tipOf(to, Side::In, to.t - from.t);
    std::array<CurvePoint, 5> points; // The left half's two handles, the new key, the right half's two.
    double low = 0;
    double high = 1;
    for (int round = 0; round < 52; ++round) {
        const double u = (low + high) / 2;
        const CurvePoint middle = between(first, second, u);
        points[0] = between({from.t, from.v}, first, u);
        points[4] = between(second, {to.t, to.v}, u);
        points[1] = between(points[0], middle, u);
        points[3] = between(middle, points[4], u);
        points[2] = between(points[1], points[3], u);
        (points[2].t < time ? low : high) = u;
    }
    const double slope = (points[3].v - points[1].v) / std::max(points[3].t - points[1].t, 1e-9);
    Key key{.t = time, .v = denoised(points[2].v), .in = denoised(slope), .out = denoised(slope)};
    if (from.outWeight || to.inWeight) {
        const auto share = [](double part, double whole) {
            return std::clamp(denoised(part / whole), 0.0, 1.0);
        };
        from.outWeight = share(points[0].t - from.t, time - from.t);
        key.inWeight = share(time - points[1].t, time - from.t);
        key.outWeight = share(points[3].t - time, to.t - time);
        to.inWeight = share(to.t - points[4].t, to.t - time);
    }
    return key;
}

/// Adds keys after the last one until they follow the shape up to `end`, splitting where it strays most.
void fit(const Shape& shape, std::vector<Key>& keys, double end) {
    constexpr double kTolerance = 0.002;
    constexpr double kNudge = 1e-5;
    constexpr int kProbes = 256;
    const double start = keys.back().t;
    // Measured just inside the segment, because some easings jump a little at their very ends.
    const auto slope = [&](double time) {
        return roundedTo((shape.at(time + kNudge) - shape.at(time)) / kNudge, 1e-3);
    };
    keys.back().out = slope(start + kNudge);
    const Key last{.t = end, .v = roundedTo(shape.at(end), 1e-5), .in = slope(end - 2 * kNudge)};
    const std::array segment{keys.back(), last};
    BakeError worst;
    for (int probe = 1; probe < kProbes; ++probe) {
        const double time = roundedTo(start + (end - start) * probe / kProbes, 1e-4);
        const double size = std::abs(evaluate(segment, time) - shape.at(time));
        worst = size > worst.size ? BakeError{size, time} : worst;
    }
    if (worst.size > kTolerance && worst.time > start && worst.time < end) {
        fit(shape, keys, worst.time);
        fit(shape, keys, end);
    } else {
        keys.push_back(last);
    }
}

} // namespace

void KeyList::insertAt(double time) {
    auto next = std::ranges::lower_bound(keys, time, {}, &Key::t);
    if (next == keys.end() || next->t != time) {
        Key key{.t = time, .v = evaluate(keys, time)};
        if (next == keys.begin()) {
            next->in = 0;
        } else if (next == keys.end()) {
            keys.back().out = 0;
        } else if (isStepped(next[-1], *next)) {
            key.out = kStep;
            key.mode = TangentMode::Step;
        } else {
            key = splitSegment(next[-1], *next, time);
            const bool straight = next[-1].mode == TangentMode::Linear && next->mode == TangentMode::Linear;
            key.mode = straight ? TangentMode::Linear : TangentMode::Free;
        }
        next = keys.insert(next, key);
        keepSlopes(keys);
    }
    selected = {static_cast<std::size_t>(next - keys.begin())};
}

void KeyList::paste(const std::vector<Key>& pasted) {
    std::erase_if(keys,
                  [&](const Key& key) { return key.t >= pasted.front().t && key.t <= pasted.back().t; });
    selected.clear();
    for (const Key& key : pasted) {
        selected.insert(keys.size());
        keys.push_back(key);
    }
    settle();
}

void KeyList::eraseSelected() {
    std::vector<Key> kept;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (!selected.contains(i)) {
            kept.push_back(keys[i]);
        }
    }
    keys = kept.empty() ? std::vector{keys.front()} : kept;
    selected.clear();
    settle();
}

void KeyList::move(CurvePoint by) {
    for (const std::size_t index : selected) {
        Key& key = keys[index];
        key.t = by.t == 0 ? key.t : denoised(key.t + by.t);
        key.v = by.v == 0 ? key.v : denoised(key.v + by.v);
    }
    settle();
}

void KeyList::scale(CurvePoint about, CurvePoint factor) {
    std::vector<Key> scaled = selectedKeys();
    for (Key& key : scaled) {
        key.t = factor.t == 1 ? key.t : denoised(about.t + (key.t - about.t) * factor.t);
        key.v = factor.v == 1 ? key.v : denoised(about.v + (key.v - about.v) * factor.v);
        for (double* slope : {&key.in, &key.out}) {
            *slope = std::isinf(*slope) || factor.t == 0 ? *slope : denoised(*slope * factor.v / factor.t);
        }
        if (factor.t < 0) {
            std::swap(key.in, key.out);
            std::swap(key.inWeight, key.outWeight);
            key.mode = key.mode == TangentMode::Step ? TangentMode::Broken : key.mode;
        }
    }
    if (factor.t < 0) {
        std::ranges::reverse(scaled); // Keys that share a time change places too.
    }
    auto next = scaled.begin();
    for (const std::size_t index : selected) {
        keys[index] = *next++;
    }
    settle();
}

void KeyList::setMode(TangentMode mode) {
    for (const std::size_t index : selected) {
        Key& key = keys[index];
        key.mode = mode;
        if (mode != TangentMode::Step) {
            key.in = std::isinf(key.in) ? 0 : key.in;
            key.out = std::isinf(key.out) ? 0 : key.out;
        }
        if (mode == TangentMode::Free) {
            key.in = key.out = denoised((key.in + key.out) / 2);
        } else if (mode == TangentMode::Linear) {
            key.inWeight = key.outWeight = std::nullopt;
        }
    }
    settle();
}

void KeyList::setWeighted(bool weighted) {
    for (const std::size_t index : selected) {
        for (auto* weight : {&keys[index].inWeight, &keys[index].outWeight}) {
            *weight = weighted ? std::optional(weight->value_or(kThird)) : std::nullopt;
        }
    }
}

std::optional<CurvePoint> KeyList::handle(std::size_t index, Side side) const {
    if (side == Side::In ? index == 0 : index + 1 == keys.size()) {
        return {};
    }
    const Key& from = keys[side == Side::In ? index - 1 : index];
    const Key& to = (&from)[1];
    if (isStepped(from, to) || to.t == from.t) {
        return {};
    }
    return tipOf(keys[index], side, to.t - from.t);
}

void KeyList::aimHandle(std::size_t index, Side side, CurvePoint tip, bool breaking) {
    Key& key = keys[index];
    const bool out = side == Side::Out;
    const double duration = keys[out ? index + 1 : index - 1].t - key.t; // Negative on the way in.
    const double share = std::max((tip.t - key.t) / duration, 0.01);
    const double exact = (tip.v - key.v) / (share * duration);
    const double slope = exact == 0 ? 0 : roundedTo(exact, powerOfTenBelow(std::abs(exact)) / 1000);
    const bool isEnd = index == 0 || index + 1 == keys.size();
    const bool broken = breaking || key.mode == TangentMode::Broken || key.mode == TangentMode::Step ||
                        (key.in != key.out && !isEnd);
    (out ? key.out : key.in) = slope;
    if (!broken) {
        key.in = key.out = slope;
    }
    key.mode = broken ? TangentMode::Broken : TangentMode::Free;
    if (std::optional<double>& weight = out ? key.outWeight : key.inWeight) {
        weight = roundedTo(std::min(share, 1.0), 1e-3);
    }
}

void KeyList::moveOntoSamples() {
    const Table table{.start = keys.front().t, .end = keys.back().t};
    for (std::size_t i = 1; i + 1 < keys.size() && table.end > table.start; ++i) {
        const double cell = (keys[i].t - table.start) / (table.end - table.start) * (kTableSize - 1);
        const double time = table.timeOf(static_cast<int>(std::lround(cell)));
        if (time > keys[i - 1].t && time < keys[i + 1].t && keys[i].t != keys[i - 1].t &&
            keys[i].t != keys[i + 1].t) {
            keys[i].t = time;
        }
    }
    settle();
}

void KeyList::selectAll() {
    for (std::size_t i = 0; i < keys.size(); ++i) {
        selected.insert(selected.end(), i);
    }
}

std::vector<Key> KeyList::selectedKeys() const {
    std::vector<Key> found;
    found.reserve(selected.size());
    for (const std::size_t index : selected) {
        found.push_back(keys[index]);
    }
    return found;
}

void KeyList::settle() {
    std::vector<std::size_t> order(keys.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [this](std::size_t index) { return keys[index].t; });
    KeyList sorted;
    for (const std::size_t index : order) {
        if (selected.contains(index)) {
            sorted.selected.insert(sorted.keys.size());
        }
        sorted.keys.push_back(keys[index]);
    }
    *this = std::move(sorted);
    for (std::size_t i = 0; i < keys.size(); ++i) {
        keys[i] = withModeSlopes(keys, i);
    }
}

std::vector<Key> editableKeys(const Curve& curve) {
    const Shape shape(curve);
    std::vector<Key> keys = shape.keys();
    if (keys.empty()) {
        keys.emplace_back();
        fit(shape, keys, 1);
        keys.front().in = keys.front().out;
        keys.back().out = keys.back().in;
        for (Key& key : keys) {
            key.out = std::abs(key.out - key.in) < 0.02 ? key.in : key.out;
            key.mode = manualMode(key);
        }
    }
    // A file may give slopes that its modes would not; the stored slopes are the truth.
    keepSlopes(keys);
    return keys;
}

} // namespace feelsmith
