#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace feelsmith {

/// UTF-8 text that never allocates; characters that do not fit are left off.
template <std::size_t kBytes>
class FixedText {
public:
    FixedText() = default;
    FixedText(std::string_view text) { *this += text; }
    FixedText(const char* text) { *this += text; }

    FixedText& operator+=(std::string_view more) {
        std::size_t count = std::min(more.size(), kBytes - m_size);
        while (count > 0 && count < more.size() &&
               (static_cast<unsigned char>(more[count]) & 0xC0U) == 0x80) {
            --count;
        }
        std::copy_n(more.begin(), count, m_bytes.begin() + m_size);
        m_size += static_cast<std::uint8_t>(count);
        return *this;
    }
    std::string_view view() const { return {m_bytes.data(), m_size}; }

private:
    std::array<char, kBytes> m_bytes{};
    std::uint8_t m_size = 0;
};

/// What a label shows.
using ShortText = FixedText<95>;
/// What a game hands over to be shown.
using Words = FixedText<47>;

} // namespace feelsmith
