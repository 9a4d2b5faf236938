#include "feelsmith/text/number_format.h"

#include "feelsmith/math/words.h"

#include <charconv>
#include <cmath>
#include <cstdlib>
#include <span>

namespace feelsmith {
namespace {

void appendWhole(ShortText& text, std::int64_t number) {
    std::array<char, 24> digits{};
    text += {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

void appendHundredths(ShortText& text, int hundredths) {
    appendWhole(text, hundredths / 100);
    if (hundredths % 100 != 0) {
        const std::array decimals{'.', static_cast<char>('0' + hundredths / 10 % 10),
                                  static_cast<char>('0' + hundredths % 10)};
        text += {decimals.data(), hundredths % 10 == 0 ? 2U : 3U};
    }
}

/// 1 is `a`, 26 is `z`, 27 is `aa`.
void appendLetters(ShortText& text, std::int64_t count) {
    if (count > 0) {
        appendLetters(text, (count - 1) / 26);
        text += std::string_view("abcdefghijklmnopqrstuvwxyz").substr((count - 1) % 26, 1);
    }
}

// Floating text works its digits out itself: the tables of `to_chars` would be half of a web game's download.

/// All that a double holds exactly.
constexpr std::array kPowersOfTen{1.0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                  1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
constexpr int kExactPower = kPowersOfTen.size() - 1;

/// The nearest double, for an exponent up to kExactPower either way; beyond that it may be a few bits off.
double shifted(double number, int exponent) {
    while (exponent != 0) {
        const int step = std::clamp(exponent, -kExactPower, kExactPower);
        number = step < 0 ? number / kPowersOfTen[-step] : number * kPowersOfTen[step];
        exponent -= step;
    }
    return number;
}

struct Decimal {
    int digits = 0;
    int exponent = 0;

    double nearestDouble() const {
        if (std::abs(exponent) <= kExactPower) {
            return shifted(digits, exponent);
        }
        ShortText text;
        appendWhole(text, digits);
        appendWhole(text += "e", exponent);
        return parseNumber(text.view()).value_or(exponent > 0 ? HUGE_VAL : 0);
    }
};

/// The first four digits of a positive number's shortest form, so that 1,005 rounds up as it reads and not as
/// it is stored.
Decimal firstFourDigits(double size) {
    int exponent = static_cast<int>(std::floor(std::ilogb(size) * 0.30102999566)) - 3; // Or one too few.
    exponent += shifted(size, -exponent) >= 1e4 ? 1 : 0;
    const double scaled = shifted(size, -exponent);
    Decimal first{static_cast<int>(scaled + 1e-6), exponent};
    if (scaled - first.digits < 1e-6 && first.nearestDouble() > size) {
        --first.digits;
    }
    if (first.digits < 1000) {
        return {9999, exponent - 1};
    }
    return first.digits > 9999 ? Decimal{1000, exponent + 1} : first;
}

/// Fills the room with a whole number's last digits, and zeros before them.
void writeDigits(std::span<char> room, double whole) {
    auto number = static_cast<std::uint64_t>(whole);
    std::ranges::fill(room, '0');
    for (auto digit = room.rbegin(); digit != room.rend() && number > 0; ++digit, number /= 10) {
        *digit = static_cast<char>('0' + number % 10);
    }
}

/// The exact product of a fraction and a power of ten, rounded with a half going to the even side.
double roundedProduct(double fraction, double scale) {
    const double high = static_cast<float>(fraction); // Each part is short enough to multiply exactly.
    const double whole = std::floor(fraction * scale);
    const double over = (high * scale - whole - 0.5) + (fraction - high) * scale;
    return whole + (over > 0 || (over == 0 && std::fmod(whole, 2) == 1) ? 1 : 0);
}

constexpr std::size_t kWholeDigits = 24;
constexpr int kMostDecimals = 9;
using FixedRoom = std::array<char, kWholeDigits + 1 + kMostDecimals>;

/// Exactly what `to_chars` gives with a precision.
std::string_view fixedText(double size, int decimals, std::span<char> room) {
    const double scale = kPowersOfTen[decimals];
    const double fraction = roundedProduct(size - std::floor(size), scale);
    const double whole = std::floor(size) + (fraction == scale ? 1 : 0);
    const double low = whole < 1e12 ? whole : std::fmod(whole, 1e12);
    writeDigits(room.first(12), std::round((whole - low) / 1e12));
    writeDigits(room.subspan(12, 12), low);
    room[kWholeDigits] = '.';
    writeDigits(room.subspan(kWholeDigits + 1, decimals), fraction);
    const std::string_view text(room.data(), kWholeDigits + 1 + decimals);
    return text.substr(std::min(text.find_first_not_of('0'), kWholeDigits - 1));
}

} // namespace

ShortText formatNumber(double value, NumberScheme scheme) {
    return formatNumber(value, 0, scheme);
}

ShortText formatNumber(double mantissa, std::int64_t exponent, NumberScheme scheme) {
    ShortText text;
    if (!std::isfinite(mantissa)) {
        return text += "?";
    }
    auto [fourDigits, ofLastDigit] = mantissa != 0 ? firstFourDigits(std::abs(mantissa)) : Decimal();
    constexpr std::int64_t kMaxExponent = std::int64_t{1} << 60;
    exponent = std::clamp(exponent, -kMaxExponent, kMaxExponent) + ofLastDigit + 3;
    for (; exponent < 0 && fourDigits > 0; ++exponent) {
        fourDigits /= 10;
    }
    int digits = (fourDigits + 5) / 10;
    if (digits == 0) {
        return text += "0";
    }
    if (digits == 1000) {
        digits = 100;
        ++exponent;
    }
    text += mantissa < 0 ? "-" : "";
    appendHundredths(text, digits * std::array{1, 10, 100}[exponent % 3]);
    const std::int64_t thousands = exponent / 3;
    if (scheme == NumberScheme::Letters || thousands == 0) {
        appendLetters(text, thousands);
    } else if (thousands <= 4) {
        text += std::string_view("KMBT").substr(thousands - 1, 1);
    } else {
        appendLetters(text, thousands - 4 + 26);
    }
    return text;
}

ShortText formatInFull(double value, int decimals, std::string_view grouping, std::string_view decimalMark) {
    if (!(std::abs(value) < 1e21)) {
        return withDecimalMark(formatNumber(value), decimalMark);
    }
    FixedRoom buffer{};
    const double size = decimals == 0 ? std::round(std::abs(value)) : std::abs(value); // A half goes up.
    std::string_view digits = fixedText(size, std::clamp(decimals, 0, kMostDecimals), buffer);
    const std::size_t point = std::min(digits.find('.'), digits.size());
    while (digits.size() > point && (digits.back() == '0' || digits.back() == '.')) {
        digits.remove_suffix(1);
    }
    ShortText text(value < 0 && digits != "0" ? "-" : "");
    for (std::size_t place = 0; place < point; ++place) {
        text += place > 0 && (point - place) % 3 == 0 ? grouping : "";
        text += digits.substr(place, 1);
    }
    return text += withDecimalMark(digits.substr(point), decimalMark).view();
}

ShortText withDecimalMark(const ShortText& number, std::string_view decimalMark) {
    const std::size_t point = number.view().find('.');
    if (decimalMark.empty() || point == std::string_view::npos) {
        return number;
    }
    ShortText text(number.view().substr(0, point));
    text += decimalMark;
    return text += number.view().substr(point + 1);
}

ShortText formatSeconds(double seconds) {
    ShortText text;
    appendWhole(text, static_cast<std::int64_t>(std::ceil(std::clamp(seconds - 1e-6, 0.0, 1e15))));
    return text += "s";
}

} // namespace feelsmith
