#include "feelsmith/math/words.h"
#include "feelsmith/scenes/jump_arc.h"
#include "feelsmith/scenes/scripts/level_script.h"

namespace feelsmith {
namespace {

constexpr double kJumpPause = 0.5; // Seconds before and after each jump.

double airTimeOf(const Tuning& tuning, bool held, bool airJumps = false) {
    return jumpArc(tuning.hero, tuning.world.tickRate, held, airJumps).airTime;
}

/// Whether the hero has anything that jumps at full run would not show.
bool needsDrill(const Hero& hero) {
    return hero.braking != 1 || hero.turning != 1 || hero.airAcceleration != 1 || hero.airBraking != 1 ||
           hero.airTurning != 1 || hero.runCue || hero.turnCue || hero.lookAhead > 0 || hero.deadZone > 0;
}

/// What the hero does in the drill, from a time into it.
struct DrillMove {
    double from = 0;
    float run = 0;
    bool jumps = false;
};

/// It runs, turns and stops. Then it jumps from rest, and does the same in the air.
std::array<DrillMove, 8> drillOf(const Tuning& tuning) {
    constexpr double kTakeOff = 2.6;
    const double air = airTimeOf(tuning, true);
    return {{{0, 1},
             {1.1, -1},
             {1.9, 0},
             {kTakeOff, 0, true},
             {kTakeOff + 0.05 * air, 1},
             {kTakeOff + 0.4 * air, -1},
             {kTakeOff + 0.75 * air, 0},
             {kTakeOff + air, 0}}};
}

/// When each part of the scene begins. A part that the hero has no use for never does.
struct JumpProgramme {
    enum Part { Tapped, Held, AirJumps, Drill, PartCount };

    explicit JumpProgramme(const Tuning& tuning) : drill(drillOf(tuning)) {
        const std::array<double, PartCount> lengths{airTimeOf(tuning, false), airTimeOf(tuning, true),
                                                    tuning.hero.airJumps > 0 ? airTimeOf(tuning, true, true)
                                                                             : 0,
                                                    needsDrill(tuning.hero) ? drill.back().from : 0};
        for (std::size_t part = 0; part < lengths.size(); ++part) {
            starts[part] = lengths[part] > 0 ? seconds + kJumpPause : kNever;
            seconds += lengths[part] > 0 ? lengths[part] + 2 * kJumpPause : 0;
        }
    }

    std::array<DrillMove, 8> drill;
    std::array<double, PartCount> starts{};
    double seconds = 0;
};

class JumpScene final : public Cloneable<JumpScene, LevelScript> {
public:
    explicit JumpScene(Stage stage)
        : m_start(stage.world.tuning().levels[stage.cast.level].start), m_programme(stage.world.tuning()) {
        // By their number and not their size, so that the view holds still while an arc is dragged.
        const float widening = 1 + 0.4F * static_cast<float>(std::min(stage.world.tuning().hero.airJumps, 5));
        load(stage, Vec2{17, 10} * widening);
        shiftView(4.5F * widening);
    }

    void react(Stage stage) override {
        LevelScript::react(stage);
        if (m_part >= 0) {
            m_apex[m_part] = std::max(m_apex[m_part], stage.world.platformer.hero().position.y - m_start.y);
        }
    }

    void measure(const World& world, std::vector<Measure>& measures) const override {
        const Hero& hero = world.tuning().hero;
        const int rate = world.tuning().world.tickRate;
        for (const bool held : {false, true}) {
            const JumpArc arc = jumpArc(hero, rate, held);
            const std::string suffix = held ? "_held" : "_tap";
            const auto ifLanded = [&](double figure) {
                return arc.lands() ? widen(static_cast<float>(figure)) : kNever;
            };
            measures.push_back({"apex" + suffix, widen(m_apex[held ? 1 : 0]), "u"});
            measures.push_back({"time_to_apex" + suffix,
                                arc.riseTime < arc.airTime ? widen(static_cast<float>(arc.riseTime)) : kNever,
                                "s"});
            measures.push_back({"air_time" + suffix, ifLanded(arc.airTime), "s"});
            measures.push_back({"distance" + suffix, ifLanded(arc.distance), "u"});
        }
        if (hero.airJumps > 0) {
            measures.push_back({"apex_air_jumps", widen(m_apex[JumpProgramme::AirJumps]), "u"});
        }
        const RunFigures run = runFigures(hero, rate);
        measures.push_back({"time_to_top_speed", run.timeToTopSpeed, "s"});
        measures.push_back({"stopping_distance", run.stoppingDistance, "u"});
        measures.push_back({"turn_time", run.turnTime, "s"});
    }

private:
    void steer(Stage stage, Controls& controls) override {
        Platformer& platformer = stage.world.platformer;
        const Tuning& tuning = stage.world.tuning();
        int next = m_part + 1;
        while (next < JumpProgramme::PartCount && m_programme.starts[next] == kNever) {
            ++next;
        }
        const double nextStart = next < JumpProgramme::PartCount ? m_programme.starts[next] : kNever;
        if (!m_returned && reached(stage.time, nextStart - kJumpPause)) {
            platformer.placeHero(tuning, stage.world, m_start);
            m_returned = true;
        }
        if (reached(stage.time, nextStart)) {
            m_part = next;
            m_returned = false;
            if (m_part != JumpProgramme::Drill) {
                platformer.placeHero(tuning, stage.world, m_start, tuning.hero.runSpeed);
                controls = {.run = 1, .jumpHeld = m_part != JumpProgramme::Tapped, .jumpPressed = true};
            }
        } else if (m_part == JumpProgramme::Drill) {
            followHero();
            drill(stage.time - m_programme.starts[m_part], controls);
        } else if (platformer.hero().grounded) {
            controls = {};
        } else if (m_part == JumpProgramme::AirJumps) {
            controls.jumpPressed = platformer.hero().velocity.y <= 0 && m_airJumps++ < tuning.hero.airJumps;
        }
    }

    void drill(double time, Controls& controls) {
        for (; m_move < m_programme.drill.size() && reached(time, m_programme.drill[m_move].from); ++m_move) {
            const DrillMove& move = m_programme.drill[m_move];
            controls = {.run = move.run, .jumpHeld = true, .jumpPressed = controls.jumpPressed || move.jumps};
        }
    }

    Vec2 m_start;
    JumpProgramme m_programme;
    int m_part = -1;
    bool m_returned = true; ///< It stands at the start, for the next part.
    int m_airJumps = 0;
    std::size_t m_move = 0;
    std::array<float, JumpProgramme::PartCount> m_apex{};
};

} // namespace

double jumpSceneSeconds(const Tuning& tuning) {
    return JumpProgramme(tuning).seconds;
}

std::unique_ptr<Script> openJump(Stage stage, const Setup& /*setup*/) {
    return std::make_unique<JumpScene>(stage);
}

} // namespace feelsmith
