#include "feelsmith/scenes/playthrough.h"
#include "feelsmith/scenes/take.h"
#include "feelsmith/scenes/trace.h"
#include "support/allocations.h"
#include "support/mechanisms.h"
#include "support/property.h"

#include <QtTest>

using namespace feelsmith;

namespace {

/// The scene `all` of `mechanismsPreset`, at slow and fast tick rates.
std::vector<Setup> everyMechanism() {
    std::vector<Setup> setups;
    for (const double rate : {30, 60, 144, 240}) {
        setups.push_back({tuningOf(mechanismsPreset().with("world.tick_rate", rate)), "all"});
    }
    return setups;
}

std::vector<Setup> everyScene() {
    std::vector<Setup> setups = everyMechanism();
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

class WorldTest : public QObject {
    Q_OBJECT

private slots:
    void aTickAllocatesNothingEvenAfterARestore() {
        for (const Setup& setup : everyScene()) {
            Playthrough first(setup);
            first.step();
            const std::size_t beforeCopy = allocations;
            Playthrough restored = first;
            const std::size_t before = allocations;
            QVERIFY(before > beforeCopy);
            restored.stepTo(720);
            QVERIFY2(allocations == before, setup.scene.c_str());
        }
    }

    void aFrameAllocatesOnlyWhileItGrows() {
        for (const Setup& setup : everyScene()) {
            const Playthrough start(setup);
            Frame frame;
            for (const bool grown : {false, true}) {
                Playthrough playthrough = start;
                const std::size_t before = allocations;
                for (int tick = 0; tick < 240; ++tick) {
                    playthrough.step();
                    playthrough.world().effects.draw(frame);
                }
                QVERIFY2(!grown || allocations == before, setup.scene.c_str());
            }
        }
    }

    void everyMechanismReturnsExactlyToRest() {
        for (const Setup& setup : everyMechanism()) {
            Playthrough playthrough(setup);
            const auto shown = [&] {
                Frame frame;
                playthrough.world().effects.draw(frame);
                std::map<std::string, float, std::less<>> channels;
                forEachChannel(playthrough, frame,
                               [&](std::string_view name, float value) { channels.emplace(name, value); });
                return channels;
            };
            playthrough.stepTo(playthrough.rate() / 4);
            QVERIFY(shown().size() > 25);
            playthrough.stepTo(6 * playthrough.rate());
            QVERIFY2(shown().empty(), shown().empty() ? "" : shown().begin()->first.c_str());
            const Mechanisms& left = playthrough.world().effects.mechanisms();
            QVERIFY(left.particles.items().empty() && playthrough.world().effects.labels().items().empty());
        }
    }

    void aScenesCommandsReplayToTheSameFrames() {
        for (Setup setup : everyScene()) {
            // As bytes, which is all that a command is.
            QByteArray written;
            setup.listener = [&](const GameCommand& command) {
                written.append(reinterpret_cast<const char*>(&command), sizeof command);
            };
            setup.targets = setup.scene == "horde" ? std::optional(60) : std::nullopt;
            Playthrough playthrough(setup);
            Effects replay(setup.tuning, setup.seed, playthrough.world().capacity());
            for (int tick = 0; tick < 400; ++tick) {
                playthrough.step();
                for (qsizetype at = 0; at < written.size(); at += sizeof(GameCommand)) {
                    GameCommand command;
                    std::memcpy(&command, written.constData() + at, sizeof command);
                    replay.apply(command);
                }
                written.clear();
                std::array<Hasher, 2> hashes;
                playthrough.world().effects.hashTick(hashes[0]);
                replay.hashTick(hashes[1]);
                QVERIFY2(hashes[0].value() == hashes[1].value(), setup.scene.c_str());
            }
        }
    }

    void aRestoredSnapshotContinuesToTheSameHash() {
        const std::vector<Setup> setups = everyScene();
        QVERIFY(holds([&] {
            Setup setup = *rc::gen::elementOf(setups);
            setup.seed = *rc::gen::arbitrary<std::uint64_t>();
            Playthrough playthrough(setup);
            playthrough.stepTo(*rc::gen::inRange(0, 500));
            Playthrough snapshot = playthrough;
            playthrough.stepTo(600);
            snapshot.stepTo(600);
            RC_ASSERT(playthrough.world().hash() == snapshot.world().hash());
        }));
    }

    void aRetuneMatchesEntriesByName() {
        // The new entries come first in their collections, so every number changes.
        const auto renumbered =
            shippedTuning("heavy", {"cues.0={}", "bounces.0={}", "guns.0={}", "targets.0={}", "texts.0={}"});
        Playthrough playthrough({shippedTuning("heavy"), "arsenal"});
        playthrough.stepTo(130);
        Playthrough retuned = playthrough;
        retuned.retune(renumbered);
        playthrough.stepTo(400);
        retuned.stepTo(400);
        QCOMPARE(retuned.world().hash(), playthrough.world().hash());
    }

    void aRetuneChangesARunningBounce() {
        World world(shippedTuning("shooter"), 1, 1);
        const Handle object = world.create({});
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
            Playthrough playthrough(setup);
            playthrough.stepTo(140);
            World world = playthrough.world();
            world.retune(tuningOf(Preset()));
            world.step();
            QVERIFY(world.effects.labels().items().empty() &&
                    world.effects.mechanisms().particles.items().empty());
            QVERIFY(world.effects.pose(playthrough.script().subject) == Pose());
        }
    }

    void extremeValuesGiveNoNaN() {
        std::map<std::string, std::vector<std::string>> numbers;
        std::map<std::string, Preset> presets;
        for (const std::string name : {"heavy", "arcade", "platformer", "mechanisms"}) {
            forEachParameter(presets[name] = name == "mechanisms" ? mechanismsPreset() : shippedPreset(name),
                             [&](const std::string& path, const Field& field, const Value&) {
                                 if (field.kind == Kind::Number || field.kind == Kind::Integer ||
                                     field.kind == Kind::Vector || field.kind == Kind::Curve) {
                                     numbers[name].push_back(path);
                                 }
                             });
        }
        QVERIFY(holds([&] {
            Random random(*rc::gen::arbitrary<std::uint64_t>(), 0);
            const std::string name = *rc::gen::element("heavy", "arcade", "platformer", "mechanisms");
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
                if (random.chance(share) && !path.starts_with("budgets.") && !path.ends_with(".repeat")) {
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
