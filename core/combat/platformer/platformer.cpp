#include "feelsmith/combat/platformer/platformer.h"

#include <utility>

namespace feelsmith {
namespace {

/// The hero dies this far below the lowest platform.
constexpr float kPitDepth = 12;

/// Takes over whatever effects, such as a move, have done to the object's position since the last tick.
void readBack(const Effects& effects, Handle object, Body& body) {
    const Vec3 position = effects.objects().positions[object.index];
    body.position = {position.x, position.y};
}

void publish(Effects& effects, Handle object, const Body& body, float facing) {
    effects.objects().positions[object.index] = inWorld(body.position);
    if (facing != 0) {
        effects.objects().facings[object.index] = {facing, 0, 0};
    }
}

void announce(const EnemyType& type, Effects& effects, const Enemy& enemy) {
    effects.report({EventKind::State, enemy.placement, enemy.object, inWorld(enemy.body.position),
                    static_cast<double>(enemy.state)});
    const bool attacks = enemy.state == EnemyState::Attack && type.behaviour != Behaviour::Cannon;
    const Ref cue = attacks                                ? type.attackCue
                    : enemy.state == EnemyState::Telegraph ? type.telegraphCue
                    : enemy.state == EnemyState::Stunned   ? type.stunCue
                    : enemy.state == EnemyState::Dead      ? type.deathCue
                                                           : Ref();
    effects.play(cue, {.object = enemy.object, .direction = {-enemy.facing, 0, 0}, .source = enemy.type});
}

} // namespace

void Platformer::load(const CombatTuning& tuning, Effects& effects, Ref level) {
    m_heroObject = effects.create(inWorld(tuning.levels[level].start));
    m_level = m_heroObject ? level : Ref();
    for (const Placement& placement : tuning.levels[level].enemies) {
        if (const Handle object = placement.enemy ? effects.create(inWorld(placement.position)) : Handle()) {
            const Enemy& enemy = m_enemies.emplace_back(
                Enemy{.placement = placement.self,
                      .type = placement.enemy,
                      .object = object,
                      .body = {placement.position, placement.position},
                      .post = placement.position,
                      .facing = placement.facing == Placement::Facing::Left ? -1.0F : 1.0F});
            publish(effects, object, enemy.body, enemy.facing);
            announce(tuning.enemies[enemy.type], effects, enemy);
        }
    }
    makeRoomForBalls(tuning);
    placeHero(tuning, effects, tuning.levels[level].start);
}

void Platformer::makeRoomForBalls(const CombatTuning& tuning) {
    std::size_t room = 0;
    for (Enemy& enemy : m_enemies) {
        if (const EnemyType* type = tuning.enemies.find(enemy.type);
            type != nullptr && type->behaviour == Behaviour::Cannon) {
            enemy.ballsMade = std::max(enemy.ballsMade, type->balls.pool);
            room += std::max(enemy.ballsMade, type->balls.poolLimit);
        }
    }
    m_balls.setRoom(room);
}

void Platformer::placeHero(const CombatTuning& tuning, Effects& effects, Vec2 position, float runSpeed) {
    if (!m_level) {
        return;
    }
    // A tiny step down tells whether it stands, so that it neither lands nor needs a tick before it can jump.
    Body probe{.position = position, .velocity = {0, -1e-3F}};
    moveBody(probe, tuning.hero.shape(), tuning.levels[m_level].platforms.items, 1);
    m_hero = {.body = {position, position, {runSpeed, 0}, probe.grounded}, .airTime = HUGE_VAL};
    m_heroAlive = true;
    effects.rest(m_heroObject);
    publish(effects, m_heroObject, m_hero.body, 1);
}

void Platformer::step(const CombatTuning& tuning, Effects& effects) {
    // In a hit-stop a press of jump waits for the next real step.
    if (!m_level || effects.paused() || (effects.clock().worldStep == 0 && effects.clock().tick > 0)) {
        return;
    }
    stepHero(tuning, effects);
    stepBalls(tuning, effects);
    for (int index = 0; std::cmp_less(index, m_enemies.size()); ++index) {
        stepEnemy(tuning, effects, index);
    }
    controls.jumpPressed = false;
}

void Platformer::stepHero(const CombatTuning& tuning, Effects& effects) {
    const Hero& hero = tuning.hero;
    const Level& level = tuning.levels[m_level];
    if (!m_heroAlive) {
        m_deadFor += effects.clock().worldStep;
        if (reached(m_deadFor, hero.respawnTime)) {
            placeHero(tuning, effects, level.start);
        }
        return;
    }
    readBack(effects, m_heroObject, m_hero.body);
    const HeroStep step =
        feelsmith::stepHero(hero, m_hero, controls, level.platforms.items, effects.clock().worldStep);
    publish(effects, m_heroObject, m_hero.body, controls.run);
    if (step.jumped) {
        effects.report({EventKind::Jump, {}, m_heroObject, inWorld(m_hero.body.previous), hero.jumpSpeed});
        effects.play(
            hero.jumpCue,
            {.object = m_heroObject, .direction = {0, 1, 0}, .point = inWorld(m_hero.body.previous)});
    }
    if (step.landingSpeed > 0) {
        const float strength =
            step.landingSpeed < 1.5F * hero.jumpSpeed ? step.landingSpeed / hero.jumpSpeed : 1.5F;
        effects.report({EventKind::Land, {}, m_heroObject, inWorld(m_hero.body.position), step.landingSpeed});
        effects.play(hero.landCue, {.object = m_heroObject, .strength = strength, .direction = {0, 1, 0}});
    }
    float lowest = level.start.y;
    for (const Platform& platform : level.platforms) {
        lowest = std::min(lowest, platform.corner.y);
    }
    if (m_hero.body.position.y < lowest - kPitDepth) {
        killHero(tuning, effects, {});
    }
}

Rect Platformer::heroSweep(const Hero& hero) const {
    return cover(placed(hero.shape(), m_hero.body.previous), placed(hero.shape(), m_hero.body.position));
}

void Platformer::stepEnemy(const CombatTuning& tuning, Effects& effects, int index) {
    Enemy& enemy = m_enemies[index];
    if (enemy.state == EnemyState::Gone) {
        return;
    }
    const EnemyType& type = tuning.enemies[enemy.type];
    const Surroundings around{tuning.levels[m_level].platforms.items,
                              m_heroAlive ? std::optional(placed(tuning.hero.shape(), m_hero.body.position))
                                          : std::nullopt,
                              tuning.hero.gravity};
    const EnemyState before = enemy.state;
    readBack(effects, enemy.object, enemy.body);
    const bool fires = feelsmith::stepEnemy(type, enemy, around, effects.clock().worldStep);
    publish(effects, enemy.object, enemy.body, enemy.facing);
    if (m_heroAlive && !enemy.dead()) {
        meet(tuning, effects, enemy);
    }
    if (enemy.state != before) {
        announce(type, effects, enemy);
    }
    if (fires && !enemy.dead()) {
        fire(tuning, effects, index);
    }
}

void Platformer::meet(const CombatTuning& tuning, Effects& effects, Enemy& enemy) {
    const EnemyType& type = tuning.enemies[enemy.type];
    const Rect now = boxesOf(type, tuning.hurtboxes, enemy.body.position, enemy.facing).hurtbox;
    const Rect before = boxesOf(type, tuning.hurtboxes, enemy.body.previous, enemy.facing).hurtbox;
    if (!touches(heroSweep(tuning.hero), cover(before, now))) {
        return;
    }
    Body& hero = m_hero.body;
    const bool fromAbove = hero.position.y < hero.previous.y && hero.previous.y >= before.centre().y;
    if (!fromAbove || (type.stompNeedsStun && enemy.state != EnemyState::Stunned)) {
        hurtHero(tuning, effects, enemy.type);
        return;
    }
    enemy.enter(EnemyState::Dead);
    hero.velocity.y = type.stompBounce;
    hero.grounded = false;
    effects.report({EventKind::Kill, enemy.type, enemy.object, inWorld(enemy.body.position)});
}

void Platformer::fire(const CombatTuning& tuning, Effects& effects, int index) {
    Enemy& cannon = m_enemies[index];
    const EnemyType& type = tuning.enemies[cannon.type];
    const Vec2 muzzle = boxesOf(type, tuning.hurtboxes, cannon.body.position, cannon.facing).muzzle;
    const auto flying = static_cast<int>(std::ranges::count(m_balls, index, &Ball::owner));
    Event shot{EventKind::Shot, cannon.type, cannon.object, inWorld(muzzle), 1};
    cannon.cooldown = std::max(cannon.cooldown + type.cooldown, 0.0);
    if (flying >= std::max(cannon.ballsMade, type.balls.poolLimit) ||
        m_balls.add({index, muzzle, cannon.facing}) == nullptr) {
        shot.reason = Reason::PoolFull;
    } else {
        cannon.ballsMade = std::max(cannon.ballsMade, flying + 1);
        effects.play(type.attackCue, {.object = cannon.object,
                                      .direction = {cannon.facing, 0, 0},
                                      .point = shot.position,
                                      .source = cannon.type});
    }
    effects.report(shot);
}

void Platformer::stepBalls(const CombatTuning& tuning, Effects& effects) {
    const double seconds = effects.clock().worldStep;
    m_balls.update([&](Ball& ball) {
        const Ref cannon = m_enemies[ball.owner].type;
        const BallType& type = tuning.enemies[cannon].balls;
        const Rect from = Rect::around(ball.position, Vec2{2, 2} * type.radius);
        // Ground shortens the way, so a ball never reaches a hero behind a wall.
        float way = type.speed * static_cast<float>(seconds);
        bool grounded = false;
        const auto swept = [&] { return cover(from, placed(from, {ball.heading * way, 0})); };
        for (const Platform& platform : tuning.levels[m_level].platforms) {
            if (platform.solid && touches(platform.box(), swept())) {
                way = std::max(ball.heading > 0 ? platform.box().min.x - from.max.x
                                                : from.min.x - platform.box().max.x,
                               0.0F);
                grounded = true;
            }
        }
        ball.position.x += ball.heading * way;
        ball.age += seconds;
        const bool hits = m_heroAlive && touches(swept(), heroSweep(tuning.hero));
        if (hits) {
            hurtHero(tuning, effects, cannon);
        }
        return !hits && !grounded && !reached(ball.age, type.life);
    });
}

void Platformer::hurtHero(const CombatTuning& tuning, Effects& effects, Ref cause) {
    effects.report({EventKind::HeroHit, cause, m_heroObject, inWorld(m_hero.body.position)});
    if (!shielded && !tuning.hero.invulnerable) {
        killHero(tuning, effects, cause);
    }
}

void Platformer::killHero(const CombatTuning& tuning, Effects& effects, Ref cause) {
    m_heroAlive = false;
    m_deadFor = 0;
    const Vec3 middle = inWorld(m_hero.body.position + Vec2{0, tuning.hero.size.y / 2});
    effects.report({EventKind::HeroDied, cause, m_heroObject, middle});
    effects.play(tuning.hero.deathCue, {.object = m_heroObject, .point = middle});
}

void Platformer::retune(const CombatTuning& tuning, const Remap& remap, Effects& effects) {
    remap(m_level);
    for (Enemy& enemy : m_enemies) {
        const bool placed = remap(enemy.placement);
        if (!remap(enemy.type) || !placed) {
            enemy.type = {};
            enemy.enter(EnemyState::Gone);
            effects.destroy(enemy.object);
        }
    }
    m_balls.update([&](const Ball& ball) { return static_cast<bool>(m_enemies[ball.owner].type); });
    makeRoomForBalls(tuning);
}

void Platformer::hashTick(Hasher& hash) const {
    hash(m_hero.body.position, m_heroAlive);
    for (const Enemy& enemy : m_enemies) {
        hash(enemy.body.position, enemy.state);
    }
    for (const Ball& ball : m_balls) {
        hash(ball.position);
    }
}

} // namespace feelsmith
