#include "feelsmith/schema/typed_number.h"

#include "feelsmith/math/words.h"
#include "feelsmith/schema/problem.h"

#include <algorithm>

namespace feelsmith {

std::optional<double> parseTypedNumber(std::string_view text) {
    std::string pointed(trim(text));
    std::ranges::replace(pointed, ',', '.');
    const std::optional<double> number = parseNumber(pointed);
    const auto parts = split(trim(text), ",");
    if (number && parts.size() == 2 && parts[1].size() == 3 && parseNumber(parts[0]).value_or(0) != 0) {
        throw Refusal("", quote(text) + " is ambiguous, as the comma may group thousands; write " + pointed +
                              " or " + std::string(parts[0]) + std::string(parts[1]));
    }
    return number;
}

} // namespace feelsmith
