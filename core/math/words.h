#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Numbers and words as text, the same in every locale.
namespace feelsmith {

constexpr std::string_view kBlanks = " \t\r\n";

std::string_view trim(std::string_view text);
/// Changes only A to Z.
std::string lowercase(std::string_view text);
/// Splits at each of the `separators`, keeping empty parts.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

/// The finite number that the whole text spells, with a decimal point.
std::optional<double> parseNumber(std::string_view text);
/// The shortest text that reads back as the same number: `0.15`, `100000`, `1e-09`.
std::string numberText(double number);
/// The double that a float's shortest text means, so that 0.15F is written `0.15`.
double widen(float number);

} // namespace feelsmith
