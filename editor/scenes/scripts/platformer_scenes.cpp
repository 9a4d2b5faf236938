#include "feelsmith/math/words.h"
#include "feelsmith/scenes/jump_arc.h"
#include "feelsmith/scenes/picture/draw_world.h"
#include "feelsmith/scenes/script.h"

namespace feelsmith {
namespace {

/// A level with a hero, whom a script steers until the player presses a key.
class LevelScript : public Script {
public:
    void direct(Stage stage, bool byHand) override {
        Controls& controls = stage.world.platformer.controls;
        if (byHand) {
            controls.run = (m_right ? 1.0F : 0.0F) - (m_left ? 1.0F : 0.0F);
            controls.jumpHeld = m_jump;
        } else {
            steer(stage, controls);
        }
        stage.world.effects.lookAt(byHand || m_follows ? heroView(stage.world) : m_fixedView);
    }

    void take(Stage stage, const Input& input) override {
        const bool down = input.action == Action::Press;
        if (input.button == Button::Left || input.button == Button::Right) {
            (input.button == Button::Left ? m_left : m_right) = down;
        } else if (input.button == Button::Jump || input.button == Button::Up) {
            m_jump = down;
            stage.world.platformer.controls.jumpPressed = stage.world.platformer.controls.jumpPressed || down;
        }
    }

    void react(Stage stage) override {
        const Body& hero = stage.world.platformer.hero();
        // The view rises with the ground that the hero stands on, not with every jump.
        m_viewLevel = hero.grounded ? hero.position.y
                                    : std::clamp(m_viewLevel, hero.position.y - 6, hero.position.y + 2);
    }

    Framing framing(const Cast& /*cast*/) const override { return {m_viewSize, true}; }
    std::vector<std::pair<std::string, Handle>> names(const Cast& /*cast*/) const override {
        return {{"hero", subject}};
    }

    void draw(const World& /*world*/, const Cast& /*cast*/, Painter& painter) const override {
        // Hills far behind give the eye something to judge speed against.
        const Lens& lens = painter.picture.lens;
        constexpr float kGap = 13;
        const float slide = lens.focus.x * 0.6F;
        const auto first =
            static_cast<std::int64_t>(std::floor(std::clamp((lens.focus.x - slide) / kGap, -1e6F, 1e6F)));
        for (std::int64_t hill = first - 4; hill <= first + 4; ++hill) {
            Random random(7, static_cast<std::uint64_t>(hill));
            const Vec3 foot{static_cast<float>(hill) * kGap + slide + random.plusMinus(3), -7, 30};
            const Canvas canvas{foot, {1, 0, 0}, {0, 1, 0}};
            painter.disc(Order::Backdrop, canvas, {0, -4}, random.between(8, 13),
                         hill % 2 == 0 ? rgb(0x252b47) : rgb(0x2a3152));
        }
    }

protected:
    virtual void steer(Stage stage, Controls& controls) = 0;

    /// Without `follows`, the camera frames the hero's start and the first enemy together.
    void load(Stage stage, Vec2 viewSize, bool follows = false) {
        Platformer& platformer = stage.world.platformer;
        platformer.load(stage.world.tuning(), stage.world, stage.cast.level);
        subject = platformer.heroObject();
        const Vec2 hero = platformer.hero().position;
        const Vec2 other = platformer.enemies().empty() ? hero : platformer.enemies().front().post;
        m_viewSize = viewSize;
        m_viewLevel = hero.y;
        m_follows = follows;
        m_fixedView = {(hero.x + other.x) / 2, hero.y + viewSize.y * 0.27F, 0};
    }

    void shiftView(float sideways) { m_fixedView.x += sideways; }

private:
    Vec3 heroView(const World& world) const {
        return {world.platformer.hero().position.x, m_viewLevel + m_viewSize.y * 0.25F, 0};
    }

    Vec2 m_viewSize;
    Vec3 m_fixedView;
    float m_viewLevel = 0;
    bool m_follows = false;
    bool m_left = false;
    bool m_right = false;
    bool m_jump = false;
};

constexpr double kJumpPause = 0.5; // Seconds before and after each jump.

double airTimeOf(const Tuning& tuning, bool held) {
    return jumpArc(tuning.hero, tuning.world.tickRate, held).airTime;
}

class JumpScene final : public Cloneable<JumpScene, LevelScript> {
public:
    explicit JumpScene(Stage stage)
        : m_start(stage.world.tuning().levels[stage.cast.level].start),
          m_heldAt(3 * kJumpPause + airTimeOf(stage.world.tuning(), false)) {
        load(stage, {17, 10});
        shiftView(4.5F);
    }

    void react(Stage stage) override {
        LevelScript::react(stage);
        if (m_jumps > 0) {
            m_apex[m_jumps - 1] =
                std::max(m_apex[m_jumps - 1], stage.world.platformer.hero().position.y - m_start.y);
        }
    }

    void measure(const World& world, std::vector<Measure>& measures) const override {
        for (const bool held : {false, true}) {
            const JumpArc arc = jumpArc(world.tuning().hero, world.tuning().world.tickRate, held);
            const std::string suffix = held ? "_held" : "_tap";
            measures.push_back({"apex" + suffix, widen(m_apex[held ? 1 : 0]), "u"});
            const bool lands = arc.points.back().y < 1e-3F;
            measures.push_back(
                {"air_time" + suffix, lands ? widen(static_cast<float>(arc.airTime)) : kNever, "s"});
            measures.push_back({"distance" + suffix, lands ? widen(arc.distance) : kNever, "u"});
        }
    }

private:
    void steer(Stage stage, Controls& controls) override {
        Platformer& platformer = stage.world.platformer;
        const Tuning& tuning = stage.world.tuning();
        if (m_jumps == 1 && !m_returned && reached(stage.time, m_heldAt - kJumpPause)) {
            platformer.placeHero(tuning, stage.world, m_start);
            m_returned = true;
        }
        if (m_jumps < 2 && reached(stage.time, m_jumps == 0 ? kJumpPause : m_heldAt)) {
            platformer.placeHero(tuning, stage.world, m_start, tuning.hero.runSpeed);
            controls = {.run = 1, .jumpHeld = ++m_jumps == 2, .jumpPressed = true};
        } else if (platformer.hero().grounded) {
            controls = {};
        }
    }

    Vec2 m_start;
    double m_heldAt;
    int m_jumps = 0;
    bool m_returned = false;
    std::array<float, 2> m_apex{};
};

/// The hero waits for the charge, jumps over it, and comes down on the charger once it is stunned.
class ChargerScene final : public Cloneable<ChargerScene, LevelScript> {
public:
    explicit ChargerScene(Stage stage) {
        load(stage, {23, 12});
        shiftView(-2);
    }

    void react(Stage stage) override {
        LevelScript::react(stage);
        for (const Event& event : stage.world.effects.events()) {
            if (event.kind == EventKind::State) {
                double& first = m_firstIn[static_cast<std::size_t>(event.amount)];
                first = first < 0 ? stage.world.effects.clock().world : first;
            }
        }
    }

    void measure(const World& /*world*/, std::vector<Measure>& measures) const override {
        const double warned = m_firstIn[static_cast<std::size_t>(EnemyState::Telegraph)];
        const double charged = m_firstIn[static_cast<std::size_t>(EnemyState::Attack)];
        measures.push_back(
            {"telegraph_time", charged < 0 ? kNever : widen(static_cast<float>(charged - warned)), "s"});
    }

private:
    void steer(Stage stage, Controls& controls) override {
        const Platformer& platformer = stage.world.platformer;
        controls = {.jumpHeld = true};
        if (platformer.enemies().empty() || platformer.enemies().front().dead()) {
            return;
        }
        const Enemy& enemy = platformer.enemies().front();
        const float apart = enemy.body.position.x - platformer.hero().position.x;
        if (enemy.state == EnemyState::Attack) {
            const float reach = 1.2F + 0.25F * stage.world.tuning().enemies[enemy.type].chargeSpeed;
            controls.jumpPressed =
                platformer.hero().grounded && std::abs(apart) < reach && apart * enemy.facing < 0;
        } else if (enemy.state == EnemyState::Stunned) {
            controls.run = std::clamp(apart * 1.5F, -1.0F, 1.0F);
            controls.jumpPressed = platformer.hero().grounded;
        }
    }

    std::array<double, kEnemyStateNames.size()> m_firstIn{-1, -1, -1, -1, -1, -1, -1};
};

/// The hero stands still and takes what comes.
class StandingScene final : public Cloneable<StandingScene, LevelScript> {
public:
    StandingScene(Stage stage, bool shielded) {
        load(stage, shielded ? Vec2{17, 9} : Vec2{20, 12});
        stage.world.platformer.shielded = shielded;
    }

    void measure(const World& world, std::vector<Measure>& measures) const override {
        int balls = 0;
        for (const Enemy& enemy : world.platformer.enemies()) {
            balls += enemy.ballsMade;
        }
        measures.push_back({"balls_made", static_cast<double>(balls), "", balls == 0});
    }

private:
    void steer(Stage /*stage*/, Controls& /*controls*/) override {}
};

/// Until the player takes over, the hero runs right and jumps at whatever is in the way.
class PlaygroundScene final : public Cloneable<PlaygroundScene, LevelScript> {
public:
    explicit PlaygroundScene(Stage stage) { load(stage, {28, 15}, true); }

private:
    void steer(Stage stage, Controls& controls) override {
        const Platformer& platformer = stage.world.platformer;
        const Body& hero = platformer.hero();
        const Level& level = stage.world.tuning().levels[platformer.level()];
        const auto anyPlatform = [&](Rect probe, bool solidOnly) {
            return std::ranges::any_of(level.platforms, [&](const Platform& platform) {
                return (platform.solid || !solidOnly) &&
                       touches(platform.box(), placed(probe, hero.position));
            });
        };
        const bool enemyAhead = std::ranges::any_of(platformer.enemies(), [&](const Enemy& enemy) {
            return !enemy.dead() &&
                   Rect{{0, -1}, {enemy.state == EnemyState::Attack ? 7.0F : 5.0F, 2}}.contains(
                       enemy.body.position - hero.position);
        });
        const bool ballAhead = std::ranges::any_of(platformer.balls(), [&](const Ball& ball) {
            return Rect{{0, 0}, {5, 2.2F}}.contains(ball.position - hero.position);
        });
        const bool blocked =
            anyPlatform({{0.6F, 0.2F}, {2.5F, 1}}, true) || !anyPlatform({{0.8F, -3}, {0.9F, 0}}, false);
        controls = {.run = stage.time < 0.4 ? 0.0F : 1.0F,
                    .jumpHeld = true,
                    .jumpPressed = hero.grounded && (enemyAhead || ballAhead || blocked)};
    }
};

} // namespace

double jumpSceneSeconds(const Tuning& tuning) {
    return 4 * kJumpPause + airTimeOf(tuning, false) + airTimeOf(tuning, true);
}

std::unique_ptr<Script> openJump(Stage stage, const Setup& /*setup*/) {
    return std::make_unique<JumpScene>(stage);
}
std::unique_ptr<Script> openCharger(Stage stage, const Setup& /*setup*/) {
    return std::make_unique<ChargerScene>(stage);
}
std::unique_ptr<Script> openCannon(Stage stage, const Setup& /*setup*/) {
    return std::make_unique<StandingScene>(stage, true);
}
std::unique_ptr<Script> openFlyer(Stage stage, const Setup& /*setup*/) {
    return std::make_unique<StandingScene>(stage, false);
}
std::unique_ptr<Script> openPlayground(Stage stage, const Setup& /*setup*/) {
    return std::make_unique<PlaygroundScene>(stage);
}

} // namespace feelsmith
