#include "rig.h"
#include "support/property.h"

#include <QtTest>

using namespace feelsmith;

namespace {

/// A level of the shipped platformer at 50 Hz, the rate of the reference figures.
struct Course : Rig {
    explicit Course(const std::string& level, std::vector<std::string> assignments = {},
                    const std::string& preset = "platformer")
        : Rig(atFifty(std::move(assignments)), preset), game(world.platformer) {
        game.load(world.tuning(), world, ref("levels." + level));
    }
    static std::vector<std::string> atFifty(std::vector<std::string> more) {
        more.insert(more.begin(), "world.tick_rate=50");
        return more;
    }

    const Enemy& enemy() const { return game.enemies().front(); }
    void placeHero(Vec2 position) { game.placeHero(world.tuning(), world, position); }
    /// Returns whether the enemy got into the state within ten seconds.
    bool stepUntil(EnemyState state) {
        for (int tick = 0; tick < 500 && enemy().state != state; ++tick) {
            step();
        }
        return enemy().state == state;
    }
    int deathsWithin(int ticks) {
        step(ticks);
        return count(EventKind::HeroDied);
    }

    Platformer& game;
};

const std::string kWalker = R"(levels.flat.enemies.e={"enemy": "enemies.walker", "position": [6, 0]})";

} // namespace

class PlatformerTest : public QObject {
    Q_OBJECT

private slots:
    void apexesMatchTheReference() {
        for (const auto& [preset, rate, held, pixels] : {std::tuple("platformer", 60, false, 111.17),
                                                         {"platformer", 144, false, 113.99},
                                                         {"platformer", 60, true, 156.27},
                                                         {"platformer-hard", 60, true, 111.17}}) {
            Course course("flat", {"world.tick_rate=" + std::to_string(rate)}, preset);
            course.step();
            course.game.controls = {.jumpHeld = held, .jumpPressed = true};
            float apex = 0;
            for (int tick = 0; tick < 2 * rate; ++tick) {
                course.step();
                apex = std::max(apex, course.game.hero().position.y);
            }
            COMPARE_NEAR(apex * kPixelsPerUnit, pixels, 0.01);
            QCOMPARE(course.count(EventKind::Land), 1);
        }
    }

    void platformsAreOneWayUnlessSolid() {
        for (const bool solid : {false, true}) {
            Course course(
                "flat",
                {std::string(
                     R"(levels.flat.platforms.p={"corner": [-2, 2.5], "size": [4, 0.01], "solid": )") +
                 (solid ? "true}" : "false}")});
            course.step();
            course.game.controls.jumpPressed = true;
            course.step(3);
            QCOMPARE(course.game.hero().velocity.y <= 0, solid);
            course.step(100);
            QCOMPARE(course.game.hero().position.y, solid ? 0 : 2.5F);
        }
    }

    void groundedNeverFlickersEvenOverASeam() {
        Course course(
            "flat",
            {R"(levels.flat.platforms={"a": {"corner": [-5, 0.1], "size": [7.3, 1], "solid": true}, "b": {"corner": [2.3, 0.1], "size": [90, 3], "solid": true}})",
             "levels.flat.start=[0, 0.1]"});
        for (int tick = 0; tick < 300; ++tick) {
            course.game.controls.run = tick < 100 ? 0 : 1;
            course.step();
            QVERIFY(course.game.hero().grounded);
        }
        QVERIFY(course.game.hero().position.x > 30);
    }

    void coyoteTimeAndJumpBufferAreOptional() {
        for (const auto& [preset, jumps] : {std::pair("platformer", 1), {"platformer-hard", 0}}) {
            Course late("flat", {R"(levels.flat.platforms.ground.size=[501, 1])"}, preset);
            late.game.controls.run = 1;
            do {
                late.step();
            } while (late.game.hero().grounded);
            late.step(2);
            late.game.controls.jumpPressed = true;
            late.step();
            QCOMPARE(late.count(EventKind::Jump), jumps);

            Course early("flat", {"levels.flat.start=[0, 0.1]"}, preset);
            early.step();
            early.game.controls.jumpPressed = true;
            early.step(10);
            QCOMPARE(early.count(EventKind::Jump), jumps);
        }
    }

    void noBodyPassesThroughAPlatform() {
        QVERIFY(holds([] {
            Random random(*rc::gen::arbitrary<std::uint64_t>(), 0);
            const auto anyScale = [&](float low, float high) {
                return low * std::pow(high / low, random.unit());
            };
            const float wall = anyScale(0.001F, 10);
            const Vec2 at{random.plusMinus(900), random.plusMinus(900)};
            // A closed room, whose floor is one-way.
            const std::vector<Platform> room{
                {.corner = at + Vec2{-20, 0}, .size = {40, wall}},
                {.corner = at + Vec2{-20, 10 + wall}, .size = {40, wall}, .solid = true},
                {.corner = at + Vec2{-10 - wall, 20}, .size = {wall, 40}, .solid = true},
                {.corner = at + Vec2{10, 20}, .size = {wall, 40}, .solid = true}};
            const Rect shape{{-0.5F, 0}, {0.5F, 1.8F}};
            const float seconds = 1 / anyScale(10, 1000);
            Body body{at + Vec2{0, 4}};
            for (int tick = 0; tick < 200; ++tick) {
                body.velocity = Vec2{random.plusMinus(1), random.plusMinus(1)} * anyScale(0.01F, 1e4F);
                moveBody(body, shape, room, seconds);
                RC_ASSERT((Rect{{-9.51F, -0.01F}, {9.51F, 8.21F}}.contains(body.position - at)));
            }
        }));
    }

    void hurtboxesKeepTheBottom() {
        const auto hurtboxIn = [](const char* preset, const char* cut) {
            const auto tuning = shippedTuning(preset, {cut});
            return boxesOf(*tuning->enemies.find("walker"), tuning->hurtboxes, {}, -1).hurtbox;
        };
        COMPARE_NEAR(
            length(hurtboxIn("platformer", "enemies.walker.top_cut=0").max - Vec2{0.8F, 1.7F} * 0.7F), 0,
            1e-6);
        const Rect hard = hurtboxIn("platformer-hard", "enemies.walker.top_cut=0.5");
        COMPARE_NEAR(length(hard.min - Vec2{-0.8F + 3 / kPixelsPerUnit, 0}), 0, 1e-6);
        COMPARE_NEAR(hard.max.y, 1.7 - 3 / kPixelsPerUnit - 0.5, 1e-6);
    }

    void aStompKillsAndBouncesAndAnyOtherTouchKillsTheHero() {
        Course course("flat", {kWalker, "enemies.walker.walk_speed=0", "levels.flat.start=[6, 4]",
                               "hit_stops.stomp.duration=0"});
        QVERIFY(course.stepUntil(EnemyState::Dead));
        QCOMPARE(course.game.hero().velocity.y, 20.0F);
        course.placeHero({6, 0});
        course.step(17);
        QCOMPARE(course.enemy().state, EnemyState::Dead);
        course.step();
        QCOMPARE(course.enemy().state, EnemyState::Gone);
        QCOMPARE(course.count(EventKind::HeroDied), 0);
        QCOMPARE(Course("flat", {kWalker}).deathsWithin(100), 1);
        QCOMPARE(Course("flat", {kWalker, "hero.invulnerable=true"}).deathsWithin(100), 0);
    }

    void aWalkerTurnsAtWallsAndLedges() {
        Course course("flat",
                      {kWalker, "levels.flat.start=[-30, 0]", R"(levels.flat.platforms.ground.size=[512, 1])",
                       R"(levels.flat.platforms.wall={"corner": [0, 3], "size": [2, 3], "solid": true})"});
        Vec2 reach{6, 6};
        for (int tick = 0; tick < 1000; ++tick) {
            course.step();
            reach = {std::min(reach.x, course.enemy().body.position.x),
                     std::max(reach.y, course.enemy().body.position.x)};
        }
        COMPARE_NEAR(reach.x, 2 + 0.8 + 0.14, 0.061);
        COMPARE_NEAR(reach.y, 12 - 0.8 - 0.2, 0.061);
        QCOMPARE(course.enemy().body.position.y, 0.0F);
    }

    void aChargerWarnsChargesAndIsStunnedByTheWall() {
        Course course("wall", {"hero.invulnerable=true"});
        QVERIFY(course.stepUntil(EnemyState::Telegraph));
        COMPARE_NEAR(course.enemy().body.position.x - 38.5, 9, 0.061);
        const int warned = course.effects.clock().tick;
        QVERIFY(course.stepUntil(EnemyState::Attack));
        QCOMPARE(course.effects.clock().tick - warned, 25);
        course.step();
        QCOMPARE(course.enemy().body.velocity.x, -11.0F);
        QVERIFY(course.stepUntil(EnemyState::Stunned));
        COMPARE_NEAR(course.enemy().body.position.x, 34.94, 0.22);
        const int stunned = course.effects.clock().tick;
        QVERIFY(course.stepUntil(EnemyState::Patrol));
        QCOMPARE(course.effects.clock().tick - stunned, 80);
    }

    void aChargerCanBeStompedOnlyWhileStunned() {
        for (const EnemyState state : {EnemyState::Telegraph, EnemyState::Stunned}) {
            Course course("wall");
            course.game.shielded = true;
            QVERIFY(course.stepUntil(state));
            course.game.shielded = false;
            course.placeHero(course.enemy().body.position + Vec2{0, 2});
            QCOMPARE(course.deathsWithin(15), state == EnemyState::Stunned ? 0 : 1);
            QCOMPARE(course.count(EventKind::Kill), state == EnemyState::Stunned ? 1 : 0);
        }
    }

    void sightHeightDecidesWhetherAHeroOnAStepIsSeen() {
        const auto seenWith = [](const char* height) {
            return Course("wall",
                          {height, R"(levels.wall.platforms.step={"corner": [37, 2.5], "size": [2, 0.2]})",
                           "levels.wall.start=[38, 2.5]"})
                .stepUntil(EnemyState::Telegraph);
        };
        QVERIFY(seenWith("enemies.charger.sight_height=2"));
        QVERIFY(!seenWith("enemies.charger.sight_height=1.5"));
    }

    void aChargerNeverRunsOnThroughTheAir() {
        for (const char* speed : {"enemies.charger.charge_speed=11", "enemies.charger.charge_speed=200"}) {
            Course course(
                "wall",
                {speed,
                 R"(levels.wall.platforms={"near": {"corner": [36, 0], "size": [4, 1]}, "far": {"corner": [42.5, 0], "size": [20, 1]}})"});
            QVERIFY(course.stepUntil(EnemyState::Attack));
            QVERIFY(course.stepUntil(EnemyState::Patrol));
            QCOMPARE(course.enemy().facing, 1.0F);
            QCOMPARE(course.deathsWithin(500), 0);
            QCOMPARE(course.enemy().body.position.y, 0.0F);
            QCOMPARE(std::ranges::count(course.events(EventKind::State), double(EnemyState::Stunned),
                                        &Event::amount),
                     0);
        }
    }

    void aCannonFiresEighteenShotsThatAnInvulnerableHeroSurvives() {
        Course course("pillar", {"hero.invulnerable=true"});
        QCOMPARE(course.deathsWithin(31 * 50), 0);
        const QList<int> shots = course.ticksOf(EventKind::Shot);
        QCOMPARE(shots.size(), 18);
        for (int shot = 0; shot < 18; ++shot) {
            QCOMPARE(shots[shot], 90 * shot);
        }
        QCOMPARE(course.count(EventKind::HeroHit), 18);
        QCOMPARE(course.enemy().ballsMade, 8);
    }

    void ballsFromAMuzzleInsideThePillarNeverArrive() {
        QCOMPARE(Course("pillar").deathsWithin(50), 1);
        QCOMPARE(Course("pillar", {"enemies.cannon.muzzle=[-1.1, -0.1]"}).deathsWithin(500), 0);
    }

    void theBallPoolGrowsToItsLimit() {
        Course course("pillar", {"enemies.cannon.cooldown=0.05", "enemies.cannon.muzzle=[-1, 5]"});
        course.step(199);
        QCOMPARE(course.game.balls().size(), 40);
        QVERIFY(course.count(EventKind::Shot, Reason::PoolFull) > 0);
        COMPARE_NEAR(course.game.balls()[0].position.x, -1 - 9 * 198 / 50.0, 1e-3);
        course.step(2);
        QVERIFY(course.game.balls()[0].age < 3.99);
    }

    void aFlyerPatrolsAndBobs() {
        Course course("sky", {"levels.sky.start=[-20, 0]"});
        Vec2 reach{3.5F, 3.5F};
        for (int tick = 0; tick < 400; ++tick) {
            course.step();
            const Vec2 position = course.enemy().body.position;
            COMPARE_NEAR(position.y, 6 + 0.4 * std::sin(2 * tick / 50.0), 1e-4);
            reach = {std::min(reach.x, position.x), std::max(reach.y, position.x)};
        }
        QVERIFY((reach == Vec2{-0.5F, 7.5F}));
    }

    void aFlyersFirstDiveKillsAStandingHeroButNotARunningOne() {
        for (const char* preset : {"platformer", "platformer-hard"}) {
            Course course("sky", {}, preset);
            QVERIFY(course.stepUntil(EnemyState::Attack));
            const float height = course.enemy().body.position.y;
            course.step();
            COMPARE_NEAR(height - course.enemy().body.position.y, 12 / 50.0, 1e-5);
            QVERIFY(course.stepUntil(EnemyState::Return));
            QCOMPARE(course.count(EventKind::HeroDied), 1);
            COMPARE_NEAR(course.enemy().body.position.y + 0.38 - 0.85, 1.8, 1e-5);
            course.step();
            COMPARE_NEAR(course.enemy().body.position.y - course.enemy().body.previous.y, 5 / 50.0, 1e-5);
        }
        Course running("sky");
        QVERIFY(running.stepUntil(EnemyState::Attack));
        running.game.controls.run = -1;
        QCOMPARE(running.deathsWithin(100), 0);
        QVERIFY(!Course("sky", {"levels.sky.enemies.flyer.position=[0, 9]"}).stepUntil(EnemyState::Attack));
    }
};

QTEST_APPLESS_MAIN(PlatformerTest)
#include "platformer_test.moc"
