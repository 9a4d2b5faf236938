#pragma once

#include "feelsmith/math/vec.h"

#include <optional>
#include <string>
#include <vector>

namespace feelsmith {

/// Colours along 0..1, mixed in sRGB.
struct Gradient {
    static constexpr std::size_t kMostStops = 16;

    struct Stop {
        float at = 0;
        Colour colour;
    };

    std::vector<Stop> stops{{}}; ///< In order, and never empty.

    Colour operator()(float fraction) const;
};

/// Reads CSS's form, such as `#ffffff, #ff8800 30%, #ff000000`. A stop with no place lies evenly between its
/// neighbours. One colour alone is a gradient too.
std::optional<Gradient> parseGradient(std::string_view text);
/// Places are rounded to whole percents.
std::string gradientText(const Gradient& gradient);

} // namespace feelsmith
