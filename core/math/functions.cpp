#include "feelsmith/math/functions.h"

#include <algorithm>
#include <cmath>

namespace feelsmith::exact {

double sin(double radians) {
    double turns = radians * (0.5 / kPi);
    turns -= std::floor(turns + 0.5);
    if (std::abs(turns) > 0.25) {
        turns = std::copysign(0.5, turns) - turns;
    }
    const double x = turns * (2 * kPi);
    double series = 1;
    for (int n = 18; n >= 2; n -= 2) {
        series = 1 - series * x * x * (1.0 / (n * (n + 1)));
    }
    return x * series;
}

double cos(double radians) {
    return sin(radians + kPi / 2);
}

double exp2(double power) {
    power = std::clamp(power, -1100.0, 1023.0);
    const double whole = std::floor(power + 0.5);
    const double x = (power - whole) * std::numbers::ln2;
    double series = 1;
    for (int n = 12; n >= 1; --n) {
        series = 1 + series * x * (1.0 / n);
    }
    return std::ldexp(series, static_cast<int>(whole));
}

double exp(double power) {
    return exp2(power * std::numbers::log2e);
}

double roundHalfEven(double value) {
    const double up = std::floor(value + 0.5);
    return up - value == 0.5 && std::floor(up / 2) * 2 != up ? up - 1 : up;
}

} // namespace feelsmith::exact
