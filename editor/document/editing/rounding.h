#pragma once

/// Keeps the numbers that gestures make as short as a designer would type them.
namespace feelsmith {

/// Drops the noise of binary arithmetic: 0.1 + 0.2 becomes 0.3.
double denoised(double value);

/// The nearest multiple of `step`, denoised.
double roundedTo(double value, double step);

/// The largest power of ten that is at most `size`.
double powerOfTenBelow(double size);

/// The smallest of 1, 2 or 5 times a power of ten that is at least `size`.
double roundStepAbove(double size);

} // namespace feelsmith
