#pragma once

#include <string>

namespace feelsmith {

/// One number that sums up a take.
struct Measure {
    std::string name;
    double value = 0;
    std::string unit;
    bool idle = false; ///< It counts something that never happened in this take, so a panel may hide it.
};

} // namespace feelsmith
