#pragma once

#include "feelsmith/math/random.h"
#include "feelsmith/math/vec.h"

#include <bit>
#include <string_view>
#include <type_traits>

namespace feelsmith {

/// A 64-bit hash of values in order. It takes fields, never raw structs, so padding cannot leak in.
class Hasher {
public:
    template <class... Values>
    constexpr Hasher& operator()(const Values&... values) {
        (add(values), ...);
        return *this;
    }
    /// The same as adding the text that these parts make up.
    constexpr Hasher& joined(std::string_view first, std::string_view second) {
        add(first.size() + second.size());
        addLetters(first);
        addLetters(second);
        return *this;
    }

    constexpr std::uint64_t value() const { return scramble(m_state); }

private:
    template <class T>
        requires std::is_integral_v<T> || std::is_enum_v<T>
    constexpr void add(T value) {
        m_state = (std::rotl(m_state, 23) ^ static_cast<std::uint64_t>(value)) * 0x9e3779b97f4a7c15U;
    }
    // Adding zero turns −0 into +0.
    static constexpr std::uint64_t bitsOf(float value) { return std::bit_cast<std::uint32_t>(value + 0.0F); }
    constexpr void add(float value) { add(bitsOf(value)); }
    constexpr void add(double value) { add(std::bit_cast<std::uint64_t>(value + 0.0)); }
    constexpr void add(Vec2 value) { add(bitsOf(value.x) << 32U | bitsOf(value.y)); }
    constexpr void add(Vec3 value) { (*this)(Vec2{value.x, value.y}, value.z); }
    constexpr void add(Colour value) { (*this)(Vec2{value.r, value.g}, Vec2{value.b, value.a}); }
    constexpr void add(std::string_view text) { joined(text, {}); }
    constexpr void addLetters(std::string_view text) {
        for (const char letter : text) {
            add(static_cast<unsigned char>(letter));
        }
    }

    std::uint64_t m_state = 1;
};

} // namespace feelsmith
