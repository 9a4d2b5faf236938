#pragma once

#include <optional>
#include <string_view>

namespace feelsmith {

/// The number that someone has typed, with a decimal point or a decimal comma; nothing for other text.
/// Refuses a comma that may just as well group thousands, as in `1,500`.
std::optional<double> parseTypedNumber(std::string_view text);

} // namespace feelsmith
