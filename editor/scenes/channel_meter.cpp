#include "feelsmith/scenes/channel_meter.h"

#include "feelsmith/math/words.h"
#include "feelsmith/scenes/playthrough.h"
#include "feelsmith/scenes/trace.h"

namespace feelsmith {
namespace {

/// An empty plot of a channel, named `WHO.CHANNEL`.
Plot plotOf(std::string_view name) {
    const std::vector<std::string_view> words = split(name, ".");
    const auto has = [&](std::string_view word) { return words[1] == word; };
    if (has("scale") || has("zoom") || has("opacity") || has("visible") || has("time") ||
        (words[0] == "bus" && words[2] == "volume")) {
        return {std::string(name), "×", 1};
    }
    return {std::string(name),
            has("position") ? "u" : (has("rotation") ? "°" : (has("animation") ? "s" : "×"))};
}

} // namespace

void ChannelMeter::sample(const Playthrough& playthrough) {
    constexpr std::size_t kMostPlots = 256;
    playthrough.world().effects.draw(m_frame);
    forEachChannel(playthrough, m_frame, [&](std::string_view name, float value) {
        auto found = m_plots.find(name);
        if (found == m_plots.end() && m_plots.size() < kMostPlots) {
            found = m_plots.emplace(name, plotOf(name)).first;
        }
        if (found != m_plots.end()) {
            found->second.values.resize(m_tick, found->second.rest);
            found->second.values.push_back(value);
        }
    });
    if (m_tick++ == 0) {
        for (const auto& [name, object] : playthrough.script().names(playthrough.cast())) {
            m_activity[name] = {object};
        }
    }
    for (auto& [name, activity] : m_activity) {
        activity.ticks +=
            activity.object && playthrough.world().effects.mechanisms().tracks.isMoving(activity.object.index)
                ? 1
                : 0;
    }
}

void ChannelMeter::finish(Take& take) {
    for (auto& [name, plot] : m_plots) {
        plot.values.resize(m_tick, plot.rest);
        take.measures.push_back({name + ".peak", widen(std::abs(plot.peak() - plot.rest)), plot.unit});
        take.plots.push_back(std::move(plot));
    }
    for (const auto& [name, activity] : m_activity) {
        take.measures.push_back({name + ".time_moving", std::round(1e6 * activity.ticks / take.rate) / 1e6,
                                 "s", activity.ticks == 0});
    }
}

} // namespace feelsmith
