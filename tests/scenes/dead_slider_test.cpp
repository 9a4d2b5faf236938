#include "feelsmith/scenes/picture/draw.h"
#include "other_values.h"
#include "support/mechanisms.h"

#include <QtTest>

#include <set>

using namespace feelsmith;

namespace {

/// A preset, and what each of its scenes shows and reports on each tick.
struct Setting {
    Preset preset;
    std::map<std::string, std::vector<std::size_t>> outputs;
};

/// Restless play, so that late and early presses of jump both occur.
std::shared_ptr<const Recording> restlessRecording() {
    Recording recording{"playground", 0, {{0, Button::Right}}};
    for (int press = 0; press < 8; ++press) {
        recording.inputs.push_back({0.9 + 0.72 * press + (press > 1 ? 0.6 : 0), Button::Jump});
        recording.inputs.push_back({recording.inputs.back().time, Button::Jump, Action::Release});
    }
    return std::make_shared<const Recording>(recording);
}

std::shared_ptr<const Recording> clickOnA(const std::string& scene) {
    return std::make_shared<const Recording>(
        Recording{scene,
                  0,
                  {{.time = 0.9, .action = Action::Move, .standIn = "a"},
                   {.time = 1, .standIn = "a"},
                   {.time = 1.2, .action = Action::Release, .standIn = "a"}}});
}

/// Stops early, and returns false, at the first tick that differs from `expected`.
bool play(const std::shared_ptr<const Tuning>& tuning, const std::string& scene,
          std::vector<std::size_t>& expected) {
    const bool recording = expected.empty();
    const bool byHand = scene == "playground" && tuning->levels.find("drop") != nullptr;
    const bool clicked = scene == "mine" || scene == "all";
    Playthrough playthrough(
        {.tuning = tuning,
         .scene = scene,
         .targets = scene == "horde" ? std::optional(60) : std::nullopt,
         .recording = byHand ? restlessRecording() : (clicked ? clickOnA(scene) : nullptr)});
    const PaintOptions options{
        .sheet = [](const Look& look) { return std::make_shared<const SheetFacts>(anySheetFor(look)); }};
    Picture picture;
    for (std::size_t tick = 0; std::cmp_less(tick, playthrough.length()); ++tick) {
        playthrough.step();
        if (tick % 4 == 0) {
            draw(playthrough, options, picture);
        }
        Hasher hash;
        playthrough.world().effects.hashTick(hash);
        hash(picture.lens.focus, picture.lens.height, picture.lens.axes.up);
        for (const Batch& batch : picture.batches) {
            const std::string_view rows(reinterpret_cast<const char*>(batch.instances.data()),
                                        batch.instances.size() * sizeof(Instance));
            hash(std::hash<std::string_view>()(rows), batch.mesh, batch.texture.file, batch.texture.nearest,
                 batch.rank);
        }
        for (const Event& event : playthrough.world().effects.events()) {
            hash(event.clip);
        }
        if (recording) {
            expected.push_back(hash.value());
        } else if (tick >= expected.size() || expected[tick] != hash.value()) {
            return false;
        }
    }
    return std::cmp_equal(expected.size(), playthrough.length());
}

/// Null where the value is refused, as is a cue that would play itself.
std::shared_ptr<const Tuning> tuningWith(const Preset& preset, const std::string& path, const Value& value) {
    try {
        return tuningOf(preset.with(path, value));
    } catch (const Refusal&) {
        return nullptr;
    }
}

bool changesSomething(Setting& setting, const std::string& path, const Field& field, const Value& value) {
    for (const Value& other : otherValues(setting.preset, field, value)) {
        const auto tuning = other == value ? nullptr : tuningWith(setting.preset, path, other);
        for (const SceneInfo& scene : tuning ? scenesOf(*tuning) : std::vector<SceneInfo>()) {
            const auto output = setting.outputs.find(scene.name);
            // A scene's cast can change only that scene.
            const bool mayChange =
                !path.starts_with("scenes.") || path.starts_with("scenes." + scene.name + '.');
            if (output != setting.outputs.end() && scene.missingRole.empty() && mayChange &&
                !play(tuning, scene.name, output->second)) {
                return true;
            }
        }
    }
    return false;
}

void collect(const Field& field, const std::string& path, std::map<const Field*, std::string>& parameters) {
    // These choose among the pixels of a real picture, which the tests of sprite sheets give them.
    const bool cutsASheet =
        std::set<std::string>{"margin", "spacing", "animation", "own_pivot"}.contains(field.key) &&
        field.needs.size() == 1 &&
        (field.needs.front().key == "file" || field.needs.front().key == "picture");
    // A capture is a whole scene, which has tests of its own.
    if (!field.isGroup() && !cutsASheet && field.asset != AssetKind::Capture) {
        parameters.emplace(&field, path);
    }
    for (const Field& child : field.fields) {
        collect(child, joinPath(path, child.key.empty() ? "NAME" : child.key), parameters);
    }
}

/// The shipped presets, and three that set the stage for what those leave off, such as sprite sheets.
std::vector<Preset> presets() {
    const std::string sheet = R"({"file": "sheet.png", "cell": [48, 48]})";
    return {
        mechanismsPreset(),
        shippedPreset("sword"),
        shippedPreset("coin"),
        shippedPreset("menu"),
        shippedPreset("low-health"),
        shippedPreset("shooter"),
        shippedPreset("platformer"),
        shippedPreset("heavy"),
        shippedPreset("arcade"),
        shippedPreset("platformer-hard"),
        shippedPreset(
            "shooter",
            {"guns.single.look=" + sheet, "targets.slime.look=" + sheet, "guns.single.fire_rate=12",
             "guns.laser.speed=1", "guns.laser.lifetime=9", "combat.range=5", "combat.slowest_speed=0.9",
             "guns.single.speed=30", "scenes.range.distance=7", "guns.single.crit_chance=0.5",
             "moves.panel.relative=false", "cues.refused.steps.nudge.effect=moves.panel",
             "cues.squash.steps.move={\"effect\": \"moves.panel\"}", "levels.other={}",
             "presses.other={\"scale\": 0.5}", R"(curves.c={"ease": "linear"})",
             "curves.d={\"ease\": \"in_quad\"}",
             R"(scenes.mine={"stand_ins": {"a": {"click_cue": "cues.hit", "schedule": {"b": {"cue": "cues.hit"}}, "drives": {"d": {"curve": "curves.c"}}}, "b": {"look": )" +
                 sheet + "}}}"}),
        shippedPreset("platformer",
                      {"hero.jump_cut=0.5", "hero.apex_gravity=0.5", "hero.air_jumps=1", "hero.look_ahead=2",
                       "hero.run_cue=cues.land", "hero.max_fall_speed=9",
                       "levels.wall.enemies.charger.position=[49.5, 2]",
                       R"(levels.flat.platforms.eave={"corner": [-4, 3], "size": [3.8, 1], "solid": true})"}),
        shippedPreset(
            "platformer",
            {"hero.look=" + sheet, "enemies.charger.look=" + sheet, "enemies.cannon.cooldown=0.1",
             "enemies.cannon.muzzle=[-1, 4]", "enemies.cannon.balls.pool=1",
             "enemies.cannon.balls.pool_limit=5", "scenes.playground.level=levels.drop",
             R"(levels.drop={"platforms": {"top": {"corner": [-1, 0], "size": [7, 1]}, "low": {"corner": [0, -4], "size": [90, 1]},
                    "perch": {"corner": [0, 5], "size": [1.9, 1]}, "shelf": {"corner": [4, 5], "size": [9, 1]}, "kerb": {"corner": [4, 5.4], "size": [1, 0.4], "solid": true}},
                    "enemies": {"a": {"enemy": "enemies.walker", "position": [1, 5]}, "b": {"enemy": "enemies.walker", "position": [8, 5]}}})"})};
}

} // namespace

class DeadSliderTest : public QObject {
    Q_OBJECT

private slots:
    void everyDeclaredParameterChangesSomeScene() {
        std::map<const Field*, std::string> unproven;
        for (const Field& field : presetSchema().fields) {
            // The first two are for games to read, and the others for `check`.
            if (!std::set<std::string>{"custom", "curves", "budgets", "waivers"}.contains(field.key)) {
                collect(field, field.key, unproven);
            }
        }
        QVERIFY(unproven.size() > 350);
        for (const Preset& preset : presets()) {
            Setting setting{preset};
            const auto tuning = tuningOf(preset);
            for (const SceneInfo& scene : scenesOf(*tuning)) {
                if (scene.missingRole.empty()) {
                    play(tuning, scene.name, setting.outputs[scene.name]);
                }
            }
            forEachParameter(preset, [&](const std::string& path, const Field& field, const Value& value) {
                if (unproven.contains(&field) && changesSomething(setting, path, field, value)) {
                    unproven.erase(&field);
                }
            });
        }
        QStringList dead;
        for (const auto& [field, path] : unproven) {
            dead << QString::fromStdString(path);
        }
        QVERIFY2(dead.isEmpty(), qPrintable(dead.join(' ')));
    }
};

QTEST_APPLESS_MAIN(DeadSliderTest)
#include "dead_slider_test.moc"
