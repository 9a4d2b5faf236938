#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace feelsmith {

/// Text of up to 95 bytes that never allocates; what does not fit is left off.
class ShortText {
public:
    ShortText& operator+=(std::string_view more) {
        const std::size_t count = std::min(more.size(), m_bytes.size() - m_size);
        std::copy_n(more.begin(), count, m_bytes.begin() + m_size);
        m_size += static_cast<std::uint8_t>(count);
        return *this;
    }
    std::string_view view() const { return {m_bytes.data(), m_size}; }

private:
    std::array<char, 95> m_bytes{};
    std::uint8_t m_size = 0;
};

enum class NumberScheme {
    Letters, ///< a, b … z, aa, ab …, one for each power of 1,000.
    Short,   ///< K, M, B, T, then aa, ab …
};

/// Three significant digits, with no trailing zeros, and a suffix from 1,000 up: 3,120 is `3.12a` or `3.12K`.
/// Below 1, two decimals.
ShortText formatNumber(double value, NumberScheme scheme = NumberScheme::Letters);

/// The same for mantissa × 10^exponent, for numbers beyond a double.
ShortText formatNumber(double mantissa, std::int64_t exponent, NumberScheme scheme = NumberScheme::Letters);

/// Whole seconds, rounded up so that `0s` means that time has run out.
ShortText formatSeconds(double seconds);

} // namespace feelsmith
