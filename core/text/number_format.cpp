#include "feelsmith/text/number_format.h"

#include <charconv>
#include <cmath>
#include <cstdlib>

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

} // namespace

ShortText formatNumber(double value, NumberScheme scheme) {
    return formatNumber(value, 0, scheme);
}

ShortText formatNumber(double mantissa, std::int64_t exponent, NumberScheme scheme) {
    ShortText text;
    if (!std::isfinite(mantissa)) {
        return text += "?";
    }
    // The shortest decimal form, so that 1,005 rounds up as it reads and not as it is stored.
    std::array<char, 32> buffer{};
    const std::string_view decimal(
        buffer.data(),
        std::to_chars(buffer.data(), &buffer.back(), std::abs(mantissa), std::chars_format::scientific).ptr);
    const std::size_t mark = decimal.find('e');
    constexpr std::int64_t kMaxExponent = std::int64_t{1} << 60;
    exponent =
        std::clamp(exponent, -kMaxExponent, kMaxExponent) + std::strtol(&buffer[mark + 1], nullptr, 10);
    int fourDigits = 0;
    for (const std::size_t place : {0, 2, 3, 4}) {
        fourDigits = fourDigits * 10 + (place < mark ? decimal[place] - '0' : 0);
    }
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
    std::array<char, 40> buffer{};
    const double size = decimals == 0 ? std::round(std::abs(value)) : std::abs(value); // A half goes up.
    std::string_view digits(
        buffer.data(),
        std::to_chars(buffer.data(), &buffer.back(), size, std::chars_format::fixed, decimals).ptr);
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
