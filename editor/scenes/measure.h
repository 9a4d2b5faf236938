#pragma once

#include <limits>
#include <string>

namespace feelsmith {

/// The time or distance to something that does not happen. Like kUnmeasured, it is no number to budgets,
/// percentages or plots: test a value with `std::isfinite`.
constexpr double kNever = std::numeric_limits<double>::infinity();
/// Stands for a measure that one of several takes does not have.
constexpr double kUnmeasured = std::numeric_limits<double>::quiet_NaN();

/// One number that sums up a take.
struct Measure {
    std::string name;
    double value = 0;
    std::string unit;
    bool idle = false; ///< It counts something that never happened in this take, so a panel may hide it.
};

} // namespace feelsmith
