#include "feelsmith/document/editing/steps.h"

#include "feelsmith/effects/effects_tuning.h"
#include "feelsmith/math/words.h"
#include "feelsmith/preset/lineage.h"

#include <set>

namespace feelsmith {
namespace {

/// The name in lower case, with each run of digits padded to one width.
std::string sortKey(std::string_view name) {
    constexpr std::size_t kWidth = 20;
    std::string key;
    for (std::size_t at = 0; at < name.size();) {
        const std::size_t digits = std::min(name.find_first_not_of("0123456789", at), name.size()) - at;
        key.append(digits > 0 ? kWidth - std::min(digits, kWidth) : 0, '0');
        key += name.substr(at, std::max<std::size_t>(digits, 1));
        at += std::max<std::size_t>(digits, 1);
    }
    return lowercase(key);
}

double numberAt(const Preset& preset, const std::string& path, double otherwise) {
    const Value* value = preset.find(path);
    return value != nullptr ? std::get<double>(*value) : otherwise;
}

} // namespace

bool isPlayable(std::string_view entry) {
    static const std::vector<std::string> kinds = playableKinds();
    return std::ranges::count(kinds, parentOf(entry)) > 0;
}

bool isCue(std::string_view entry) {
    return parentOf(entry) == "cues";
}

std::string stepAround(std::string_view path) {
    while (!path.empty() && !isCue(parentOf(parentOf(path)))) {
        path = parentOf(path);
    }
    return std::string(path);
}

std::string effectOf(const Preset& preset, std::string_view step) {
    const Value* effect = step.empty() ? nullptr : preset.find(joinPath(step, "effect"));
    return effect != nullptr ? std::get<std::string>(*effect) : std::string();
}

bool naturallyBefore(std::string_view a, std::string_view b) {
    return std::pair(sortKey(a), a) < std::pair(sortKey(b), b);
}

std::vector<std::string> entriesInOrder(const Preset& preset, std::string_view collection) {
    std::vector<std::pair<std::string, std::string_view>> keyed;
    for (const Member& entry : preset.get<Group>(collection).members()) {
        keyed.emplace_back(sortKey(entry.name), entry.name);
    }
    std::ranges::sort(keyed);
    std::vector<std::string> paths;
    paths.reserve(keyed.size());
    for (const auto& [key, name] : keyed) {
        paths.push_back(joinPath(collection, name));
    }
    return paths;
}

std::vector<std::string> stepsInOrder(const Preset& preset, std::string_view cue, const Preset& timing) {
    const bool inTurn = preset.get<std::string>(joinPath(cue, "pick")) == "in_turn";
    std::vector<std::tuple<double, double, std::string, std::string>> keyed;
    for (const Member& member : preset.get<Group>(joinPath(cue, "steps")).members()) {
        const std::string step = joinPath(cue, "steps." + member.name);
        const double delay = numberAt(timing, step + ".delay", preset.get<double>(step + ".delay"));
        keyed.emplace_back(preset.get<double>(step + ".order"), inTurn ? 0 : delay,
                           inTurn ? "" : sortKey(member.name), step);
    }
    std::ranges::sort(keyed);
    std::vector<std::string> steps;
    steps.reserve(keyed.size());
    for (auto& each : keyed) {
        steps.push_back(std::move(std::get<3>(each)));
    }
    return steps;
}

std::vector<std::string> stepsWithin(const Preset& preset, std::string_view cue) {
    std::vector<std::string> steps;
    std::set<std::string> seen;
    const auto open = [&](const std::string& entry) {
        if (isCue(entry) && preset.find(entry) != nullptr && seen.insert(entry).second) {
            for (const Member& step : preset.get<Group>(entry + ".steps").members()) {
                steps.push_back(entry + ".steps." + step.name);
            }
        }
    };
    open(std::string(cue));
    for (std::size_t next = 0; next < steps.size(); ++next) { // NOLINT(modernize-loop-convert): it grows.
        open(effectOf(preset, steps[next]));
    }
    return steps;
}

std::string mainCue(const Preset& preset) {
    constexpr std::size_t kMostCompared = 100;
    const auto cues = preset.get<Group>("cues").members();
    const auto some = cues.first(std::min(cues.size(), kMostCompared));
    const auto fullest = std::ranges::max_element(
        some, {}, [&](const Member& cue) { return stepsWithin(preset, "cues." + cue.name).size(); });
    return fullest != some.end() ? "cues." + fullest->name : "";
}

Added withStep(const Preset& preset, std::string_view cue, std::string_view effect, std::string_view name) {
    const std::string steps = joinPath(cue, "steps");
    const std::string path = joinPath(steps, freeName(preset, steps, name));
    double last = 0;
    for (const Member& step : preset.get<Group>(steps).members()) {
        last = std::max(last, std::get<double>(member(std::get<Group>(step.value), "order")));
    }
    const double order = std::min(last + 1, fieldAt(path + ".order").quantity.limits.max);
    const std::vector<Edit> edits{
        {path, fieldAt(path).initial}, {path + ".effect", std::string(effect)}, {path + ".order", order}};
    return {preset.with(edits), path};
}

Preset withStepOrder(const Preset& preset, const std::vector<std::string>& steps) {
    std::vector<Edit> edits;
    edits.reserve(steps.size());
    for (const std::string& step : steps) {
        edits.push_back({step + ".order", static_cast<double>(edits.size() + 1)});
    }
    return preset.with(edits);
}

Preset withSeparateEffect(const Preset& preset, std::string_view step) {
    const std::string shared = effectOf(preset, step);
    const std::string_view collection = parentOf(shared);
    const std::string own =
        joinPath(collection, nameForEffect(preset, collection, subjectOf(step), nameOf(shared)));
    // A step that is inherited gets an effect that inherits too, so that the family still moves together.
    std::vector<Restatement> like;
    if (!modelsOf(preset, step).empty()) {
        like = {{own, Statement{.kept = true}},
                {joinPath(own, kLike), Statement{.value = std::string(nameOf(shared))}}};
    }
    return preset.with(std::vector<Edit>{{own, preset.at(shared)}, {joinPath(step, "effect"), own}}, like);
}

std::string nameForEffect(const Preset& preset, std::string_view collection, std::string_view cue,
                          std::string_view wanted) {
    const bool plain =
        preset.find(joinPath(collection, wanted)) == nullptr || wanted.starts_with(nameOf(cue));
    return freeName(preset, collection,
                    plain ? std::string(wanted) : std::string(nameOf(cue)) + '_' + std::string(wanted));
}

} // namespace feelsmith
