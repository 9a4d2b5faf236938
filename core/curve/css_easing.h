#pragma once

#include "feelsmith/curve/curve.h"

#include <string_view>

namespace feelsmith {

/// The keys, over 0..1, of a CSS easing: a keyword, `cubic-bezier()`, `steps()` or `linear()`, in any letter
/// case and spacing. Nothing where the text is not one, or needs more than `kMaxKeys`.
std::optional<std::vector<Key>> cssEasingKeys(std::string_view text);

} // namespace feelsmith
