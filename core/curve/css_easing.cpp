#include "feelsmith/curve/css_easing.h"

#include "feelsmith/math/words.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace feelsmith {
namespace {

using Keys = std::optional<std::vector<Key>>;
using Arguments = std::vector<std::string_view>;

constexpr double kMaxMagnitude = 1e6;

std::optional<double> cssNumber(std::string_view text) {
    const auto number = parseNumber(text);
    return number && std::abs(*number) <= kMaxMagnitude ? number : std::nullopt;
}

Keys cubicBezier(const Arguments& arguments) {
    std::array<double, 4> numbers{};
    if (arguments.size() != numbers.size()) {
        return {};
    }
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const auto number = cssNumber(arguments[i]);
        if (!number || (i % 2 == 0 && (*number < 0 || *number > 1))) {
            return {};
        }
        numbers[i] = *number;
    }
    // A vertical handle gets a tiny weight, because an infinite slope would mean a step.
    const double outWeight = std::max(numbers[0], 1e-9);
    const double inWeight = std::max(1 - numbers[2], 1e-9);
    return {{{.t = 0, .v = 0, .out = numbers[1] / outWeight, .outWeight = outWeight},
             {.t = 1, .v = 1, .in = (1 - numbers[3]) / inWeight, .inWeight = inWeight}}};
}

Keys steps(const Arguments& arguments) {
    const double count = cssNumber(arguments[0]).value_or(0);
    const std::string_view jump = arguments.size() > 1 ? arguments[1] : "end";
    const bool atStart = jump == "start" || jump == "jump-start" || jump == "jump-both";
    const bool atEnd = jump == "end" || jump == "jump-end" || jump == "jump-both";
    const double jumps = count - 1 + (atStart ? 1 : 0) + (atEnd ? 1 : 0);
    if (arguments.size() > 2 || count != std::floor(count) || count < 1 || count >= kMaxKeys || jumps < 1 ||
        (!atStart && !atEnd && jump != "jump-none")) {
        return {};
    }
    std::vector<Key> keys;
    for (int i = 0; i <= count; ++i) {
        keys.push_back({.t = i / count, .v = std::min((i + (atStart ? 1 : 0)) / jumps, 1.0), .out = kStep});
    }
    return keys;
}

/// The stops of `linear()` as keys; a stop with no position has a NaN time.
Keys linearStops(const Arguments& arguments) {
    std::vector<Key> stops;
    for (const std::string_view argument : arguments) {
        std::vector<double> values;
        std::vector<double> times;
        for (std::string_view word : split(argument, kBlanks)) {
            if (word.empty()) {
                continue;
            }
            const bool isTime = word.ends_with('%');
            const auto number = cssNumber(word.substr(0, word.size() - (isTime ? 1 : 0)));
            if (!number) {
                return {};
            }
            (isTime ? times : values).push_back(isTime ? *number / 100 : *number);
        }
        if (values.size() != 1 || times.size() > 2) {
            return {};
        }
        times.resize(std::max<std::size_t>(times.size(), 1), NAN);
        for (const double time : times) {
            stops.push_back({.t = time, .v = values[0], .mode = TangentMode::Linear});
        }
    }
    return stops.size() >= 2 && stops.size() <= kMaxKeys - 2 ? Keys(stops) : Keys();
}

void spreadMissingTimes(std::vector<Key>& stops) {
    stops.front().t = std::isnan(stops.front().t) ? 0 : stops.front().t;
    stops.back().t = std::isnan(stops.back().t) ? 1 : stops.back().t;
    std::size_t placed = 0;
    for (std::size_t i = 1; i < stops.size(); ++i) {
        if (std::isnan(stops[i].t)) {
            continue;
        }
        stops[i].t = std::max(stops[i].t, stops[placed].t);
        const double gap = (stops[i].t - stops[placed].t) / static_cast<double>(i - placed);
        for (std::size_t between = placed + 1; between < i; ++between) {
            stops[between].t = stops[placed].t + gap * static_cast<double>(between - placed);
        }
        placed = i;
    }
}

double chordSlope(const Key& from, const Key& to) {
    return to.t - from.t > 1e-9 ? (to.v - from.v) / (to.t - from.t) : 0;
}

/// CSS continues the first and last segments beyond the stops.
Key stopAt(const std::vector<Key>& stops, double time) {
    const auto to =
        std::clamp(std::ranges::upper_bound(stops, time, {}, &Key::t), stops.begin() + 1, stops.end() - 1);
    const Key& anchor = time < to->t && to[-1].t < to->t ? to[-1] : *to;
    return {.t = time, .v = anchor.v + chordSlope(to[-1], *to) * (time - anchor.t), .mode = to->mode};
}

Keys linear(const Arguments& arguments) {
    Keys stops = linearStops(arguments);
    if (!stops) {
        return {};
    }
    spreadMissingTimes(*stops);
    std::vector<Key> keys{stopAt(*stops, 0)};
    std::ranges::copy_if(*stops, std::back_inserter(keys), [](const Key& k) { return k.t > 0 && k.t <= 1; });
    if (keys.back().t < 1) {
        keys.push_back(stopAt(*stops, 1));
    }
    for (std::size_t i = 1; i < keys.size(); ++i) {
        keys[i - 1].out = keys[i].in = chordSlope(keys[i - 1], keys[i]);
    }
    return keys;
}

constexpr auto kKeywords = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"linear", "linear(0, 1)"},
    {"ease", "cubic-bezier(0.25, 0.1, 0.25, 1)"},
    {"ease-in", "cubic-bezier(0.42, 0, 1, 1)"},
    {"ease-out", "cubic-bezier(0, 0, 0.58, 1)"},
    {"ease-in-out", "cubic-bezier(0.42, 0, 0.58, 1)"},
    {"step-start", "steps(1, start)"},
    {"step-end", "steps(1, end)"},
});

} // namespace

Keys cssEasingKeys(std::string_view text) {
    const std::string lower = lowercase(trim(text));
    std::string_view call = lower;
    for (const auto& [keyword, meaning] : kKeywords) {
        call = call == keyword ? meaning : call;
    }
    const std::size_t open = call.find('(');
    if (open == std::string_view::npos || !call.ends_with(')')) {
        return {};
    }
    const std::string_view name = trim(call.substr(0, open));
    Arguments arguments = split(call.substr(open + 1, call.size() - open - 2), ",");
    std::ranges::transform(arguments, arguments.begin(), trim);
    if (name == "cubic-bezier") {
        return cubicBezier(arguments);
    }
    if (name == "steps") {
        return steps(arguments);
    }
    return name == "linear" ? linear(arguments) : Keys();
}

} // namespace feelsmith
