#include "feelsmith/combat/platformer/enemy.h"

#include "feelsmith/math/functions.h"

namespace feelsmith {
namespace {

Rect between(Vec2 a, Vec2 b) {
    return cover({a, a}, {b, b});
}

EnemyBoxes boxesNow(const EnemyType& type, const Enemy& enemy) {
    return boxesOf(type, {}, enemy.body.position, enemy.facing);
}

bool sees(const EnemyType& type, const Enemy& enemy, const Surroundings& around) {
    return around.hero && touches(boxesNow(type, enemy).sight, *around.hero);
}

bool atWall(const EnemyType& type, const Enemy& enemy, std::span<const Platform> platforms) {
    const Rect probe = boxesNow(type, enemy).wallProbe;
    const float feet = boxesNow(type, enemy).hitbox.min.y;
    return enemy.bumped || std::ranges::any_of(platforms, [&](const Platform& platform) {
               return platform.solid && platform.corner.y > feet + 0.01F && touches(platform.box(), probe);
           });
}

bool atLedge(const EnemyType& type, const Enemy& enemy, std::span<const Platform> platforms) {
    const Rect probe = boxesNow(type, enemy).ledgeProbe;
    return enemy.body.grounded && std::ranges::none_of(platforms, [&](const Platform& platform) {
               return touches(platform.box(), probe);
           });
}

void walk(const EnemyType& type, Enemy& enemy, const Surroundings& around, float speed, float seconds) {
    // A long step feels its way, or it would skip a gap that lies between this tick's probe and the next's.
    const float stride = std::max(type.collider.x / 4, speed * seconds / 64);
    Enemy ahead = enemy;
    for (int count = 1; static_cast<float>(count) * stride < speed * seconds; ++count) {
        ahead.body.position.x += enemy.facing * stride;
        speed = atLedge(type, ahead, around.platforms) ? static_cast<float>(count) * stride / seconds : speed;
    }
    enemy.body.velocity = {enemy.facing * speed, enemy.body.velocity.y - around.gravity * seconds};
    moveBody(enemy.body, boxesOf(type, {}, {}, enemy.facing).hitbox, around.platforms, seconds);
    enemy.bumped = speed > 0 && enemy.body.velocity.x == 0;
}

void turn(Enemy& enemy) {
    enemy.facing = -enemy.facing;
    enemy.sinceTurn = 0;
}

void patrol(const EnemyType& type, Enemy& enemy, const Surroundings& around, float seconds) {
    const bool blocked = atWall(type, enemy, around.platforms) || atLedge(type, enemy, around.platforms);
    if (blocked && reached(enemy.sinceTurn, type.probes.turnInterval)) {
        turn(enemy);
    }
    walk(type, enemy, around, blocked ? 0 : type.walkSpeed, seconds);
}

void stepCharger(const EnemyType& type, Enemy& enemy, const Surroundings& around, float seconds) {
    if (enemy.state == EnemyState::Patrol) {
        patrol(type, enemy, around, seconds);
        if (reached(0, enemy.cooldown) && sees(type, enemy, around)) {
            enemy.enter(EnemyState::Telegraph);
        }
        return;
    }
    walk(type, enemy, around, enemy.state == EnemyState::Attack ? type.chargeSpeed : 0, seconds);
    if (enemy.state == EnemyState::Telegraph && reached(enemy.stateAge, type.telegraph)) {
        enemy.enter(EnemyState::Attack);
        enemy.cooldown = type.cooldown;
    } else if (enemy.state == EnemyState::Attack && atWall(type, enemy, around.platforms)) {
        enemy.enter(EnemyState::Stunned);
    } else if ((enemy.state == EnemyState::Attack && atLedge(type, enemy, around.platforms)) ||
               (enemy.state == EnemyState::Stunned && reached(enemy.stateAge, type.stun))) {
        turn(enemy);
        enemy.enter(EnemyState::Patrol);
    }
}

bool stepCannon(const EnemyType& type, Enemy& enemy, const Surroundings& around, float seconds) {
    walk(type, enemy, around, 0, seconds);
    const EnemyState state = sees(type, enemy, around) ? EnemyState::Attack : EnemyState::Patrol;
    if (state != enemy.state) {
        enemy.enter(state);
    }
    return state == EnemyState::Attack && reached(0, enemy.cooldown);
}

void stepFlyer(const EnemyType& type, Enemy& enemy, const Surroundings& around, float seconds) {
    const FlightPlan& plan = type.flight;
    Vec2& position = enemy.body.position;
    enemy.body.previous = position;
    enemy.patrolTime += enemy.state == EnemyState::Patrol ? seconds : 0;
    const float cruise =
        enemy.post.y + plan.bob * static_cast<float>(exact::sin(plan.bobRate * enemy.patrolTime));
    if (enemy.state == EnemyState::Patrol) {
        const float along = position.x - enemy.post.x + enemy.facing * type.walkSpeed * seconds;
        position = {enemy.post.x + std::clamp(along, -plan.patrol, plan.patrol), cruise};
        if (along * enemy.facing > plan.patrol && plan.patrol > 0) {
            turn(enemy);
        }
        if (reached(0, enemy.cooldown) && sees(type, enemy, around)) {
            const float belly = boxesNow(type, enemy).hitbox.min.y - position.y;
            enemy.diveDepth = std::min(around.hero->max.y - belly, position.y);
            enemy.enter(type.telegraph > 0 ? EnemyState::Telegraph : EnemyState::Attack);
            enemy.cooldown = type.cooldown + type.telegraph;
        }
    } else if (enemy.state == EnemyState::Telegraph && reached(enemy.stateAge, type.telegraph)) {
        enemy.enter(EnemyState::Attack);
    } else if (enemy.state == EnemyState::Attack) {
        position.y = std::max(position.y - plan.diveSpeed * seconds, enemy.diveDepth);
        if (position.y == enemy.diveDepth) {
            enemy.enter(EnemyState::Return);
        }
    } else if (enemy.state == EnemyState::Return) {
        position.y = std::min(position.y + plan.returnSpeed * seconds, cruise);
        if (position.y == cruise) {
            enemy.enter(EnemyState::Patrol);
        }
    }
}

} // namespace

EnemyBoxes boxesOf(const EnemyType& type, const Hurtboxes& hurtboxes, Vec2 position, float facing) {
    const Vec2 mirror{-facing, 1};
    const Vec2 centre = position + type.colliderOffset * mirror;
    const Rect hitbox = Rect::around(centre, type.collider);
    const bool easy = hurtboxes.mode == Hurtboxes::Mode::Easy;
    const Vec2 hurt = easy ? type.collider * hurtboxes.scale : type.collider - Vec2{2, 1} * hurtboxes.inset;
    const float halfWidth = std::max(hurt.x / 2, 0.0F);
    const Probes& probes = type.probes;
    const auto ahead = [&](float gap) { return centre.x + facing * (type.collider.x / 2 + gap); };
    const float wallHalf = std::max(type.collider.y / 2 - probes.wallMargin, 0.0F);
    return {.hitbox = hitbox,
            .hurtbox = {{centre.x - halfWidth, hitbox.min.y},
                        {centre.x + halfWidth, hitbox.min.y + std::max(hurt.y - type.topCut, 0.0F)}},
            .sight = type.behaviour == Behaviour::Flyer
                         ? between(centre, centre - Vec2{0, type.sight})
                         : between(centre - Vec2{0, type.sightHeight},
                                   centre + Vec2{facing * type.sight, type.sightHeight}),
            .ledgeProbe =
                between({ahead(probes.ledgeAhead), hitbox.min.y + probes.ledgeLift},
                        {ahead(probes.ledgeAhead), hitbox.min.y + probes.ledgeLift - probes.ledgeDown}),
            .wallProbe = between({ahead(probes.wallClearance), centre.y - wallHalf},
                                 {ahead(probes.wallClearance + probes.wallThickness), centre.y + wallHalf}),
            .muzzle = position + type.muzzle * mirror};
}

bool stepEnemy(const EnemyType& type, Enemy& enemy, const Surroundings& around, double seconds) {
    enemy.stateAge += seconds;
    enemy.sinceTurn += seconds;
    // A running cooldown carries its remainder; one that has run out does not save up shots.
    enemy.cooldown = reached(0, enemy.cooldown) ? 0 : enemy.cooldown - seconds;
    const auto time = static_cast<float>(seconds);
    if (enemy.dead()) {
        enemy.body.previous = enemy.body.position;
        if (enemy.state == EnemyState::Dead && reached(enemy.stateAge, type.vanishTime)) {
            enemy.enter(EnemyState::Gone);
        }
        return false;
    }
    switch (type.behaviour) {
    case Behaviour::Walker:
        patrol(type, enemy, around, time);
        break;
    case Behaviour::Charger:
        stepCharger(type, enemy, around, time);
        break;
    case Behaviour::Cannon:
        return stepCannon(type, enemy, around, time);
    case Behaviour::Flyer:
        stepFlyer(type, enemy, around, time);
        break;
    }
    return false;
}

} // namespace feelsmith
