#include "feelsmith/schema/gradient.h"

#include "feelsmith/math/words.h"
#include "feelsmith/schema/value.h"

#include <algorithm>

namespace feelsmith {
namespace {

/// Its place is −1 where the text gives none.
std::optional<Gradient::Stop> parseStop(std::string_view text) {
    text = trim(text);
    const std::size_t gap = std::min(text.find_first_of(kBlanks), text.size());
    const std::string_view place = trim(text.substr(gap));
    const auto colour = parseColour(text.substr(0, gap));
    const auto percent =
        place.ends_with('%') ? parseNumber(trim(place.substr(0, place.size() - 1))) : std::nullopt;
    const bool placed = percent && *percent >= 0 && *percent <= 100;
    if (!colour || (!place.empty() && !placed)) {
        return {};
    }
    return Gradient::Stop{percent ? static_cast<float>(*percent / 100) : -1, *colour};
}

} // namespace

std::optional<Gradient> parseGradient(std::string_view text) {
    std::vector<Gradient::Stop> stops;
    for (const std::string_view part : split(text, ",")) {
        const auto stop = parseStop(part);
        if (!stop || stops.size() == Gradient::kMostStops) {
            return {};
        }
        stops.push_back(*stop);
    }
    stops.front().at = std::max(stops.front().at, 0.0F);
    stops.back().at = stops.back().at < 0 ? 1 : stops.back().at;
    for (auto stop = stops.begin() + 1; stop != stops.end(); ++stop) {
        const auto placed =
            std::find_if(stop, stops.end(), [](const Gradient::Stop& each) { return each.at >= 0; });
        stop->at = placed == stop ? stop->at
                                  : mix(stop[-1].at, placed->at, 1 / static_cast<float>(placed - stop + 1));
    }
    return std::ranges::is_sorted(stops, {}, &Gradient::Stop::at) ? std::optional(Gradient{stops})
                                                                  : std::nullopt;
}

std::string gradientText(const Gradient& gradient) {
    std::string text;
    for (const auto& [at, colour] : gradient.stops) {
        text += text.empty() ? "#" : ", #";
        const std::array parts{colour.r, colour.g, colour.b, colour.a};
        for (const float part : std::span(parts).first(colour.a < 1 ? 4 : 3)) {
            const auto byte = static_cast<unsigned>(std::lround(part * 255));
            text += {"0123456789abcdef"[byte / 16], "0123456789abcdef"[byte % 16]};
        }
        text += gradient.stops.size() > 1 ? ' ' + numberText(std::round(at * 100)) + '%' : "";
    }
    return text;
}

} // namespace feelsmith
