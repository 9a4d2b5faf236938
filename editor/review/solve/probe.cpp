#include "feelsmith/review/solve/probe.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace feelsmith::solving {
namespace {

using Batch = std::span<const int>;

double dot(const std::vector<double>& a, const std::vector<double>& b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

void addTo(std::vector<double>& sum, const std::vector<double>& part, double times) {
    std::ranges::transform(sum, part, sum.begin(), [times](double a, double b) { return a + times * b; });
}

/// Whether they differ by more than rounding does.
bool differ(double a, double b) {
    return std::isfinite(a) && std::isfinite(b) ? std::abs(a - b) > 1e-5 * std::abs(a)
                                                : std::isfinite(a) != std::isfinite(b);
}

/// Each turns by another amount, so that two are unlikely to cancel.
Point nudged(const Trials& trials, Point point, Batch batch, double turn) {
    double share = 0;
    for (const int dial : batch) {
        point = trials.turned(std::move(point), dial, turn * (1 + share / 2));
        share = std::fmod(share + 0.618, 1);
    }
    return point;
}

/// Runs of dials that lie in the same collection or entry, as `groupOf` says.
template <class GroupOf>
std::vector<Batch> runsOf(const Trials& trials, Batch batch, GroupOf groupOf) {
    std::vector<Batch> runs;
    for (auto first = batch.begin(); first != batch.end(); first += std::ssize(runs.back())) {
        const auto group = groupOf(trials.dial(*first).knob.path);
        runs.emplace_back(first, std::find_if(first, batch.end(), [&](int dial) {
                              return groupOf(trials.dial(dial).knob.path) != group;
                          }));
    }
    return runs;
}

std::vector<Batch> partsOf(const Trials& trials, Batch batch) {
    constexpr std::size_t kParts = 4;
    std::vector<Batch> units = runsOf(trials, batch, [](const std::string& path) { return parentOf(path); });
    if (units.size() == 1) {
        units = runsOf(trials, batch, [](const std::string& path) { return &path; });
    }
    std::vector<Batch> parts;
    const std::size_t size = (units.size() + kParts - 1) / kParts;
    for (std::size_t first = 0; first < units.size(); first += size) {
        parts.emplace_back(units[first].begin(), units[std::min(first + size, units.size()) - 1].end());
    }
    return parts;
}

double shareOfOthersMoved(const Trial& from, const Trial& to) {
    const auto moved = std::ranges::count_if(from.all, [&](const Measure& measure) {
        const auto other = std::ranges::lower_bound(to.all, measure.name, {}, &Measure::name);
        return other == to.all.end() || other->name != measure.name || differ(measure.value, other->value);
    });
    return std::min(static_cast<double>(moved) / 8, 1.0);
}

/// `sides` are the trials with a dial, or the first of a batch, turned down and up.
Response responseOf(const Trials& trials, const Trial& from, int dial, std::array<const Trial*, 2> sides,
                    double turn) {
    Response response{dial};
    double spread = 0;
    for (const int side : {0, 1}) {
        const Trial& to = *sides[side];
        const double turned = std::abs(trials.turnOf(to.point, dial) - trials.turnOf(from.point, dial));
        for (std::size_t want = 0; want < from.values.size(); ++want) {
            const double rise = trials.level(want, to.values[want]) - trials.level(want, from.values[want]);
            const bool moves = to.valid && differ(from.values[want], to.values[want]);
            response.slopes[side].push_back(moves ? rise / std::max(turned, turn) : 0);
        }
        spread = std::max(spread, to.valid ? shareOfOthersMoved(from, to) : 0);
    }
    const bool byChance = dot(response.slopes[0], response.slopes[1]) > 0;
    response.merit = (1 - spread / 2) * (byChance ? 0.4 : 1);
    return response;
}

/// Where nearly everything moves a measure a little, only the batches that move it most are taken apart.
void keepPromising(std::vector<std::pair<double, Batch>>& batches) {
    constexpr std::size_t kMostBatches = 6;
    std::ranges::stable_sort(batches, std::greater<>(), &std::pair<double, Batch>::first);
    batches.resize(std::min(batches.size(), kMostBatches));
}

} // namespace

double Response::strength() const {
    // What never happens is far from everything, which would put one dial far ahead of the rest.
    static constexpr double kSteepest = 3;
    const auto steepness = [](const std::vector<double>& slope) {
        return std::min(std::sqrt(dot(slope, slope)), kSteepest);
    };
    return merit * (steepness(slopes[0]) + steepness(slopes[1]));
}

/// Most dials do nothing to any one measure, so whole collections are tried at once, and only those that
/// matter are taken apart.
std::vector<Response> probe(Trials& trials, const Trial& from, const Dials& dials, double turn) {
    // Where something never happens, one dial that would make it happen is easily hidden by another.
    const bool blind =
        turn > kNudge && !std::ranges::all_of(from.values, [](double value) { return std::isfinite(value); });
    const auto isUnclear = [&](const Trial* to) { return !to->valid || (blind && to->hash != from.hash); };
    std::vector<Response> responses;
    std::vector<Batch> open =
        runsOf(trials, dials, [](const std::string& path) { return path.substr(0, path.find('.')); });
    while (!open.empty()) {
        std::vector<Point> points;
        for (const Batch batch : open) {
            points.push_back(nudged(trials, from.point, batch, -turn));
            points.push_back(nudged(trials, from.point, batch, turn));
        }
        trials.prepare(points);
        std::vector<std::pair<double, Batch>> moving;
        std::vector<Batch> unclear;
        for (std::size_t index = 0; const Batch batch : open) {
            const std::array sides{&trials.at(points[index]), &trials.at(points[index + 1])};
            index += 2;
            Response response = responseOf(trials, from, batch.front(), sides, turn);
            if (batch.size() == 1 && response.strength() > 0) {
                response.merit *= trials.dial(response.dial).isDefault ? 0.8 : 1;
                // A step's strength does what its effect's own amount does, and is the less plain of the two.
                response.merit *= isWithin(trials.dial(response.dial).knob.path, "cues") ? 0.75 : 1;
                responses.push_back(std::move(response));
            } else if (batch.size() > 1 && std::ranges::any_of(sides, isUnclear)) {
                unclear.push_back(batch);
            } else if (batch.size() > 1 && response.strength() > 0) {
                moving.emplace_back(response.strength(), batch);
            }
        }
        keepPromising(moving);
        std::ranges::transform(moving, std::back_inserter(unclear), &std::pair<double, Batch>::second);
        open.clear();
        for (const Batch batch : unclear) {
            std::ranges::copy(partsOf(trials, batch), std::back_inserter(open));
        }
    }
    std::ranges::stable_sort(responses, std::greater<>(), &Response::strength);
    return responses;
}

/// Matching pursuit: take the dial whose slope closes most of the gaps for the least turning, take its
/// direction out of the gaps and of the other slopes, and go on.
std::vector<Lean> bestLeans(const Trial& from, std::vector<Response> responses) {
    std::vector<Lean> leans;
    std::vector<double> gaps = from.gaps;
    while (leans.size() < gaps.size() && dot(gaps, gaps) > 1e-6) {
        double bestScore = 0;
        Lean best;
        std::vector<double> direction;
        for (const Response& response : responses) {
            for (const int side : {0, 1}) {
                const std::vector<double>& slope = response.slopes[side];
                const double size = dot(slope, slope);
                const double closing = size > 1e-6 ? -dot(gaps, slope) / std::sqrt(size) : 0;
                const double score = closing * response.strength() * std::sqrt(std::min(size, 4.0));
                if (score > bestScore) {
                    bestScore = score;
                    best = {response.dial, side == 0 ? -1.0 : 1.0};
                    direction = slope;
                }
            }
        }
        if (bestScore == 0) {
            break;
        }
        leans.push_back(best);
        std::erase_if(responses, [&](const Response& response) { return response.dial == best.dial; });
        const auto flatten = [&](std::vector<double>& vector) {
            addTo(vector, direction, -dot(vector, direction) / dot(direction, direction));
        };
        flatten(gaps);
        for (Response& response : responses) {
            std::ranges::for_each(response.slopes, flatten);
        }
    }
    return leans;
}

std::vector<Lean> jointLeans(Trials& trials, const Trial& from, std::span<const Response> responses) {
    std::vector<Lean> leans;
    for (const Response& response : responses) {
        for (const int side : {0, 1}) {
            if (dot(from.gaps, response.slopes[side]) > 0 && dot(from.gaps, response.slopes[1 - side]) == 0) {
                leans.push_back({response.dial, side == 0 ? 1.0 : -1.0});
            }
        }
    }
    const auto helps = [&](std::span<const Lean> some) {
        return trials.at(leaned(trials, from.point, some, kNudge)).isNearerThan(from);
    };
    if (!helps(leans)) {
        return {};
    }
    for (std::size_t index = leans.size(); index-- > 0;) { // The weakest go first.
        std::vector<Lean> fewer = leans;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(index));
        leans = helps(fewer) ? fewer : leans;
    }
    return leans;
}

Point leaned(const Trials& trials, Point point, std::span<const Lean> leans, double turn) {
    for (const Lean& lean : leans) {
        point = trials.turned(std::move(point), lean.dial, lean.way * turn);
    }
    return point;
}

} // namespace feelsmith::solving
