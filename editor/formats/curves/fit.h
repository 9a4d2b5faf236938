#pragma once

#include "feelsmith/curve/curve.h"

namespace feelsmith {

/// A curve as plain Hermite keys: no weights, and each step made of two keys at one time.
struct Fit {
    std::vector<Key> keys;
    bool exact = true; ///< Otherwise it is within 0.1% of the curve's range.
};

Fit fitHermite(const Curve& curve);

} // namespace feelsmith
