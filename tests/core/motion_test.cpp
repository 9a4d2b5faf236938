#include "feelsmith/math/spring.h"
#include "rig.h"
#include "support/property.h"

#include <QtTest>

using namespace feelsmith;

namespace {

const std::vector<std::string> kEveryMotion{
    "bounces.squash", "bounces.stretch", "pop_ins.appear", "presses.button", "recoils.gun",
    "knockbacks.hit", "moves.panel",     "springs.rock",   "flashes.hit",    "shakes.thud",
    "zooms.crit",     "tears.rebirth",   "haptics.merge",  "hit_stops.hit",  "slow_motions.victory"};

} // namespace

class MotionTest : public QObject {
    Q_OBJECT

private slots:
    void aBounceIsLinearWithItsPeakHalfway() {
        for (const auto& [path, peak] :
             {std::pair("bounces.squash", Vec3{1.1F, 0.9F, 1}), {"bounces.stretch", {0.9F, 1.1F, 1}}}) {
            Rig rig;
            rig.play(path);
            rig.step();
            QVERIFY(rig.pose() == Pose());
            rig.step(3);
            COMPARE_NEAR(length(rig.pose().scale - mix(kUnitScale, peak, 0.5F)), 0, 1e-6);
            rig.step(3);
            COMPARE_NEAR(length(rig.pose().scale - peak), 0, 1e-6);
            rig.step(5);
            QVERIFY(rig.pose() != Pose());
            rig.step();
            QVERIFY(rig.pose() == Pose());
        }
    }

    void triggersNeverAddUp() {
        Rig rig({"world.tick_rate=100", "bounces.squash.duration=0.3",
                 "bounces.squash.scale=[1.25, 1.25, 1.25]"});
        for (int trigger = 0; trigger < 50; ++trigger) {
            rig.play("bounces.squash");
            rig.step(8);
            QVERIFY(rig.pose().scale.x < 1.25F);
        }
        rig.step(23);
        QVERIFY(rig.pose() == Pose());
    }

    void aBounceMayIgnoreTriggers() {
        Rig rig({"bounces.squash.retrigger=ignore"});
        for (int tick = 0; tick < 7; ++tick) {
            rig.play("bounces.squash");
            rig.step();
        }
        COMPARE_NEAR(rig.pose().scale.x, 1.1, 1e-6);
        QCOMPARE(rig.count(EventKind::Effect, Reason::Busy), 6);
    }

    void inACrowdEachBouncesAsItWouldAlone() {
        const auto tuning = shippedTuning("shooter");
        QVERIFY(holds([&] {
            Effects effects(tuning, 1, 5);
            std::array<Handle, 5> objects;
            std::array<std::tuple<const char*, int, float>, 5> started{};
            std::ranges::generate(objects, [&] { return effects.create({}); });
            Random random(*rc::gen::arbitrary<std::uint64_t>(), 0);
            for (int tick = 0; tick < 400; ++tick) {
                while (random.chance(0.4F)) {
                    const int object = random.below(5);
                    const auto [bounce, when, strength] =
                        started[object] = {random.chance(0.5F) ? "squash" : "stretch", tick, random.unit()};
                    RC_ASSERT(static_cast<bool>(
                        effects.play(keyOf("bounces.", bounce), {objects[object], strength})));
                }
                effects.step();
                for (int object = 0; object < 5; ++object) {
                    const auto [bounce, when, strength] = started[object];
                    const float out = std::max(1 - std::abs(static_cast<float>(tick - when - 6)) / 6, 0.0F);
                    const float alone =
                        bounce == nullptr
                            ? 1
                            : 1 + (bounce == std::string("squash") ? 0.1F : -0.1F) * out * strength;
                    RC_ASSERT(std::abs(effects.pose(objects[object]).scale.x - alone) < 1e-5F);
                }
            }
        }));
    }

    void aPopInOvershootsAtSixtyPercent() {
        Rig rig({"world.tick_rate=100"});
        rig.play("pop_ins.appear");
        rig.step();
        COMPARE_NEAR(rig.pose().scale.y, 0.001, 1e-7);
        rig.step(18);
        COMPARE_NEAR(rig.pose().scale.y, 1.1, 1e-6);
        rig.step(11);
        QVERIFY(rig.pose().scale.y > 1);
        rig.step();
        QVERIFY(rig.pose() == Pose());
    }

    void aPressHoldsAndTurnsRoundSmoothly() {
        Rig rig;
        PlayHandle press = rig.play("presses.button", {.held = true});
        rig.step(6);
        QVERIFY(rig.pose().scale.x > 0.91F);
        rig.step();
        COMPARE_NEAR(rig.pose().scale.x, 0.9, 1e-6);
        rig.step(100);
        COMPARE_NEAR(rig.pose().scale.x, 0.9, 1e-6);
        rig.effects.stop(press);
        rig.step(4);
        COMPARE_NEAR(rig.pose().scale.x, 0.95, 1e-6);
        press = rig.play("presses.button", {.held = true});
        rig.step();
        COMPARE_NEAR(rig.pose().scale.x, 0.95, 1e-6);
        rig.effects.stop(press);
        rig.step(4);
        QVERIFY(rig.pose() == Pose());
    }

    void recoilKicksAgainstTheFacing() {
        Rig rig;
        rig.world.face(rig.object, {0, 0, 1});
        rig.play("recoils.gun");
        rig.step(7);
        COMPARE_NEAR(length(rig.pose().offset - Vec3{0, 0, -0.6F}), 0, 1e-6);
        rig.step(6);
        QVERIFY(rig.pose() == Pose() && rig.position() == Vec3());
    }

    void knockbackEndsAtTheSamePlaceAtEveryRate() {
        for (const int rate : {30, 60, 240}) {
            Rig rig({"world.tick_rate=" + std::to_string(rate), "knockbacks.hit.distance=0.75"});
            rig.play("knockbacks.hit");
            rig.step(rate);
            COMPARE_NEAR(rig.position().x, 0.75, 1e-6);
        }
    }

    void aNewKnockbackCancelsTheOldAndIsCapped() {
        Rig rig(
            {R"(knockbacks.hit={"distance": 1, "cap": 2, "duration": 0.2, "curve": {"ease": "linear"}})"});
        rig.play("knockbacks.hit");
        rig.step(7);
        rig.play("knockbacks.hit", {.share = 50, .direction = {0, 0, 1}});
        rig.step(30);
        COMPARE_NEAR(length(rig.position() - Vec3{0.5F, 0, 2}), 0, 1e-5);
    }

    void movesGoToOrFromAndMayOvershoot() {
        const auto endOf = [](const char* fields) {
            Rig rig({std::string(R"(moves.m={"way": "to", "position": [2, 0, 0], )") + fields + "}"});
            rig.object = rig.world.create({0, 7, 0});
            rig.world.face(rig.object, {0, 0, 1});
            rig.position() = {5, 0, 0};
            rig.play("moves.m");
            rig.step(30);
            return rig.position();
        };
        COMPARE_NEAR(length(endOf(R"("relative": true)") - Vec3{7, 0, 0}), 0, 1e-5);
        COMPARE_NEAR(length(endOf(R"("relative": false)") - Vec3{2, 0, 0}), 0, 1e-5);
        COMPARE_NEAR(length(endOf(R"("relative": true, "space": "local")") - Vec3{5, 0, 2}), 0, 1e-5);
        COMPARE_NEAR(length(endOf(R"("relative": false, "space": "local")") - Vec3{0, 7, 2}), 0, 1e-5);
        Rig rig({"moves.m={}"});
        rig.play("moves.m");
        rig.step();
        QCOMPARE(rig.pose().offset.y, 2.0F);
        rig.step(10);
        QVERIFY(rig.pose().offset.y < 0);
    }

    void aSpringIsStableAtAnyStep() {
        const SpringState first = stepSpring({0.3, 0}, 12, 0.5, 1.0 / 30);
        COMPARE_NEAR(first.position, -0.00809, 1e-5);
        COMPARE_NEAR(stepSpring(first, 12, 0.5, 2).position, 0, 1e-12);
        for (const double damping : {0.2, 1.0, 4.0}) {
            const SpringState twice = stepSpring(stepSpring({1, 3}, 5, damping, 0.03), 5, damping, 0.04);
            COMPARE_NEAR(twice.position, stepSpring({1, 3}, 5, damping, 0.07).position, 1e-12);
        }
    }

    void followingIsHardUnlessSmoothed() {
        Rig hard;
        Rig smooth({"follows.camera.smoothing=0.5"});
        for (Rig* rig : {&hard, &smooth}) {
            rig->step();
            rig->effects.lookAt({8, 0, 0});
            rig->step(30);
        }
        QCOMPARE(hard.effects.view().focus.x, 8.0F);
        COMPARE_NEAR(smooth.effects.view().focus.x, 4, 1e-4);
    }

    void aShakeLeavesAWalkAlone() {
        Rig rig({}, "heavy");
        rig.position().x = 10.37F;
        float walked = 10.37F;
        float strongest = 0;
        rig.play("shakes.thud");
        rig.play("recoils.gun");
        for (int tick = 0; tick < 60; ++tick) {
            rig.position().x += 2.0F / 60;
            walked += 2.0F / 60;
            rig.step();
            strongest = std::max(strongest, length(rig.effects.channels().camera.offset));
        }
        QVERIFY(strongest > 0.02F);
        QCOMPARE(rig.position().x + rig.pose().offset.x, walked);
    }

    void theLatestEndOfAHitStopWins() {
        Rig rig({"world.tick_rate=100", R"(hit_stops={"a": {"duration": 0.08}, "b": {"duration": 0.06}})"});
        rig.play("hit_stops.a");
        rig.step(5);
        rig.play("hit_stops.b");
        rig.step(6);
        QCOMPARE(rig.effects.timeScale(), 0);
        rig.step();
        QCOMPARE(rig.effects.clock().tick, 11);
        QCOMPARE(rig.effects.clock().world, 0);
        QCOMPARE(rig.effects.timeScale(), 1);
    }

    void repeatedHitStopsLetAtLeastHalfTheTicksRun() {
        QVERIFY(holds([] {
            const int rate = *rc::gen::element(30, 60, 240);
            Rig rig({"world.tick_rate=" + std::to_string(rate)}, "heavy");
            const int gap = *rc::gen::inRange(1, rate / 5);
            const float weakest = *rc::gen::element(1.0F, 0.3F);
            const float strongest = *rc::gen::element(1.0F, 4.0F);
            Random random(*rc::gen::arbitrary<std::uint64_t>(), 0);
            int running = 0;
            for (int tick = 0; tick < 10 * rate; ++tick) {
                if (tick % gap == 0) {
                    rig.play("hit_stops.hit", {.strength = random.between(weakest, strongest)});
                }
                rig.step();
                running += rig.effects.clock().worldStep > 0 ? 1 : 0;
            }
            RC_ASSERT(running >= 5 * rate);
            RC_ASSERT(running < 10 * rate - 10);
        }));
    }

    void oneLongStopPlaysWholeAmongShortOnes() {
        for (int late = 0; late < 30; ++late) {
            Rig rig({R"(hit_stops.long={"duration": 2})"}, "heavy");
            for (int tick = 0; tick < 60 + late; ++tick) {
                rig.play("hit_stops.hit");
                rig.step();
            }
            rig.play("hit_stops.long");
            rig.step();
            const double frozenAt = rig.effects.clock().world;
            rig.step(120);
            QCOMPARE(rig.effects.clock().world, frozenAt);
            QCOMPARE(rig.effects.timeScale(), 1);
        }
    }

    void theSlowestThatIsStillRunningApplies() {
        for (const bool deepFirst : {false, true}) {
            Rig rig(
                {R"(slow_motions={"deep": {"scale": 0.1, "duration": 0.2}, "long": {"scale": 0.8, "duration": 1}})"});
            rig.play(deepFirst ? "slow_motions.deep" : "slow_motions.long");
            rig.step(3);
            rig.play(deepFirst ? "slow_motions.long" : "slow_motions.deep");
            rig.step(3);
            COMPARE_NEAR(rig.effects.timeScale(), 0.1, 1e-6);
            rig.step(20);
            COMPARE_NEAR(rig.effects.timeScale(), 0.8, 1e-6);
            rig.step(40);
            QCOMPARE(rig.effects.timeScale(), 1);
        }
    }

    void aRetriggerCanGoOnFromWhereItIs() {
        Rig rig({"bounces.squash.retrigger=continue"});
        float last = 1;
        for (int tick = 0; tick < 60; ++tick) {
            if (tick < 20 || tick == 23) {
                rig.play("bounces.squash");
            }
            rig.step();
            QVERIFY(std::abs(rig.pose().scale.x - last) < 0.1 / 6 + 1e-4);
            last = rig.pose().scale.x;
            QVERIFY(tick < 6 || tick > 19 || last > 1.08F);
        }
        QVERIFY(rig.pose() == Pose());
    }

    void slowMotionSlowsEffectsToo() {
        Rig rig({R"(slow_motions.s={"scale": 0.5, "duration": 1})"});
        rig.play("slow_motions.s");
        rig.play("bounces.squash");
        rig.step(13);
        COMPARE_NEAR(rig.pose().scale.x, 1.1, 1e-6);
    }

    void aRecycledObjectStartsAtRest() {
        Rig rig;
        rig.play("bounces.squash");
        rig.step(4);
        rig.effects.destroy(rig.object);
        const Handle next = rig.world.create({});
        QCOMPARE(next.index, rig.object.index);
        QVERIFY(!rig.effects.play("squash", rig.object));
        rig.step();
        QVERIFY(rig.effects.pose(next) == Pose());
    }

    void everythingReturnsExactlyToRest() {
        const Rig start({}, "heavy");
        QVERIFY(holds([&] {
            World world = start.world;
            for (int count = *rc::gen::inRange(1, 40); count > 0; --count) {
                world.play(start.ref(*rc::gen::elementOf(kEveryMotion)),
                           {start.object, *rc::gen::inRange(0, 30) / 10.0F});
                for (int wait = *rc::gen::inRange(0, 9); wait > 0; --wait) {
                    world.step();
                }
            }
            for (int tick = 0; tick < 400; ++tick) {
                world.step();
            }
            RC_ASSERT(world.effects.pose(start.object) == Pose());
            RC_ASSERT(world.effects.channels() == Channels());
            RC_ASSERT(world.effects.timeScale() == 1);
        }));
    }
};

QTEST_APPLESS_MAIN(MotionTest)
#include "motion_test.moc"
