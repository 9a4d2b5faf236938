#include "feelsmith/preset/preset_json.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/review/solve/solve.h"
#include "feelsmith/review/sweep.h"
#include "feelsmith/work/job.h"
#include "support/scratch.h"

#include <QtTest>

#include <rapidcheck.h>

#include <mutex>

using namespace feelsmith;

namespace {

using Cause = Solution::Hold::Cause;

/// Three motions end at 0.6 s, two of them in the same tick, and a fourth begins late.
constexpr const char* kHit = R"({"format": 1,
    "tracks": {"push": {"channel": "position.x", "amount": 2, "duration": 0.6, "curve": {"ease": "linear"}},
               "tilt": {"channel": "rotation.z", "amount": 20, "duration": 0.6},
               "lift": {"channel": "position.y", "amount": 1, "duration": 0.4},
               "late": {"channel": "position.z", "amount": 1, "duration": 0.05}},
    "sounds": {"thud": {"clip": "sounds/hit.wav", "volume": 2}},
    "cues": {"hit": {"steps": {"push": {"effect": "tracks.push"}, "tilt": {"effect": "tracks.tilt"},
                               "lift": {"effect": "tracks.lift"}, "late": {"effect": "tracks.late", "delay": 0.1},
                               "thud": {"effect": "sounds.thud"}}}}})";

std::vector<std::string> moved(const Solution& solution) {
    std::vector<std::string> names;
    names.reserve(solution.moves.size());
    for (const Solution::Move& move : solution.moves) {
        names.push_back(move.knob.name());
    }
    std::ranges::sort(names);
    return names;
}

bool blames(const Solution& solution, Cause cause, std::string_view path) {
    return std::ranges::any_of(solution.holds, [&](const Solution::Hold& hold) {
        return hold.cause == cause && hold.knob.path == path;
    });
}

QJsonObject jsonOf(const Ran& ran) {
    return QJsonDocument::fromJson(ran.out).object();
}

} // namespace

class SolveTest : public QObject {
    Q_OBJECT

    AssetLibrary m_library{PRESETS_DIR};
    const Playable m_platformer{loadPreset(PRESETS_DIR "/platformer.feel.json"), m_library};
    const Playable m_shooter{loadPreset(PRESETS_DIR "/shooter.feel.json"), m_library};
    const Playable m_hit{readPreset(parseJson(kHit)), m_library};
    const Setup m_jump{.scene = "jump"};
    const Setup m_range{.scene = "range"};
    const Setup m_audition{.audition = Audition{"cues.hit"}};

private slots:
    void initTestCase() { qputenv("RC_PARAMS", "seed=7 max_success=24"); } // Each case is a whole search.

    void solvedValuesGiveThePromisedMeasuresInSim() {
        struct Ask {
            const char* preset;
            QStringList playing;
            const char* measure;
            Range range;
            QStringList vary;
        };
        const std::vector<Ask> asks{
            {"platformer", {"--scene", "jump"}, "apex_held", {1, 9}, {"hero.gravity", "hero.jump_speed"}},
            {"platformer", {"--scene", "jump", "--rate", "144"}, "air_time_tap", {0.3, 1.5}, {}},
            {"shooter", {"--scene", "range"}, "peak_scale_x", {1.2, 2}, {"bounces.squash.scale"}},
            {"shooter", {"--scene", "range"}, "time_to_rest", {0.05, 0.5}, {"bounces.squash.duration"}},
            {"shooter", {"--scene", "boss", "--seed", "5"}, "time_to_kill", {2, 8}, {"guns.single.damage"}},
            {"library/punch", {"--cue", "punch"}, "time_to_rest", {0.2, 1}, {}}};
        const auto property = [&] {
            const Ask& ask = asks[*rc::gen::inRange<std::size_t>(0, asks.size())];
            const double goal = std::lerp(ask.range.min, ask.range.max,
                                          *rc::gen::resize(100, rc::gen::inRange(0, 101)) / 100.0);
            const QString file = PRESETS_DIR "/" + QString(ask.preset) + ".feel.json";
            QStringList line{"solve", file, "--json", "--want", QString("%1=%2").arg(ask.measure).arg(goal)};
            const Ran solved = runCli(line + ask.playing +
                                      (ask.vary.isEmpty() ? ask.vary : QStringList("--vary") + ask.vary));
            line = QStringList{"sim", file, "--json"} + ask.playing;
            const QJsonObject values = jsonOf(solved)["values"].toObject();
            for (const QString& path : values.keys()) {
                line << "--set" << path + '=' + QString::number(values[path].toDouble(), 'g', 17);
            }
            const double measured = jsonOf(runCli(line)).value("measures")[ask.measure].toDouble(-2);
            RC_ASSERT(measured == jsonOf(solved).value("measures")[ask.measure].toDouble(-3));
            const double halfTick =
                QString(ask.measure).contains("time") ? 0.5 / (ask.playing.contains("144") ? 144 : 60) : 0;
            RC_ASSERT(solved.status ==
                      (std::abs(measured - goal) <= std::max(0.005 * goal, halfTick) + 1e-9 ? 0 : 1));
        };
        QVERIFY(rc::check(property));
    }

    void anyJumpIsReachedWithRoundValues() {
        QVERIFY(rc::check([&] {
            const double height = *rc::gen::resize(100, rc::gen::inRange(10, 100)) / 10.0;
            const double time = *rc::gen::resize(100, rc::gen::inRange(15, 90)) / 100.0;
            const Solution solution =
                solve(m_platformer, {m_jump,
                                     {wantOf("apex_tap", height), wantOf("time_to_apex_tap", time)},
                                     {"hero.jump_speed", "hero.gravity"}});
            RC_ASSERT(solution.reached);
            for (const Solution::Move& move : solution.moves) {
                RC_ASSERT(QString::number(move.after, 'g', 4).toDouble() == move.after);
            }
        }));
    }

    void whatIsMetAlreadyChangesNothing() {
        const Solution solution =
            solve(m_shooter, {m_range, {wantOf("peak_recoil", 0.601), readWant("hits>=3")}});
        QVERIFY(solution.reached && solution.edits.empty());
    }

    void itChoosesWhatMovesTheMeasureAndLeavesTheRest() {
        const Solution solution =
            solve(m_shooter, {m_range, {wantOf("time_to_rest", 0.25), wantOf("peak_scale_y", 0.8)}});
        QCOMPARE(moved(solution),
                 (std::vector<std::string>{"bounces.squash.duration", "bounces.squash.scale.y"}));
        const Preset solved = m_shooter.preset.with(solution.edits);
        QCOMPARE(solved.get<double>("bounces.squash.duration"), 0.25);
        QCOMPARE(solved.get<Numbers>("bounces.squash.scale")[0], 1.1);
        QVERIFY(std::abs(Playable(solved, m_library).play("range").measure("peak_scale_y")->value - 0.8) <=
                0.00401);
        QCOMPARE(solution.levers.front().strength, 1.0);
        QVERIFY(std::ranges::none_of(solution.levers,
                                     [](const Lever& lever) { return isWithin(lever.knob.path, "sounds"); }));
    }

    void everyMotionThatHoldsTheTimeUpIsShortened() {
        const Solution solution = solve(m_hit, {m_audition, {wantOf("time_to_rest", 0.25)}});
        QVERIFY(solution.reached);
        QCOMPARE(moved(solution), (std::vector<std::string>{"tracks.lift.duration", "tracks.push.duration",
                                                            "tracks.tilt.duration"}));
        QVERIFY(std::ranges::all_of(solution.moves,
                                    [](const Solution::Move& move) { return move.after >= 0.2; }));
    }

    void whatDoesNotPlayCostsNoTrials() {
        const auto work = [&](const Playable& subject) {
            std::mutex mutex;
            double furthest = 0; // It grows with each trial.
            const Solution solution =
                solve(subject, {m_audition, {wantOf("time_to_rest", 0.25)}}, Progress([&](double share) {
                          const std::scoped_lock lock(mutex);
                          furthest = std::max(furthest, share);
                      }));
            return std::pair(moved(solution), furthest);
        };
        std::vector<Edit> spares;
        spares.reserve(200);
        for (int index = 0; index < 200; ++index) {
            spares.push_back({"tracks.spare " + std::to_string(index), m_hit.preset.at("tracks.push")});
        }
        QCOMPARE(work(Playable(m_hit.preset.with(spares), m_library)), work(m_hit));
    }

    void anEntryThatAPlayingOneIsLikeMayMove() {
        const Playable subject(readPreset(parseJson(R"({"format": 1,
            "tracks": {"model": {"duration": 0.6}, "a": {"like": "model"}, "b": {"like": "model"}},
            "cues": {"hit": {"steps": {"a": {"effect": "tracks.a"}, "b": {"effect": "tracks.b"}}}}})")),
                               m_library);
        const Solution solution = solve(subject, {m_audition, {wantOf("time_to_rest", 0.25)}});
        QVERIFY(solution.reached);
        QCOMPARE(moved(solution), std::vector<std::string>{"tracks.model.duration"});
    }

    void aBoundIsKeptWithLittleToSpare() {
        const Solution solution = solve(m_hit, {m_audition, {readWant("audio_peak_db <= -3")}});
        QVERIFY(solution.outcomes[0].before > 0);
        QVERIFY(solution.outcomes[0].after <= -3 && solution.outcomes[0].after > -5);
        QCOMPARE(moved(solution), std::vector<std::string>{"sounds.thud.volume"});
    }

    void aWholeNumberStaysWhole() {
        const Solution solution =
            solve(m_hit, {m_audition,
                          {wantOf("sounds.thud.played", 1), readWant("target.time_moving>=1.5")},
                          {"cues.hit.steps.push.repeat"}});
        QVERIFY(solution.reached);
        QCOMPARE(solution.moves.at(0).after, std::round(solution.moves.at(0).after));
    }

    void outOfReachItSaysWhatHoldsIt() {
        const Solution held = solve(
            m_shooter,
            {m_range, {wantOf("time_to_rest", 0.1)}, {"bounces.squash.duration", "recoils.gun.offset.y"}});
        QVERIFY(!held.reached && held.outcomes[0].after == 0.15);
        QVERIFY(blames(held, Cause::Other, "knockbacks.hit.duration") &&
                blames(held, Cause::NoEffect, "recoils.gun.offset"));
        QVERIFY(held.holds.back().message.contains("cues.hit"));

        const Solution limited =
            solve(m_hit, {m_audition, {wantOf("audio_peak_db", 90)}, {"sounds.thud.volume"}});
        QVERIFY(blames(limited, Cause::Limit, "sounds.thud.volume"));
        QCOMPARE(limited.moves.at(0).after, fieldAt("sounds.thud.volume").quantity.limits.max);

        const Solution torn =
            solve(m_platformer,
                  {m_jump, {wantOf("apex_tap", 6), wantOf("time_to_apex_tap", 0.2)}, {"hero.jump_speed"}});
        QVERIFY(blames(torn, Cause::Conflict, "") && blames(torn, Cause::Other, "hero.gravity"));
        QVERIFY(blames(solve(m_shooter, {m_range, {wantOf("shots", 12.5)}, {"guns.single.fire_rate"}}),
                       Cause::Steps, ""));
    }

    void aLoopIsBlamedForNeverResting() {
        const Playable looping(m_hit.preset.with("tracks.lift.loop", true), m_library);
        QVERIFY(
            blames(solve(looping, {m_audition, {wantOf("time_to_rest", 1)}}), Cause::Other, "tracks.lift"));
    }

    void whatNeverHappensIsMadeToHappen() {
        const Playable weak(m_shooter.preset.with("targets.king.health", 500'000.0), m_library);
        const Solution solution =
            solve(weak, {{.scene = "boss"}, {readWant("time_to_kill<=4")}, {"targets.king"}});
        QVERIFY(solution.outcomes[0].before == kNever && solution.reached);
    }

    void itCanBeStopped() {
        int told = 0;
        std::mutex mutex;
        const Progress progress([&](double) {
            const std::scoped_lock lock(mutex);
            if (++told > 120) {
                throw Cancelled();
            }
        });
        QVERIFY_THROWS_EXCEPTION(
            Cancelled,
            solve(m_platformer,
                  {m_jump, {wantOf("apex_tap", 5), wantOf("time_to_apex_tap", 0.2)}, {"hero.jump_speed"}},
                  progress));
    }

    void goalsAreReadAsPeopleTypeThem() {
        const auto read = [](const char* text, const char* unit) {
            return goalText(readGoal(text, unit), unit);
        };
        QCOMPARE(read("0,25 s", "s"), "0.25 s");
        QCOMPARE(read("< −3db", "dB"), "≤ -3 dB");
        QCOMPARE(read("≥ 2 u", "u"), "≥ 2 u");
        QCOMPARE(read("4 to 2", ""), "2 to 4");
        QVERIFY(!refusalFrom([] { readGoal("250 ms", "s"); }).isEmpty());
        QVERIFY(!refusalFrom([] { readWant("apex_tap"); }).isEmpty());
    }

    void budgetsAreMetAndWrittenOnlyIfAllCanBe() {
        const Scratch folder;
        folder.copyShippedPresets();
        const QString file = folder / "shooter.feel.json";
        QCOMPARE(
            runCli({"set", file, R"(budgets.kick={"scene": "range", "measure": "peak_recoil", "max": 0.45})",
                    R"(budgets.boss={"scene": "boss", "measure": "time_to_kill", "min": 5, "max": 6})"})
                .status,
            0);
        const std::string before = readFile(file);
        const Ran missed = runCli({"solve", file, "--budgets", "--vary", "recoils.gun", "--write", "--json"});
        QVERIFY(missed.status == 1 && readFile(file) == before);
        QVERIFY(jsonOf(missed).value("measures")["budgets.kick"].toDouble(1) <= 0.45);
        const Ran planned = runCli({"solve", file, "--budgets"});
        QVERIFY(planned.status == 0 && readFile(file) == before);
        QCOMPARE(runCli({"solve", file, "--budgets", "--write"}).out, planned.out);
        const Playable solved(loadPreset(file), m_library);
        QVERIFY(solved.play("range").measure("peak_recoil")->value <= 0.45);
        QVERIFY((Range{5, 6}.contains(solved.play("boss").measure("time_to_kill")->value)));
    }

    void badInputIsRefusedWithWhatWouldBeRight() {
        const auto refusal = [](const QStringList& more) {
            const Ran ran =
                runCli(QStringList{"solve", PRESETS_DIR "/platformer.feel.json", "--scene", "jump"} + more);
            return ran.status == 2 ? ran.errors : QByteArray();
        };
        QVERIFY(refusal({}).contains("--want"));
        QVERIFY(refusal({"--want", "apex_tip=3"}).contains("apex_tap"));
        QVERIFY(refusal({"--want", "apex_tap=high"}).contains("a number"));
        QVERIFY(refusal({"--want", "apex_tap=3", "--vary", "hero.gravty"}).contains("gravity"));
        QVERIFY(refusal({"--want", "apex_tap=3", "--vary", "hero.colour"}).contains("no number"));
    }

    void aSweepMeasuresACueToo() {
        const Sweep swept = sweep(m_hit, {"tracks.tilt.duration", 0, {0.2, 1}, 3, m_audition});
        QCOMPARE(std::ranges::find(swept.measures, "time_to_rest", &Sweep::Series::name)->values,
                 (std::vector{0.6, 0.6, 1.0}));
    }
};

QTEST_GUILESS_MAIN(SolveTest)
#include "solve_test.moc"
