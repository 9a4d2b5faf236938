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

    Colour operator()(float fraction) const {
        auto after = stops.begin();
        while (after != stops.end() && !(fraction < after->at)) {
            ++after;
        }
        if (after == stops.begin() || after == stops.end()) {
            return (after == stops.begin() ? stops.front() : stops.back()).colour;
        }
        const Stop& before = after[-1];
        const float along = (fraction - before.at) / (after->at - before.at);
        Colour colour = washed(before.colour, {after->colour.r, after->colour.g, after->colour.b, along});
        colour.a = mix(before.colour.a, after->colour.a, along);
        return colour;
    }
};

/// Reads CSS's form, such as `#ffffff, #ff8800 30%, #ff000000`. A stop with no place lies evenly between its
/// neighbours. One colour alone is a gradient too.
std::optional<Gradient> parseGradient(std::string_view text);
/// Places are rounded to whole percents.
std::string gradientText(const Gradient& gradient);

} // namespace feelsmith
