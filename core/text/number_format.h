#pragma once

#include "feelsmith/text/fixed_text.h"

#include <cstdint>

namespace feelsmith {

enum class NumberScheme {
    Letters, ///< a, b … z, aa, ab …, one for each power of 1,000.
    Short,   ///< K, M, B, T, then aa, ab …
};

/// Three significant digits, with no trailing zeros, and a suffix from 1,000 up: 3,120 is `3.12a` or `3.12K`.
/// Below 1, two decimals.
ShortText formatNumber(double value, NumberScheme scheme = NumberScheme::Letters);

/// The same for mantissa × 10^exponent, for numbers beyond a double.
ShortText formatNumber(double mantissa, std::int64_t exponent, NumberScheme scheme = NumberScheme::Letters);

/// Every digit, rounded to at most `decimals`, with `grouping` between thousands. An empty mark is a point.
/// From 10^21 up it is abbreviated after all.
ShortText formatInFull(double value, int decimals, std::string_view grouping, std::string_view decimalMark);
ShortText withDecimalMark(const ShortText& number, std::string_view decimalMark);

/// Whole seconds, rounded up so that `0s` means that time has run out.
ShortText formatSeconds(double seconds);

} // namespace feelsmith
