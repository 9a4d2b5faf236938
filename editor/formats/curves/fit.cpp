#include "feelsmith/formats/curves/fit.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

namespace feelsmith {
namespace {

constexpr double kTolerance = 0.0004; // Of the range; the rest of 0.1% is for what lies between the probes.
constexpr double kNarrowest = 1.5e-5; // Of the span. Godot takes a narrower segment for a jump.
constexpr int kProbes = 48;

struct Fitter {
    std::function<double(double)> curve;
    double tolerance = 0;
    double narrowest = 0;
    std::vector<Key>& keys;

    /// Adds keys from the last one up to `end`, halving the stretch until one segment follows it.
    void reach(double end) const {
        const Key last = keys.back();
        const double width = end - last.t;
        const double nudge = width / 512;
        std::array<Key, 2> segment{last, Key{end, curve(end)}};
        segment[0].out = (curve(last.t + nudge) - last.v) / nudge;
        segment[1].in = (segment[1].v - curve(end - nudge)) / nudge;
        bool follows = true;
        for (int probe = 1; follows && probe < kProbes; ++probe) {
            const double time = last.t + width * probe / kProbes;
            follows = std::abs(evaluate(segment, time) - curve(time)) <= tolerance;
        }
        if (!follows && width > 2 * narrowest) {
            reach(last.t + width / 2);
            reach(end);
            return;
        }
        if (!follows) { // An upright tangent: slopes would only overshoot.
            segment[0].out = segment[1].in = (segment[1].v - last.v) / width;
        }
        keys.back() = segment[0];
        keys.push_back(segment[1]);
    }
};

bool isWeighted(std::optional<double> weight) {
    return weight && std::abs(*weight - 1.0 / 3) > 1e-7;
}

} // namespace

Fit fitHermite(const Curve& curve) {
    const Shape shape(curve);
    const double span = shape.end() - shape.start();
    double least = shape.at(shape.start());
    double most = least;
    for (int probe = 1; probe <= 256; ++probe) {
        const double value = shape.at(shape.start() + span * probe / 256);
        least = std::min(least, value);
        most = std::max(most, value);
    }
    Fit fit;
    Fitter fitter{[&](double time) { return shape.at(time); }, std::max((most - least) * kTolerance, 1e-9),
                  span * kNarrowest, fit.keys};
    const std::vector<Key>& keys = shape.keys();
    if (keys.empty()) {
        fit = {{{0, shape.at(0)}}, curve.ease == "linear"};
        fitter.reach(1);
        return fit;
    }
    fit.keys.push_back({keys.front().t, keys.front().v});
    for (std::size_t index = 1; index < keys.size(); ++index) {
        const std::span<const Key> segment(&keys[index - 1], 2);
        const Key& from = segment[0];
        const Key& to = segment[1];
        if (from.t == to.t || isStepped(from, to)) {
            if (from.t != to.t && from.v != to.v) {
                fit.keys.push_back({to.t, from.v});
            }
            fit.keys.push_back({to.t, to.v});
        } else if (isWeighted(from.outWeight) || isWeighted(to.inWeight)) {
            fit.exact = false;
            fitter.curve = [&](double time) { return evaluate(segment, time); };
            fitter.reach(to.t);
        } else {
            fit.keys.back().out = from.out;
            fit.keys.push_back({to.t, to.v, to.in});
        }
    }
    return fit;
}

} // namespace feelsmith
