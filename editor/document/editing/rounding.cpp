#include "feelsmith/document/editing/rounding.h"

#include <QByteArray>

#include <cmath>

namespace feelsmith {

double denoised(double value) {
    constexpr int kDigits = 12;
    // Adding zero turns -0 into 0.
    return std::abs(value) < 1e-13 ? 0 : QByteArray::number(value, 'g', kDigits).toDouble() + 0.0;
}

double roundedTo(double value, double step) {
    return denoised(std::round(value / step) * step);
}

double powerOfTenBelow(double size) {
    return std::pow(10.0, std::floor(std::log10(size) + 1e-9));
}

double roundStepAbove(double size) {
    const double power = powerOfTenBelow(size);
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (power * factor >= size * (1 - 1e-9)) {
            return power * factor;
        }
    }
    return power * 10;
}

} // namespace feelsmith
