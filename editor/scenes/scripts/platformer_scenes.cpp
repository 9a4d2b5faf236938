#include "feelsmith/math/words.h"
#include "feelsmith/scenes/scripts/level_script.h"

namespace feelsmith {
namespace {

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
