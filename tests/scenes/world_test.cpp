#include "feelsmith/scenes/scene_run.h"
#include "feelsmith/scenes/take.h"
#include "support/property.h"
#include "support/tunings.h"

#include <QtTest>

using namespace feelsmith;

namespace {

thread_local int allocations = 0;

std::vector<Setup> everyScene() {
    std::vector<Setup> setups;
    for (const std::string& name : kShippedPresets) {
        const auto tuning = shippedTuning(name);
        for (const SceneInfo& scene : scenesOf(*tuning)) {
            if (scene.missingRole.empty()) {
                setups.push_back({tuning, scene.name});
            }
        }
    }
    return setups;
}

} // namespace

// Every allocation of this program is counted.
void* operator new(std::size_t size) {
    ++allocations;
    return std::malloc(size);
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    return operator new(size);
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

class WorldTest : public QObject {
    Q_OBJECT

private slots:
    void aTickAllocatesNothingEvenAfterARestore() {
        for (const Setup& setup : everyScene()) {
            SceneRun first(setup);
            first.step();
            const int beforeCopy = allocations;
            SceneRun restored = first;
            const int before = allocations;
            QVERIFY(before > beforeCopy);
            restored.stepTo(720);
            QVERIFY2(allocations == before, setup.scene.c_str());
        }
    }

    void aRestoredSnapshotContinuesToTheSameHash() {
        const std::vector<Setup> setups = everyScene();
        QVERIFY(holds([&] {
            Setup setup = *rc::gen::elementOf(setups);
            setup.seed = *rc::gen::arbitrary<std::uint64_t>();
            SceneRun run(setup);
            run.stepTo(*rc::gen::inRange(0, 500));
            SceneRun snapshot = run;
            run.stepTo(600);
            snapshot.stepTo(600);
            RC_ASSERT(run.world().hash() == snapshot.world().hash());
        }));
    }

    void aRetuneMatchesEntriesByName() {
        // The new entries come first in their collections, so every number changes.
        const auto renumbered =
            shippedTuning("heavy", {"cues.0={}", "bounces.0={}", "guns.0={}", "targets.0={}", "texts.0={}"});
        SceneRun run({shippedTuning("heavy"), "arsenal"});
        run.stepTo(130);
        SceneRun retuned = run;
        retuned.retune(renumbered);
        run.stepTo(400);
        retuned.stepTo(400);
        QCOMPARE(retuned.world().hash(), run.world().hash());
    }

    void aRetuneChangesARunningBounce() {
        World world(shippedTuning("shooter"), 1, 1);
        const Handle object = world.effects.create({});
        world.effects.play("squash", object);
        for (int tick = 0; tick < 6; ++tick) {
            world.step();
        }
        world.retune(shippedTuning("shooter", {"bounces.squash.scale=[2, 1, 1]"}));
        world.step();
        QCOMPARE(world.effects.pose(object).scale.x, 2.0F);
    }

    void aWorldSurvivesLosingEveryEntry() {
        for (const Setup& setup : everyScene()) {
            SceneRun run(setup);
            run.stepTo(140);
            World world = run.world();
            world.retune(tuningOf(Preset()));
            world.step();
            QVERIFY(world.effects.labels().items().empty() && world.effects.particles().empty());
            QVERIFY(world.effects.pose(run.script().subject) == Pose());
        }
    }

    void extremeValuesGiveNoNaN() {
        std::map<std::string, std::vector<std::string>> numbers;
        std::map<std::string, Preset> presets;
        for (const char* name : {"heavy", "arcade", "platformer"}) {
            forEachParameter(presets[name] = shippedPreset(name),
                             [&](const std::string& path, const Field& field, const Value&) {
                                 if (field.kind == Kind::Number || field.kind == Kind::Integer ||
                                     field.kind == Kind::Vector || field.kind == Kind::Curve) {
                                     numbers[name].push_back(path);
                                 }
                             });
        }
        QVERIFY(holds([&] {
            Random random(*rc::gen::arbitrary<std::uint64_t>(), 0);
            const std::string name = *rc::gen::element("heavy", "arcade", "platformer");
            const float share = *rc::gen::element(0.02F, 0.1F, 0.5F);
            std::vector<Edit> edits;
            for (const std::string& path : numbers[name]) {
                const Field& field = fieldAt(path);
                const auto extreme = [&] {
                    return random.chance(0.5F) ? field.quantity.limits.min : field.quantity.limits.max;
                };
                Value value = field.initial;
                if (auto* vector = std::get_if<Numbers>(&value)) {
                    std::ranges::generate(*vector, extreme);
                } else {
                    value = field.kind == Kind::Curve ? Value(BakedCurve(Curve{{{-1e9, 1e4}, {1e9, -1e4}}}))
                                                      : Value(extreme());
                }
                if (random.chance(share) && !path.starts_with("budgets.")) {
                    edits.push_back({path, value});
                }
            }
            const auto tuning = tuningOf(presets[name].with(edits));
            for (const SceneInfo& scene : scenesOf(*tuning)) {
                if (scene.missingRole.empty()) {
                    const auto targets = scene.name == "horde" ? std::optional(100) : std::nullopt;
                    const Take take =
                        record({.tuning = tuning, .scene = scene.name, .seconds = 1.5, .targets = targets});
                    RC_ASSERT(std::ranges::all_of(take.measures, [](const Measure& measure) {
                        return (std::isfinite(measure.value) || measure.value == kNever);
                    }));
                    RC_ASSERT(std::ranges::all_of(take.events, [](const Event& event) {
                        return std::isfinite(length(event.position) + event.amount);
                    }));
                }
            }
        }));
    }
};

QTEST_APPLESS_MAIN(WorldTest)
#include "world_test.moc"
