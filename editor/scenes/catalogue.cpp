#include "feelsmith/scenes/catalogue.h"

#include "feelsmith/preset/preset.h"

namespace feelsmith {
namespace {

const char* firstEmpty(std::initializer_list<std::pair<const char*, Ref>> roles) {
    const auto* found = std::ranges::find_if(roles, [](const auto& role) { return !role.second; });
    return found != roles.end() ? found->first : nullptr;
}

const char* rangeRoles(const Cast& cast) {
    return firstEmpty({{"gun", cast.gun}, {"target", cast.target}});
}
const char* bossRoles(const Cast& cast) {
    return firstEmpty({{"gun", cast.gun}, {"boss", cast.target}});
}
const char* levelRoles(const Cast& cast) {
    return firstEmpty({{"level", cast.level}});
}
const char* hudRoles(const Cast& cast) {
    return firstEmpty({{"press", cast.press}});
}
const char* noRoles(const Cast& /*cast*/) {
    return nullptr;
}

const char* arsenalRoles(const Cast& cast) {
    const bool anyGun = std::ranges::any_of(cast.guns, [](Ref gun) { return static_cast<bool>(gun); });
    return anyGun ? firstEmpty({{"monster", cast.target}}) : "single";
}

const char* hordeRoles(const Cast& cast) {
    return firstEmpty(
        {{"first_gun", cast.guns[0]}, {"squasher", cast.target}, {"stretcher", cast.secondTarget}});
}

constexpr auto kBuiltIn = std::to_array<SceneKind>({
    {"range", openRange, rangeRoles},
    {"arsenal", openArsenal, arsenalRoles},
    {"boss", openBoss, bossRoles},
    {"horde", openHorde, hordeRoles},
    {"hud", openHud, hudRoles},
    {"jump", openJump, levelRoles},
    {"charger", openCharger, levelRoles},
    {"cannon", openCannon, levelRoles},
    {"flyer", openFlyer, levelRoles},
    {"playground", openPlayground, levelRoles},
});
constexpr SceneKind kOwn{"", openOwn, noRoles};

bool lacksItsCapture(const Cast& cast) {
    return !cast.capture.file.empty() && !cast.capture.content;
}

std::string missingRoleOf(const Tuning& tuning, const SceneKind& kind) {
    const Cast* cast = tuning.scenes.find(kind.name);
    const char* role = kind.missingRole(cast != nullptr ? *cast : Cast());
    return role != nullptr ? "scenes." + joinPath(kind.name, role) : "";
}

/// Parts a collection from its copies, so that its entries can be changed.
template <class T>
std::span<T> madeOwn(Entries<T>& entries) {
    const Entries<T> shared = entries;
    const std::span own(entries.reset(shared.size()), shared.size());
    std::ranges::copy(shared, own.begin());
    return own;
}

} // namespace

const Capture* captureOf(const Setup& setup) {
    const Cast* cast = setup.audition ? nullptr : setup.tuning->scenes.find(setup.scene);
    return cast != nullptr ? cast->capture.content.get() : nullptr;
}

const SceneKind& sceneKind(std::string_view name) {
    const auto* found = std::ranges::find(kBuiltIn, name, &SceneKind::name);
    return found != kBuiltIn.end() ? *found : kOwn;
}

std::vector<SceneInfo> scenesOf(const Tuning& tuning) {
    std::vector<SceneInfo> scenes;
    scenes.reserve(kBuiltIn.size());
    for (const SceneKind& kind : kBuiltIn) {
        scenes.push_back({std::string(kind.name), fieldAt(joinPath("scenes", kind.name)).help,
                          missingRoleOf(tuning, kind)});
    }
    for (const Cast& cast : tuning.scenes) {
        if (&sceneKind(cast.name) == &kOwn) {
            scenes.push_back(
                {cast.name, cast.capture.file.empty() ? "A scene of your own." : "Real play from your game.",
                 lacksItsCapture(cast) ? "scenes." + cast.name + ".capture" : "", false});
        }
    }
    return scenes;
}

const Cast& castOf(const Tuning& tuning, const std::string& scene) {
    const SceneKind& kind = sceneKind(scene);
    if (const std::string role = missingRoleOf(tuning, kind); !role.empty()) {
        throw Refusal(role, "the scene " + quote(scene) +
                                " needs this role, and the preset does not cast it; set it to \"" +
                                fieldAt(role).options.front() + ".NAME\"");
    }
    const Cast* cast = tuning.scenes.find(scene);
    if (cast == nullptr) {
        std::vector<std::string> names;
        for (const SceneInfo& info : scenesOf(tuning)) {
            names.push_back(info.name);
        }
        throw Refusal("", "there is no scene " + quote(scene) + "; " + suggestion(scene, names));
    }
    if (lacksItsCapture(*cast)) {
        throw Refusal("scenes." + scene + ".capture", quote(cast->capture.file) + " is missing or broken");
    }
    return *cast;
}

std::shared_ptr<const Tuning> withSolo(const Tuning& tuning, const std::vector<std::string>& steps) {
    auto solo = std::make_shared<Tuning>(tuning);
    const auto isSolo = [&](const CueStep& step) {
        return std::ranges::count(steps, tuning.directory.path(step.self)) > 0;
    };
    for (Cue& cue : madeOwn(solo->cues)) {
        if (std::ranges::any_of(cue.steps, isSolo)) {
            for (CueStep& step : madeOwn(cue.steps)) {
                step.mute = !isSolo(step);
            }
        }
    }
    for (const Cue& cue : solo->cues) {
        solo->directory.entries[cue.self.id] = &cue;
        for (const CueStep& step : cue.steps) {
            solo->directory.entries[step.self.id] = &step;
        }
    }
    return solo;
}

} // namespace feelsmith
