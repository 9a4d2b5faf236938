#include "rig.h"
#include "support/property.h"

#include <QtTest>

using namespace feelsmith;

namespace {

/// A gun at the origin that fires along +X, from one fixed muzzle, with no crits or knockback.
struct Lane : Rig {
    explicit Lane(const std::string& gun, std::vector<std::string> assignments = {})
        : Rig(withDefaults(gun, std::move(assignments))) {
        world.shootout.targets.arena.crits = false;
        world.shootout.shooters.push_back({object, ref("guns." + gun), {20, 0, 0}});
    }
    static std::vector<std::string> withDefaults(const std::string& gun, std::vector<std::string> more) {
        more.insert(more.begin(), {"guns." + gun + R"(.muzzles={"m": {"position": [0, 2, 0]}})",
                                   "guns." + gun + ".lifetime=9", "knockbacks.hit.distance=0"});
        return more;
    }

    Handle add(float x, float z = 0, const char* type = "targets.slime") {
        return world.shootout.targets.add(world.tuning(), world, ref(type), {x, 0, z});
    }
    void shoot(int ticks = 120) {
        world.shootout.shooters[0].pulled = true;
        step(ticks);
    }
    QList<int> hitObjects() const {
        QList<int> indices;
        for (const Event& event : events(EventKind::Hit)) {
            indices << event.object.index;
        }
        return indices;
    }
    const Bullet& bullet() const { return world.shootout.bullets.items()[0]; }
};

} // namespace

class ShootoutTest : public QObject {
    Q_OBJECT

private slots:
    void aSingleBulletDamagesOneTargetAtItsSurface() {
        Lane lane("single", {"guns.single.speed=2000"});
        const Handle near = lane.add(10);
        lane.add(13);
        lane.shoot();
        QCOMPARE(lane.hitObjects(), QList{near.index});
        COMPARE_NEAR(length(lane.events(EventKind::Hit)[0].position - Vec3{9, 2, 0}), 0, 1e-5);
        QCOMPARE(lane.world.shootout.targets[near.index].health, 15600 - 3120);
    }

    void theHitPointIsNeverInsideTheBody() {
        COMPARE_NEAR(length(nearestPoint({}, 1, 2, {0.3F, 1, 0}) - Vec3{1, 1, 0}), 0, 1e-6);
    }

    void aShotgunFiresAFan() {
        Lane lane("shotgun");
        lane.shoot(1);
        const auto bullets = lane.world.shootout.bullets.items();
        QCOMPARE(std::ranges::count(bullets, Bullet::State::Flying, &Bullet::state), 5);
        QVERIFY(bullets[0].heading.z < -0.08F && bullets[4].heading.z > 0.08F &&
                bullets[4].heading.z < 0.14F);
    }

    void aLaserDamagesEachOnceAndShowsOneImpact() {
        for (const char* speed : {"guns.laser.speed=12", "guns.laser.speed=5000"}) {
            Lane lane("laser", {speed});
            const QList expected{lane.add(6).index, lane.add(9).index, lane.add(12).index};
            lane.shoot();
            QCOMPARE(lane.hitObjects(), expected);
            QCOMPARE(std::ranges::count(lane.log, lane.ref("impacts.hit"), &Event::entry), 1);
        }
    }

    void pierceGoesOnAfterAKillUpToItsCount() {
        const auto hitsWith = [](std::vector<std::string> assignments, const char* second) {
            Lane lane("pierce", std::move(assignments));
            for (int place = 0; place < 5; ++place) {
                lane.add(5 + 3.0F * place, 0, place == 1 ? second : "targets.slime");
            }
            lane.shoot(40);
            return lane.count(EventKind::Hit);
        };
        QCOMPARE(hitsWith({}, "targets.slime"), 4);
        QCOMPARE(hitsWith({}, "targets.tree"), 2);
        QCOMPARE(hitsWith({"guns.pierce.pierce_needs_kill=false"}, "targets.tree"), 4);
    }

    void aBlastDamagesEachTargetOnceWithTheDirectHit() {
        Lane lane("explosive");
        const QList expected{lane.add(10).index, lane.add(9, 3).index};
        lane.add(9, 6);
        lane.shoot();
        QCOMPARE(lane.hitObjects(), expected);
        QCOMPARE(lane.count(EventKind::Blast), 1);
    }

    void aBlastSniperExplodesWhereItStops() {
        Lane lane("blast_sniper");
        const QList expected{lane.add(5).index, lane.add(15, 0, "targets.tree").index,
                             lane.add(15, 2.5F).index};
        lane.shoot(30);
        QCOMPARE(lane.hitObjects(), expected);
        COMPARE_NEAR(lane.events(EventKind::Blast).at(0).position.x, 13.8, 1e-3);
    }

    void aMissileArcsOverTargetsAndExplodesOnLanding() {
        Lane lane("missile", {"guns.missile.speed=10"});
        lane.add(10);
        lane.shoot(61);
        COMPARE_NEAR(length(lane.bullet().position - Vec3{10, 1 + 0.4F * 20, 0}), 0, 1e-4);
        lane.step(60);
        QCOMPARE(lane.count(EventKind::Hit), 0);
        COMPARE_NEAR(length(lane.events(EventKind::Blast).at(0).position - Vec3{20, 0, 0}), 0, 1e-4);
    }

    void aBulletLivesForItsRangeOrItsLifetime() {
        const auto lifeWith = [](const char* speed, const char* lifetime) {
            Lane lane("single", {speed, lifetime});
            lane.shoot(1);
            return lane.bullet().life;
        };
        COMPARE_NEAR(lifeWith("guns.single.speed=25", "guns.single.lifetime=9"), 2, 1e-6);
        COMPARE_NEAR(lifeWith("guns.single.speed=25", "guns.single.lifetime=1"), 1, 1e-6);
        COMPARE_NEAR(lifeWith("guns.single.speed=0", "guns.single.lifetime=3600"), 500, 1e-4);
        Lane lane("single");
        lane.shoot(110);
        QCOMPARE(lane.bullet().state, Bullet::State::Free);
    }

    void theFireRateCarriesItsRemainder() {
        for (const auto& [rate, shots] : {std::pair("guns.single.fire_rate=5", 50),
                                          {"guns.single.fire_rate=7", 70},
                                          {"guns.single.fire_rate=90", 899}}) {
            Lane lane("single", {rate, "combat.bullet_pool=500"});
            lane.world.shootout.shooters[0].firing = true;
            lane.step(600);
            QCOMPARE(lane.count(EventKind::Shot), shots);
        }
    }

    void anEmptyPoolRefundsTheShot() {
        Lane lane("single", {"guns.single.fire_rate=30", "guns.single.speed=50", "guns.single.trail=5"});
        lane.world.shootout.shooters[0].firing = true;
        lane.step(61);
        QCOMPARE(lane.ticksOf(EventKind::Shot, Reason::PoolFull).first(), 2 * 27);
        // The first bullet is spent at tick 60, and is reclaimed while its trail lingers.
        QCOMPARE(lane.ticksOf(EventKind::Shot).mid(26), (QList{52, 60}));
    }

    void theMuzzleIsProjectedAlongTheCamera() {
        Rig rig({"guns.single.barrel=[0, 1, 0]"});
        const Vec3 forward = rig.effects.view().axes.forward;
        COMPARE_NEAR(length(forward - Vec3{-0.5417F, -0.6428F, 0.5417F}), 0, 1e-4);
        rig.world.shootout.shooters.push_back({rig.object, rig.ref("guns.single"), {20, 0, 0}, true});
        rig.step();
        COMPARE_NEAR(length(rig.events(EventKind::Shot).at(0).position - Vec3{0.8427F, 2, -0.8427F}), 0,
                     1e-3);
    }

    void listedMuzzlesArePickedAtRandom() {
        Lane lane("single", {R"(guns.single.muzzles.other={"position": [0, 2, 1]})"});
        lane.world.shootout.shooters[0].firing = true;
        lane.step(1200);
        const auto other = std::ranges::count_if(lane.events(EventKind::Shot),
                                                 [](const Event& shot) { return shot.position.z > 0; });
        QVERIFY(other > 30 && other < 70);
    }

    void oreTakesOneAndOnlyMonstersArePushed() {
        for (const auto& [type, damage, push] : {std::tuple("targets.slime", 3120, 0.3),
                                                 {"targets.tree", 3120, 0},
                                                 {"targets.ore", 1, 0},
                                                 {"targets.king", 3120, 0}}) {
            Lane lane("single", {"knockbacks.hit.distance=1.5"});
            const Handle target = lane.add(10, 0, type);
            // The second push is the same, since it goes by maximum health.
            lane.shoot();
            lane.shoot();
            QCOMPARE(lane.events(EventKind::Hit).at(0).amount, damage);
            COMPARE_NEAR(lane.position(target).x - 10, 2 * push, 1e-5);
        }
    }

    void aCritMultipliesAndPlaysItsOwnCue() {
        Lane lane("single", {"guns.single.crit_chance=1"});
        lane.world.shootout.targets.arena.crits = true;
        lane.add(10);
        lane.shoot();
        QCOMPARE(lane.events(EventKind::Crit).at(0).amount, 6240);
        QVERIFY(lane.events(EventKind::Text).at(0).entry == lane.ref("texts.crit"));
    }

    void aDeadTargetTakesNothingAndComesBackAtRest() {
        Lane lane("pierce");
        Targets& targets = lane.world.shootout.targets;
        const Handle slime = lane.add(10);
        const auto hit = [&] {
            return targets.hit(lane.world.tuning(), lane.world, slime.index, {lane.ref("guns.pierce")});
        };
        QVERIFY(hit() && !hit());
        lane.step(20);
        QCOMPARE(lane.count(EventKind::Kill), 1);
        QCOMPARE(std::ranges::count(lane.log, lane.ref("bounces.squash"), &Event::entry), 0);
        QCOMPARE(lane.events(EventKind::Text).size(), 2);
        QCOMPARE(lane.events(EventKind::Text)[1].amount, 1250);
        lane.step(60);
        QVERIFY(targets.alive(slime.index) && lane.effects.pose(slime) == Pose());
    }

    void sweptHitsEqualBruteForce() {
        QVERIFY(holds([] {
            Random random(*rc::gen::arbitrary<std::uint64_t>(), 0);
            const float reach = *rc::gen::element(5.0F, 60.0F, 30000.0F);
            const float stride = *rc::gen::element(0.0F, 0.5F, 40.0F);
            const Vec2 middle{random.plusMinus(reach), random.plusMinus(reach)};
            const auto place = [&] {
                return middle + Vec2{random.plusMinus(std::min(reach, 300.0F)), random.plusMinus(30)};
            };
            std::vector<Vec3> positions;
            std::vector<float> radii;
            for (int body = random.below(700); body > 0; --body) {
                const Vec2 spot = place();
                positions.push_back({spot.x, 0, spot.y});
                radii.push_back(random.chance(0.1F) ? 0 : random.between(0.05F, 2));
            }
            std::vector<Path> paths(random.below(400));
            for (Path& path : paths) {
                path.from = place();
                path = {path.from, path.from + Vec2{random.plusMinus(stride), random.plusMinus(stride)},
                        random.unit()};
            }
            std::vector<Contact> contacts(paths.size());
            Sweeper sweeper;
            sweeper.setRoom(paths.size());
            // An earlier sweep must leave nothing behind.
            sweeper.sweep(paths, {positions, radii, 5}, contacts, [](int, int) { return true; });
            sweeper.sweep(paths, {positions, radii, 2}, contacts, [](int, int) { return true; });
            for (std::size_t path = 0; path < paths.size(); ++path) {
                Contact first;
                for (std::size_t body = 0; body < radii.size(); ++body) {
                    const float touch = firstTouch(paths[path], ground(positions[body]), radii[body]);
                    if (radii[body] > 0 && touch <= 1 && touch < first.fraction) {
                        first = {static_cast<int>(body), touch};
                    }
                }
                RC_ASSERT(contacts[path].body == first.body);
            }
        }));
    }
};

QTEST_APPLESS_MAIN(ShootoutTest)
#include "shootout_test.moc"
