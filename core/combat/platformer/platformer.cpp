#include "feelsmith/combat/platformer/platformer.h"

#include <utility>

namespace feelsmith {
namespace {

/// The hero dies this far below the lowest platform.
constexpr float kPitDepth = 12;

/// Takes over whatever effects, such as a move, have done to the object's position since the last tick.
void readBack(const Playfield& field, Handle object, Body& body) {
    const Vec3 position = field.positions[object.index];
    body.position = {position.x, position.y};
}

void publish(Playfield& field, Handle object, const Body& body, float facing) {
    field.positions[object.index] = inWorld(body.position);
    if (facing != 0) {
        field.face(object, {facing, 0, 0});
    }
}

void announce(const EnemyType& type, Playfield& field, const Enemy& enemy) {
    field.effects.report({EventKind::State, enemy.placement, enemy.object, inWorld(enemy.body.position),
                          static_cast<double>(enemy.state)});
    const bool attacks = enemy.state == EnemyState::Attack && type.behaviour != Behaviour::Cannon;
    const Ref cue = attacks                                ? type.attackCue
                    : enemy.state == EnemyState::Telegraph ? type.telegraphCue
                    : enemy.state == EnemyState::Stunned   ? type.stunCue
                    : enemy.state == EnemyState::Dead      ? type.deathCue
                                                           : Ref();
    field.play(cue, {.object = enemy.object, .direction = {-enemy.facing, 0, 0}, .weapon = type.key});
}

} // namespace

void Platformer::load(const CombatTuning& tuning, Playfield& field, Ref level) {
    m_heroObject = field.create(inWorld(tuning.levels[level].start));
    m_level = m_heroObject ? level : Ref();
    for (const Placement& placement : tuning.levels[level].enemies) {
        if (const Handle object = placement.enemy ? field.create(inWorld(placement.position)) : Handle()) {
            const Enemy& enemy = m_enemies.emplace_back(
                Enemy{.placement = placement.self,
                      .type = placement.enemy,
                      .object = object,
                      .body = {placement.position, placement.position},
                      .post = placement.position,
                      .facing = placement.facing == Placement::Facing::Left ? -1.0F : 1.0F});
            publish(field, object, enemy.body, enemy.facing);
            announce(tuning.enemies[enemy.type], field, enemy);
        }
    }
    makeRoomForBalls(tuning);
    placeHero(tuning, field, tuning.levels[level].start);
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

void Platformer::placeHero(const CombatTuning& tuning, Playfield& field, Vec2 position, float runSpeed) {
    if (!m_level) {
        return;
    }
    // A tiny step down tells whether it stands, so that it neither lands nor needs a tick before it can jump.
    Body probe{.position = position, .velocity = {0, -1e-3F}};
    moveBody(probe, tuning.hero.shape(), tuning.levels[m_level].platforms, 1);
    m_hero = {.body = {position, position, {runSpeed, 0}, probe.grounded}};
    m_heroAlive = true;
    field.effects.rest(m_heroObject);
    publish(field, m_heroObject, m_hero.body, 1);
}

void Platformer::step(const CombatTuning& tuning, Playfield& field) {
    // In a hit-stop a press of jump waits for the next real step.
    if (!m_level || field.effects.inTransition() || (field.clock.worldStep == 0 && field.clock.tick > 0)) {
        return;
    }
    stepHero(tuning, field);
    stepBalls(tuning, field);
    for (int index = 0; std::cmp_less(index, m_enemies.size()); ++index) {
        stepEnemy(tuning, field, index);
    }
    controls.jumpPressed = false;
}

void Platformer::stepHero(const CombatTuning& tuning, Playfield& field) {
    const Hero& hero = tuning.hero;
    const Level& level = tuning.levels[m_level];
    if (!m_heroAlive) {
        m_deadFor += field.clock.worldStep;
        if (reached(m_deadFor, hero.respawnTime)) {
            placeHero(tuning, field, level.start);
        }
        return;
    }
    readBack(field, m_heroObject, m_hero.body);
    const Feats feats = feelsmith::stepHero(hero, m_hero, controls, level.platforms, field.clock.worldStep);
    publish(field, m_heroObject, m_hero.body, controls.run);
    for (const Feat& feat : feats.items()) {
        Trigger trigger{.object = m_heroObject, .strength = feat.strength, .direction = feat.direction};
        if (const bool inAir = feat.kind == Feat::Kind::AirJump; inAir || feat.kind == Feat::Kind::Jump) {
            trigger.point = inWorld(m_hero.body.previous);
            field.effects.report({EventKind::Jump,
                                  {},
                                  m_heroObject,
                                  *trigger.point,
                                  hero.jumpSpeed * (inAir ? hero.airJumpSpeed : 1)});
        } else if (feat.kind == Feat::Kind::Land) {
            field.effects.report(
                {EventKind::Land, {}, m_heroObject, inWorld(m_hero.body.position), -m_hero.gait.climb});
        }
        field.play(feat.cue, trigger);
    }
    float lowest = level.start.y;
    for (const Platform& platform : level.platforms) {
        lowest = std::min(lowest, platform.corner.y);
    }
    if (m_hero.body.position.y < lowest - kPitDepth) {
        killHero(tuning, field, {});
    }
}

Rect Platformer::heroSweep(const Hero& hero) const {
    return cover(placed(hero.shape(), m_hero.body.previous), placed(hero.shape(), m_hero.body.position));
}

void Platformer::stepEnemy(const CombatTuning& tuning, Playfield& field, int index) {
    Enemy& enemy = m_enemies[index];
    if (enemy.state == EnemyState::Gone) {
        return;
    }
    const EnemyType& type = tuning.enemies[enemy.type];
    const Surroundings around{tuning.levels[m_level].platforms,
                              m_heroAlive ? std::optional(placed(tuning.hero.shape(), m_hero.body.position))
                                          : std::nullopt,
                              type.gravity > 0 ? type.gravity : tuning.hero.gravity};
    const EnemyState before = enemy.state;
    readBack(field, enemy.object, enemy.body);
    const bool fires = feelsmith::stepEnemy(type, enemy, around, field.clock.worldStep);
    publish(field, enemy.object, enemy.body, enemy.facing);
    if (m_heroAlive && !enemy.dead()) {
        meet(tuning, field, enemy);
    }
    if (enemy.state != before) {
        announce(type, field, enemy);
    }
    if (fires && !enemy.dead()) {
        fire(tuning, field, index);
    }
}

void Platformer::meet(const CombatTuning& tuning, Playfield& field, Enemy& enemy) {
    const EnemyType& type = tuning.enemies[enemy.type];
    const Rect now = boxesOf(type, tuning.hurtboxes, enemy.body.position, enemy.facing).hurtbox;
    const Rect before = boxesOf(type, tuning.hurtboxes, enemy.body.previous, enemy.facing).hurtbox;
    if (!touches(heroSweep(tuning.hero), cover(before, now))) {
        return;
    }
    Body& hero = m_hero.body;
    const bool fromAbove = hero.position.y < hero.previous.y && hero.previous.y >= before.centre().y;
    if (!fromAbove || (type.stompNeedsStun && enemy.state != EnemyState::Stunned)) {
        hurtHero(tuning, field, enemy.type);
        return;
    }
    enemy.enter(EnemyState::Dead);
    hero.velocity.y = type.stompBounce;
    hero.grounded = false;
    field.effects.report({EventKind::Kill, enemy.type, enemy.object, inWorld(enemy.body.position)});
}

void Platformer::fire(const CombatTuning& tuning, Playfield& field, int index) {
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
        field.play(type.attackCue, {.object = cannon.object,
                                    .direction = {cannon.facing, 0, 0},
                                    .point = shot.position,
                                    .weapon = type.key});
    }
    field.effects.report(shot);
}

void Platformer::stepBalls(const CombatTuning& tuning, Playfield& field) {
    const double seconds = field.clock.worldStep;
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
            hurtHero(tuning, field, cannon);
        }
        return !hits && !grounded && !reached(ball.age, type.life);
    });
}

void Platformer::hurtHero(const CombatTuning& tuning, Playfield& field, Ref cause) {
    field.effects.report({EventKind::HeroHit, cause, m_heroObject, inWorld(m_hero.body.position)});
    if (!shielded && !tuning.hero.invulnerable) {
        killHero(tuning, field, cause);
    }
}

void Platformer::killHero(const CombatTuning& tuning, Playfield& field, Ref cause) {
    m_heroAlive = false;
    m_deadFor = 0;
    const Vec3 middle = inWorld(m_hero.body.position + Vec2{0, tuning.hero.size.y / 2});
    field.effects.report({EventKind::HeroDied, cause, m_heroObject, middle});
    field.play(tuning.hero.deathCue, {.object = m_heroObject, .point = middle});
}

void Platformer::retune(const CombatTuning& tuning, const Remap& remap, Playfield& field) {
    remap(m_level);
    for (Enemy& enemy : m_enemies) {
        const bool placed = remap(enemy.placement);
        if (!remap(enemy.type) || !placed) {
            enemy.type = {};
            enemy.enter(EnemyState::Gone);
            field.effects.destroy(enemy.object);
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
