#include "feelsmith/scenes/lane_times.h"
#include "feelsmith/scenes/take.h"
#include "support/property.h"
#include "support/tunings.h"

using namespace feelsmith;

namespace {

Setup auditionOf(const std::vector<std::string>& assignments) {
    return {.tuning = tuningOf(withAssignments(Preset(), assignments)),
            .audition = Audition{.cue = "cues.c", .casting = Casting()}};
}

int ticksIn(double seconds) {
    return static_cast<int>(std::lround(seconds * 60));
}

} // namespace

class LaneTimesTest : public QObject {
    Q_OBJECT

private slots:
    void stepsThatShareAnEffectEachGetTheirOwnStarts() {
        QVERIFY(holds([] {
            std::vector<std::string> assignments{"signals.s={}", R"(hit_stops.h={"duration": 0.1})",
                                                 R"(cues.c={"steps": {"stop": {"effect": "hit_stops.h"}}})"};
            std::vector<LaneTimes> lanes(1);
            std::vector<std::vector<int>> wanted(1);
            for (int step = *rc::gen::inRange(1, 5); step > 0; --step) {
                const int delay = *rc::gen::inRange(1, 30);
                const int repeat = *rc::gen::inRange(1, 4);
                const int interval = *rc::gen::inRange(1, 12);
                const bool game = *rc::gen::arbitrary<bool>();
                lanes.push_back({"cues.c.steps." + std::to_string(step), 0});
                assignments.push_back(lanes.back().step + '=' +
                                      writeJson(Json::Object{{"effect", "signals.s"},
                                                             {"delay", delay / 60.0},
                                                             {"repeat", repeat},
                                                             {"interval", interval / 60.0},
                                                             {"clock", game ? "game" : "real"}}));
                wanted.emplace_back();
                for (int turn = 0; turn < repeat; ++turn) {
                    wanted.back().push_back(delay + turn * interval + (game ? 6 : 0));
                }
            }
            const CueTimes times = timeLanes(auditionOf(assignments), lanes);
            for (std::size_t lane = 1; lane < lanes.size(); ++lane) {
                std::vector<int> starts;
                for (const LaneSpan& span : times.lanes[lane].spans) {
                    starts.push_back(ticksIn(span.from));
                }
                RC_ASSERT(starts == wanted[lane]);
            }
        }));
    }

    void aHitStopLengthensOnlyWhatKeepsTheGameClock() {
        const CueTimes times = timeLanes(
            auditionOf({R"(hit_stops.h={"duration": 0.1})", R"(emitters.a={"lifetime": 0.5})",
                        R"(emitters.b={"lifetime": 0.5})",
                        R"(cues.c={"steps": {"h": {"effect": "hit_stops.h"}, "a": {"effect": "emitters.a"},
                                             "b": {"effect": "emitters.b", "clock": "real"}}})"}),
            {{}, {"cues.c.steps.a", 0}, {"cues.c.steps.b", 0}});
        QCOMPARE(ticksIn(times.lanes[1].spans.at(0).to), 36);
        QCOMPARE(ticksIn(times.lanes[2].spans.at(0).to), 30);
        QCOMPARE(ticksIn(times.lanes[0].spans.at(0).to), 36);
        QCOMPARE(ticksIn(times.slowed.at(0).max), 6);
    }

    void aCueThatPicksInTurnFollowsTheOrderOfItsLanes() {
        Setup setup =
            auditionOf({"signals.a={}", "signals.b={}", "signals.c={}",
                        R"(cues.c={"pick": "in_turn", "steps": {"a": {"effect": "signals.a", "order": 2},
                                      "b": {"effect": "signals.b", "order": 3}, "c": {"effect": "signals.c", "order": 1}}})"});
        setup.audition->times = 4;
        const Take take = takeOf(setup);
        std::string turns;
        for (const Event& event : take.events) {
            turns += event.kind == EventKind::Signal ? nameOf(take.pathOf(event)) : "";
        }
        QCOMPARE(turns, "cabc");
    }
};

QTEST_GUILESS_MAIN(LaneTimesTest)
#include "lane_times_test.moc"
