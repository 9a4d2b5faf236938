#include "feelsmith/scenes/jump_arc.h"
#include "feelsmith/scenes/take.h"
#include "support/near.h"
#include "support/property.h"
#include "support/tunings.h"

#include <QtTest>

using namespace feelsmith;

namespace {

Take jumpOf(const std::string& preset, const std::vector<std::string>& edits = {}) {
    return takeOf({.tuning = shippedTuning(preset, edits), .scene = "jump"});
}

double figureOf(const Take& take, const char* measure) {
    return take.measure(measure)->value;
}

} // namespace

class JumpSceneTest : public QObject {
    Q_OBJECT

private slots:
    void itMeasuresTheRiseAndTheRun() {
        const Take take = jumpOf("platformer", {"hero.acceleration=16", "hero.braking=2", "hero.turning=4"});
        COMPARE_NEAR(figureOf(take, "time_to_apex_tap"), 23.0 / 60, 1e-6);
        COMPARE_NEAR(figureOf(take, "time_to_apex_held"), 32.0 / 60, 1e-6);
        COMPARE_NEAR(figureOf(take, "time_to_top_speed"), 0.5, 1e-6);
        COMPARE_NEAR(figureOf(take, "stopping_distance"), 1 - 4.0 / 60, 1e-4); // v² ÷ 2a, less half a step.
        COMPARE_NEAR(figureOf(take, "turn_time"), (8 + 28) / 60.0,
                     1e-6); // Ticks of turning, then of running.
        QCOMPARE(figureOf(jumpOf("platformer", {"hero.braking=0"}), "stopping_distance"), kNever);
    }

    void itGoesOnToShowAirJumpsTurnsAndStrides() {
        const Take take =
            jumpOf("platformer", {"hero.air_jumps=2", "hero.turn_cue=cues.stun", "hero.run_cue=cues.fire"});
        COMPARE_NEAR(figureOf(take, "apex_air_jumps") / figureOf(take, "apex_held"), 3, 0.01);
        const auto plays = [&](std::string_view cue) {
            return std::ranges::count_if(take.events, [&](const Event& event) {
                return event.kind == EventKind::Cue && take.setup.tuning->directory.path(event.entry) == cue;
            });
        };
        QCOMPARE(plays("cues.jump"), 2 + 3 + 1);
        QCOMPARE(plays("cues.stun"), 1);
        QVERIFY(plays("cues.fire") >= 6);
    }

    void theThreeShippedJumpsAreFarApart() {
        const Take floaty = jumpOf("platformer-floaty");
        const Take snappy = jumpOf("platformer-snappy");
        const Take heavy = jumpOf("platformer-heavy");
        QVERIFY(figureOf(floaty, "air_time_held") > 2 * figureOf(heavy, "air_time_held"));
        QVERIFY(figureOf(snappy, "time_to_apex_tap") < figureOf(heavy, "time_to_apex_tap") / 2);
        QVERIFY(figureOf(heavy, "stopping_distance") > 3 * figureOf(floaty, "stopping_distance"));
        for (const Take* take : {&floaty, &snappy, &heavy}) {
            QVERIFY(figureOf(*take, "apex_held") > 3.2); // The playground's first ledge.
        }
    }

    void aDraggedApexIsMetWhateverShapesTheJump() {
        QVERIFY(holds([] {
            Hero hero = shippedTuning("platformer")->hero;
            const auto any = [](int from, int to) {
                return static_cast<float>(*rc::gen::inRange(from, to)) / 100;
            };
            hero.jumpCut = any(0, 70);
            hero.cutDelay = any(0, 8);
            hero.apexGravity = any(30, 100);
            hero.fallGravity = any(50, 300);
            const bool held = *rc::gen::arbitrary<bool>();
            const float height = any(100, 800);
            const float seconds = any(20, 90);
            const JumpValues values = jumpPeakingAt(hero, 60, held, height, seconds);
            hero.jumpSpeed = static_cast<float>(values.jumpSpeed);
            hero.gravity = static_cast<float>(values.gravity);
            const JumpArc arc = jumpArc(hero, 60, held);
            RC_ASSERT(std::abs(arc.apex.y - height) < 0.005F * height);
            RC_ASSERT(std::abs(arc.riseTime - seconds) < 1.6 / 60);
        }));
    }
};

QTEST_APPLESS_MAIN(JumpSceneTest)
#include "jump_scene_test.moc"
