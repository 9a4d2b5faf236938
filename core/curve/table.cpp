#include "feelsmith/curve/table.h"

#include <algorithm>
#include <cmath>

namespace feelsmith {
namespace {

constexpr int kCells = kTableSize - 1;

std::vector<Step> stepsOf(const std::vector<Key>& keys) {
    std::vector<Step> steps;
    for (std::size_t first = 0, last = 0; first < keys.size(); first = last + 1) {
        for (last = first; last + 1 < keys.size() && keys[last + 1].t == keys[first].t;) {
            ++last;
        }
        if (first > 0) {
            const double before = isStepped(keys[first - 1], keys[first]) ? keys[first - 1].v : keys[first].v;
            if (before != keys[last].v) {
                steps.push_back(
                    {keys[first].t, static_cast<float>(before), static_cast<float>(keys[last].v)});
            }
        }
    }
    return steps;
}

/// The largest error between two times, over which both the curve and the lookup are smooth.
BakeError worstBetween(const Shape& shape, const Table& table, double from, double to) {
    constexpr int kProbes = 8;
    BakeError worst{.size = -1};
    for (int round = 0; round < 4; ++round) {
        const double gap = (to - from) / kProbes;
        for (int probe = 0; probe <= kProbes; ++probe) {
            const double time = from + gap * probe;
            const double size = std::abs(shape.at(time) - table.at(time));
            worst = size > worst.size ? BakeError{size, time} : worst;
        }
        from = std::max(from, worst.time - gap);
        to = std::min(to, worst.time + gap);
    }
    return worst;
}

} // namespace

float Table::at(double time) const {
    if (!(time < end)) {
        return samples.back();
    }
    if (time <= start) {
        return samples.front();
    }
    int cell = std::min(static_cast<int>((time - start) / (end - start) * kCells), kCells - 1);
    cell += time >= timeOf(cell + 1) ? 1 : (time < timeOf(cell) ? -1 : 0); // The division may round across.
    Step left{.time = timeOf(cell), .after = samples[cell]};
    Step right{.time = timeOf(cell + 1), .before = samples[cell + 1]};
    const auto next = std::ranges::upper_bound(steps, time, {}, &Step::time);
    if (next != steps.begin() && next[-1].time > left.time) {
        left = next[-1];
    }
    if (next != steps.end() && next->time <= right.time) {
        right = *next;
    }
    const double amount = right.time > left.time ? (time - left.time) / (right.time - left.time) : 0;
    return static_cast<float>(left.after + (static_cast<double>(right.before) - left.after) * amount);
}

Table bakeTable(const Curve& curve) {
    const Shape shape(curve);
    Table table{.start = shape.start(), .end = shape.end(), .steps = stepsOf(shape.keys())};
    for (int i = 0; i < kTableSize; ++i) {
        table.samples[i] = static_cast<float>(shape.at(table.timeOf(i)));
    }
    return table;
}

BakeError bakeError(const Curve& curve, const Table& table) {
    const Shape shape(curve);
    std::vector<double> corners;
    corners.reserve(kTableSize + shape.keys().size());
    for (int i = 0; i < kTableSize; ++i) {
        corners.push_back(table.timeOf(i));
    }
    for (const Key& key : shape.keys()) {
        corners.push_back(key.t);
    }
    std::ranges::sort(corners);
    BakeError worst{.time = table.start};
    for (std::size_t i = 1; i < corners.size(); ++i) {
        if (corners[i] > corners[i - 1]) {
            const BakeError error = worstBetween(shape, table, corners[i - 1], corners[i]);
            worst = error.size > worst.size ? error : worst;
        }
    }
    return worst;
}

BakedCurve::BakedCurve(Curve curve) {
    Table table = bakeTable(curve);
    m_data = std::make_shared<const Data>(Data{std::move(curve), std::move(table), {}});
}

BakedCurve::BakedCurve(Table table, double maxError)
    : m_data(std::make_shared<const Data>(Data{{}, std::move(table), maxError})) {}

double BakedCurve::maxError() const {
    return m_data->recordedError ? *m_data->recordedError : bakeError(curve(), table()).size;
}

bool BakedCurve::operator==(const BakedCurve& other) const {
    return m_data == other.m_data ||
           (m_data && other.m_data && curve() == other.curve() && table() == other.table());
}

} // namespace feelsmith
