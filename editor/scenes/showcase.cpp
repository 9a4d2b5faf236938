#include "feelsmith/scenes/showcase.h"

#include "feelsmith/preset/tuning.h"
#include "feelsmith/scenes/playthrough.h"

#include <map>
#include <set>

namespace feelsmith {
namespace {

/// Everything that leads to an entry through references.
std::set<std::string> usersOf(const Preset& preset, const std::string& owner) {
    std::multimap<std::string, std::string> users;
    forEachParameter(preset, [&](const std::string& path, const Field& field, const Value& value) {
        if (field.kind == Kind::Reference && !std::get<std::string>(value).empty()) {
            users.emplace(std::get<std::string>(value), subjectOf(path));
        }
    });
    std::set<std::string> found{owner};
    for (std::vector<std::string> open{owner}; !open.empty();) {
        const auto [first, last] = users.equal_range(open.back());
        open.pop_back();
        for (auto user = first; user != last; ++user) {
            if (found.insert(user->second).second) {
                open.push_back(user->second);
            }
        }
    }
    return found;
}

/// How long an entry's effect lasts, within what is worth watching.
double lengthOf(const Tuning& tuning, const std::string& owner) {
    return std::clamp(tuning.as(tuning.directory.find(keyOf(owner))).length(tuning), 0.3, 5.0);
}

/// Someone is waiting, so only the start of a long scene is searched.
std::optional<Showcase> firstMoment(Playthrough playthrough, std::string_view entry, double length) {
    constexpr int kSecondsSearched = 30;
    const Directory& directory = playthrough.world().tuning().directory;
    const int ticks = playthrough.length();
    while (playthrough.tick() + 1 < std::min(ticks, kSecondsSearched * playthrough.rate())) {
        playthrough.step();
        if (std::ranges::any_of(playthrough.world().effects.events(), [&](const Event& event) {
                return !event.dropped() && directory.path(event.entry) == entry;
            })) {
            const double time = static_cast<double>(playthrough.tick()) / playthrough.rate();
            return Showcase{playthrough.setup().scene, std::max(time - 0.25, 0.0),
                            std::min(time + length + 0.25, static_cast<double>(ticks) / playthrough.rate())};
        }
    }
    return {};
}

} // namespace

std::optional<Showcase> showcase(const Preset& preset, const std::shared_ptr<const Tuning>& tuning,
                                 std::string_view path, std::string_view playing) {
    const std::string owner = subjectOf(path);
    const std::set<std::string> users = usersOf(preset, owner);
    const bool isHeros = users.contains("hero") || users.contains("hurtboxes");
    std::vector<SceneInfo> scenes = scenesOf(*tuning);
    std::erase_if(scenes, [&](const SceneInfo& scene) {
        const bool replays = scene.name == playing && captureOf({tuning, scene.name}) != nullptr;
        return !scene.missingRole.empty() || !(replays || users.contains("scenes." + scene.name) ||
                                               (isHeros && tuning->scenes.find(scene.name)->level));
    });
    // The horde comes last: it is slow to run, and hard to see one effect in.
    std::ranges::stable_sort(scenes, {}, [&](const SceneInfo& scene) {
        return scene.name == playing ? 0 : (scene.name == "horde" ? 2 : 1);
    });
    const bool hasMoments = tuning->playable(tuning->directory.find(keyOf(owner))) != nullptr;
    for (const SceneInfo& scene : hasMoments ? scenes : std::vector<SceneInfo>()) {
        if (auto moment = firstMoment(Playthrough({tuning, scene.name}), owner, lengthOf(*tuning, owner))) {
            return moment;
        }
    }
    return scenes.empty() ? std::nullopt : std::optional(Showcase{scenes.front().name});
}

} // namespace feelsmith
