#include "feelsmith/scenes/capture/tally.h"

#include "feelsmith/effects/effects.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/scenes/capture/capture.h"

namespace feelsmith {

std::vector<CueTally> tallyCues(const Take& take) {
    const Tuning& tuning = *take.setup.tuning;
    std::vector<CueTally> tallies;
    for (const Cue& cue : tuning.cues) {
        tallies.push_back({cue.self});
    }
    std::vector<std::vector<int>> starts(tallies.size());
    std::vector<CueTally*> lastPlayer(tuning.directory.paths.size());
    for (const Event& event : take.events) {
        const Cue* cue = event.kind == EventKind::Cue ? tuning.cues.find(event.entry) : nullptr;
        const std::size_t index = cue != nullptr ? cue->self.id - tallies.front().cue.id : 0;
        const Reason reason = event.kind == EventKind::Evicted ? Reason::PoolFull : event.reason;
        if (cue != nullptr && reason == Reason::None) {
            starts[index].push_back(event.tick);
            for (const CueStep& step : cue->steps) {
                if (step.effect) {
                    lastPlayer[step.effect.id] = &tallies[index];
                }
            }
        }
        CueTally* owner =
            cue != nullptr ? &tallies[index] : (event.entry ? lastPlayer[event.entry.id] : nullptr);
        if (owner != nullptr && reason != Reason::None) {
            owner->firstDropTick = owner->dropped++ == 0 ? event.tick : owner->firstDropTick;
            ++owner->drops[{event.entry.id, reason}];
        }
    }
    for (std::size_t index = 0; index < tallies.size(); ++index) {
        CueTally& tally = tallies[index];
        const std::vector<int>& ticks = starts[index];
        tally.plays = static_cast<int>(ticks.size());
        for (int first = 0, last = 0; last < tally.plays; ++last) {
            while (ticks[last] - ticks[first] >= take.rate) {
                ++first;
            }
            if (last - first + 1 > tally.peakRate) {
                tally.peakRate = last - first + 1;
                tally.peakTick = ticks[first];
            }
        }
    }
    return tallies;
}

std::pair<int, int> pooledIn(const Effects& effects) {
    const Mechanisms& state = effects.mechanisms();
    // Pickups have a pool of their own, of the same size.
    return {state.labels.items().size(),
            std::max(state.particles.items().size(), state.pickups.items().size())};
}

std::vector<std::pair<std::string, int>> lackingCues(const Tuning& tuning, const Capture& capture) {
    std::vector<std::pair<std::string, int>> lacking;
    for (const auto& [key, count] : capture.asked) {
        if (tuning.playable(tuning.directory.find(key)) == nullptr) {
            lacking.emplace_back(capture.nameOf(key), count);
        }
    }
    std::ranges::sort(lacking);
    return lacking;
}

} // namespace feelsmith
