#include "feelsmith/effects/baked.h"
#include "feelsmith/effects/movement/mover.h"
#include "feelsmith/preset/baked_file.h"
#include "feelsmith/world/world.h"
#include "support/near.h"
#include "support/property.h"
#include "support/tunings.h"

#include <QtTest>

using namespace feelsmith;

namespace {

using Edits = std::vector<std::string>;

/// The editor's hero on flat ground, with all that he has done.
struct Runner {
    explicit Runner(const Edits& edits = {}) : hero(shippedTuning("platformer", edits)->hero) { play(1); }

    void play(int ticks, Controls controls = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            const Feats made = stepHero(hero, motion, controls, platforms, 1.0 / 60);
            std::ranges::copy(made.items(), std::back_inserter(feats));
            controls.jumpPressed = false;
            highest = std::max(highest, motion.body.position.y);
            fastestFall = std::max(fastestFall, -motion.body.velocity.y);
        }
    }
    /// Returns the ticks until it lands.
    int jump(int heldTicks = 1000) {
        int ticks = 0;
        do {
            play(1, {.jumpHeld = ticks < heldTicks, .jumpPressed = ticks == 0});
        } while (++ticks < 1000 && !motion.body.grounded);
        return ticks;
    }
    int count(Feat::Kind kind) const {
        return static_cast<int>(std::ranges::count(feats, kind, &Feat::kind));
    }

    Hero hero;
    std::vector<Platform> platforms{{{}, {-500, 0}, {1000, 1}, true}};
    HeroMotion motion{.body = {.grounded = true}};
    std::vector<Feat> feats;
    float highest = 0;
    float fastestFall = 0;
};

float apexOf(const Edits& edits, int heldTicks = 1000) {
    Runner runner(edits);
    runner.jump(heldTicks);
    return runner.highest;
}

std::shared_ptr<const EffectsTuning> asAGameLoadsIt(const Edits& edits) {
    const Preset preset = shippedPreset("platformer", edits);
    return loadEffects(writeBaked(preset, standInAssets(preset)));
}

} // namespace

class MovementTest : public QObject {
    Q_OBJECT

private slots:
    void lettingGoCutsTheJumpShort() {
        const Edits cut{"hero.jump_cut=0.5", "hero.hold_gravity=1"};
        QCOMPARE(apexOf(cut), apexOf({"hero.hold_gravity=1"}));
        COMPARE_NEAR(apexOf(cut, 0) / apexOf(cut), 0.25, 0.02);
        QVERIFY(apexOf(cut, 0) < apexOf(cut, 6) && apexOf(cut, 6) < apexOf(cut, 12));
        QCOMPARE(apexOf({cut[0], cut[1], "hero.cut_delay=0.1"}, 0), apexOf(cut, 6));
    }

    void aLaunchIsNotCutShort() {
        Runner runner({"hero.jump_cut=1"});
        runner.play(5, {.jumpHeld = true, .jumpPressed = true});
        runner.motion.body.velocity.y = 20;
        runner.play(1);
        QVERIFY(runner.motion.body.velocity.y > 19);
    }

    void fallingHasItsOwnGravityAndTopSpeed() {
        Runner plain;
        Runner heavy({"hero.fall_gravity=4"});
        Runner capped({"hero.max_fall_speed=6"});
        const int ticks = plain.jump();
        COMPARE_NEAR(ticks - heavy.jump(), 14, 1); // Half of the fall.
        QCOMPARE(heavy.highest, plain.highest);
        QVERIFY(capped.jump() > ticks + 20);
        QCOMPARE(capped.fastestFall, 6.0F);
    }

    void itHangsAtAnApexButNotUnderACeiling() {
        const Edits hang{"hero.apex_gravity=0.25"};
        QVERIFY(Runner(hang).jump() > Runner().jump() + 15);
        Runner hanging(hang);
        Runner plain;
        for (Runner* runner : {&hanging, &plain}) {
            runner->platforms.push_back({{}, {-5, 4}, {10, 1}, true});
        }
        QCOMPARE(hanging.jump(), plain.jump());
        QCOMPARE(hanging.count(Feat::Kind::Apex), 0);
    }

    void eachRateActsWhereItShouldAndNowhereElse() {
        const auto changes = [](const Edits& edits) {
            std::vector<float> all;
            for (const bool inAir : {false, true}) {
                for (const auto& [speed, run] : {std::pair(0.0F, 1.0F), {8, 0}, {8, -1}}) {
                    Runner runner(edits);
                    runner.motion.body = {
                        .position = {0, inAir ? 9.0F : 0}, .velocity = {speed, 0}, .grounded = !inAir};
                    runner.play(1, {.run = run});
                    all.push_back(std::round(std::abs(runner.motion.body.velocity.x - speed) * 60));
                }
            }
            return all;
        };
        QCOMPARE(changes({"hero.acceleration=100", "hero.braking=0.2", "hero.turning=3",
                          "hero.air_acceleration=0.4", "hero.air_braking=0", "hero.air_turning=0.6"}),
                 (std::vector<float>{100, 20, 300, 40, 0, 60}));
    }

    void airJumpsRunOutAndComeBackOnLanding() {
        Runner runner({"hero.air_jumps=2", "hero.air_jump_speed=0.5", "hero.jump_buffer=0"});
        for (int round = 1; round <= 2; ++round) {
            for (int press = 0; press < 5; ++press) {
                runner.play(8, {.jumpPressed = true});
            }
            runner.play(120);
            QCOMPARE(runner.count(Feat::Kind::Jump), round);
            QCOMPARE(runner.count(Feat::Kind::AirJump), 2 * round);
        }
        QVERIFY(std::ranges::find(runner.feats, Feat::Kind::AirJump, &Feat::kind)->cue ==
                runner.hero.jumpCue);
    }

    void aHeadSlipsRoundOnlyACornerWithinReach() {
        for (const auto& [overlap, passes] : {std::pair(0.25F, true), {0.35F, false}}) {
            for (const float side : {-1.0F, 1.0F}) {
                Runner runner({"hero.corner_nudge=0.3"});
                runner.platforms.push_back({{}, {side * (2.5F - overlap) - 2, 4}, {4, 1}, true});
                runner.jump();
                QCOMPARE(runner.highest > 4, passes);
                COMPARE_NEAR(runner.motion.body.position.x, passes ? -side * overlap : 0, 0.02);
            }
        }
    }

    void stridesTurnsAndApexesEachComeOnce() {
        Runner runner({"hero.stride=2"});
        runner.play(125, {.run = 1});
        QCOMPARE(runner.count(Feat::Kind::Stride), 8);
        runner.play(12, {.run = -1});
        runner.jump();
        for (const Feat::Kind kind :
             {Feat::Kind::Turn, Feat::Kind::Jump, Feat::Kind::Apex, Feat::Kind::Land}) {
            QCOMPARE(runner.count(kind), 1);
        }
        QCOMPARE(runner.count(Feat::Kind::Stride), 8);
    }

    void theCameraWaitsInItsDeadZoneAndThenLeads() {
        const Hero hero = shippedTuning("platformer", {"hero.dead_zone=2", "hero.look_ahead=5"})->hero;
        Sightline sightline;
        for (const float x : {1.0F, -1.9F, 1.9F}) {
            sightline.follow(hero, {x, 5, 0}, false, 1);
            QVERIFY(sightline.subject() == Vec3());
        }
        sightline.follow(hero, {10, 7, 0}, false, hero.lookAheadTime);
        COMPARE_NEAR(length(sightline.subject() - Vec3{8 + 2.5F, 1, 0}), 0, 1e-4);
    }

    void enemiesFallByTheirOwnGravityOrElseTheHeros() {
        const auto dropWith = [](const std::string& own, const std::string& heros) {
            const auto tuning = shippedTuning(
                "platformer", {"enemies.walker.gravity=" + own, "hero.gravity=" + heros,
                               R"(levels.flat.enemies.e={"enemy": "enemies.walker", "position": [6, 50]})"});
            World world(tuning, 1, 8);
            world.platformer.load(*tuning, world, tuning->levels.find("flat")->self);
            for (int tick = 0; tick < 30; ++tick) {
                world.step();
            }
            return 50 - world.platformer.enemies().front().body.position.y;
        };
        QCOMPARE(dropWith("20", "5"), dropWith("20", "100"));
        QCOMPARE(dropWith("20", "5"), dropWith("0", "20"));
        QVERIFY(dropWith("0", "40") > 1.9F * dropWith("0", "20"));
    }

    void aGamesBodyFollowsTheEditorsPathAtAnyRateAndInItsOwnSpace() {
        QVERIFY(holds([] {
            const auto any = [](const char* key, int from, int to) {
                return std::string("hero.") + key + '=' + std::to_string(*rc::gen::inRange(from, to)) + "e-2";
            };
            const Edits edits{any("jump_speed", 1000, 3000), any("gravity", 2000, 9000),
                              any("jump_cut", 0, 60),        any("fall_gravity", 50, 300),
                              any("apex_gravity", 20, 100),  any("air_acceleration", 5, 100)};
            const bool held = *rc::gen::arbitrary<bool>();
            const Effects effects(asAGameLoadsIt(edits), 1, 1,
                                  {.flat = true, .up = Space::Up::MinusY, .unit = 32});
            Runner runner(edits);
            std::vector<Vec2> path{{}};
            do {
                runner.play(1, {1, held, path.size() == 1});
                path.push_back(runner.motion.body.position);
            } while (!runner.motion.body.grounded);

            Mover mover;
            Footing body{.grounded = true};
            for (double ticks = 0;;) { // Uneven steps, from 20 to 500 Hz.
                const double seconds = *rc::gen::inRange(2, 50) / 1000.0;
                body.velocity = mover.step(effects, {{1, 0, 0}, held, ticks == 0}, body, seconds).velocity;
                body.position += body.velocity * static_cast<float>(seconds);
                body.grounded = false;
                ticks += seconds * 60;
                const auto tick = static_cast<std::size_t>(ticks);
                if (tick + 2 >= path.size()) {
                    break;
                }
                const Vec2 wanted =
                    mix(path[tick], path[tick + 1], static_cast<float>(ticks - std::floor(ticks)));
                RC_ASSERT(length(Vec2{body.position.x, -body.position.y} * (1.0F / 32) - wanted) < 2e-3F);
            }
        }));
    }

    void aWholeTuningMovesAGamesBodyToo() {
        const Effects effects(shippedTuning("platformer", {"hero.jump_speed=30"}), 1, 1);
        const Stride stride = Mover().step(effects, {.jumpHeld = true}, {.grounded = true}, 1.0 / 60);
        COMPARE_NEAR(stride.velocity.y, 30 - 0.72 * 46.875 / 60, 1e-4);
        QCOMPARE(effects.tuning().directory.path(stride.feats.items().front().cue), "cues.jump");
    }
};

QTEST_APPLESS_MAIN(MovementTest)
#include "movement_test.moc"
