#pragma once

#include <numbers>

/// Transcendental functions made of + − × ÷ alone. A platform's libm may round differently from the next
/// one's, which would change a simulation's hash; these give the same bits everywhere, to about 1e-14.
namespace feelsmith::exact {

constexpr double kPi = std::numbers::pi;

constexpr double radians(double degrees) {
    return degrees * (kPi / 180);
}

double sin(double radians);
double cos(double radians);
double exp(double power);
double exp2(double power);

/// To the nearest whole number, and to the even one from halfway.
double roundHalfEven(double value);

} // namespace feelsmith::exact
