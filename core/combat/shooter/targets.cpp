#include "feelsmith/combat/shooter/targets.h"

#include "feelsmith/math/functions.h"

namespace feelsmith {

Targets::Targets(int objectCapacity)
    : m_targets(objectCapacity), m_radii(objectCapacity), m_headings(objectCapacity),
      m_velocities(objectCapacity), m_dead(objectCapacity) {}

Handle Targets::add(const CombatTuning& tuning, Playfield& field, Ref type, Vec3 position, Vec2 heading) {
    const Handle object = field.create(position);
    if (object) {
        m_targets[object.index].type = type;
        m_headings[object.index] = heading;
        m_end = std::max(m_end, object.index + 1);
        revive(tuning, field, object.index);
    }
    return object;
}

void Targets::revive(const CombatTuning& tuning, Playfield& field, int index) {
    Target& target = m_targets[index];
    const TargetType& type = tuning.targets[target.type];
    const Handle object = field.handles[index];
    const Vec3 home = field.positions[index] = field.homes[index];
    target.health = type.health;
    showBar(tuning, field, index);
    m_radii[index] = type.radius;
    m_largestRadius = std::max(m_largestRadius, type.radius);
    m_velocities[index] = Vec3{m_headings[index].x, 0, m_headings[index].y} * type.speed;
    if (arena.spawnCues) {
        field.effects.report({EventKind::Spawn, target.type, object, home});
        field.play(type.spawnCue, {.object = object, .share = 0});
    }
}

bool Targets::hit(const CombatTuning& tuning, Playfield& field, int index, const Blow& blow) {
    if (!alive(index) || field.effects.inTransition()) {
        return false;
    }
    Target& target = m_targets[index];
    const TargetType& type = tuning.targets[target.type];
    const Gun& gun = tuning.guns[blow.gun];
    const bool crit = blow.crit && type.kind != TargetKind::Ore;
    const double damage =
        type.kind == TargetKind::Ore ? tuning.combat.oreDamage : gun.damage * (crit ? gun.critMultiplier : 1);
    target.health -= damage;
    constexpr double kLargestShare = 1e6; // Any knockback has reached its cap long before.
    Trigger trigger{.object = field.handles[index],
                    .amount = damage,
                    .share = type.kind == TargetKind::Monster
                                 ? static_cast<float>(std::min(damage / type.health, kLargestShare))
                                 : 0,
                    .direction = level(blow.direction),
                    .point = blow.point,
                    .source = blow.shooter,
                    .weapon = gun.key,
                    .showImpacts = blow.showImpacts};
    field.effects.report(
        {crit ? EventKind::Crit : EventKind::Hit, blow.gun, trigger.object, blow.point, damage});
    field.play(crit && gun.critCue ? gun.critCue : gun.hitCue, trigger);
    // Ten hits of 0.1 must kill at health 1, though their sum is not exactly 1.
    const bool spent = target.health <= type.health * 1e-12;
    if (!spent || arena.immortal) {
        target.health = spent ? type.health : target.health;
        showBar(tuning, field, index);
        field.play(type.hurtCue, trigger);
        return true;
    }
    target.health = 0;
    target.respawnIn = type.respawnTime;
    showBar(tuning, field, index);
    m_radii[index] = 0;
    m_velocities[index] = {};
    m_dead.add(index);
    trigger.amount = type.reward;
    trigger.point = field.positions[index] + Vec3{0, type.height / 2, 0};
    trigger.showImpacts = true;
    field.effects.report({EventKind::Kill, target.type, trigger.object, *trigger.point, type.reward});
    field.play(type.deathCue, trigger);
    return true;
}

void Targets::step(const CombatTuning& tuning, Playfield& field) {
    const double seconds = field.clock.worldStep;
    m_dead.update([&](int index) {
        m_targets[index].respawnIn -= seconds;
        if (!reached(0, m_targets[index].respawnIn)) {
            return true;
        }
        field.effects.rest(field.handles[index]);
        revive(tuning, field, index);
        return false;
    });
    wander(field);
    if (arena.homing > 0) {
        const auto left = static_cast<float>(exact::exp(-arena.homing * seconds));
        for (int index = 0; index < m_end; ++index) {
            if (alive(index) && m_headings[index] == Vec2()) {
                field.positions[index] = mix(field.homes[index], field.positions[index], left);
            }
        }
    }
}

void Targets::wander(Playfield& field) {
    const Clock& clock = field.clock;
    Vec3* positions = field.positions.data();
    Vec3* velocities = m_velocities.data();
    // Targets take turns to look for the arena's edge, which leaves a plain loop that vectorizes.
    constexpr int kTurns = 8;
    const auto inward = [](float position, float speed, float low, float high) {
        return position > high ? -std::abs(speed) : (position < low ? std::abs(speed) : speed);
    };
    const Rect bounds = arena.bounds;
    for (int index = clock.tick % kTurns; index < m_end; index += kTurns) {
        if (const Vec3 position = positions[index]; !bounds.contains(ground(position))) {
            velocities[index].x = inward(position.x, velocities[index].x, bounds.min.x, bounds.max.x);
            velocities[index].z = inward(position.z, velocities[index].z, bounds.min.y, bounds.max.y);
        }
    }
    const auto seconds = static_cast<float>(clock.worldStep);
    for (int index = 0, end = m_end; index < end; ++index) {
        positions[index] += velocities[index] * seconds;
    }
}

void Targets::showBar(const CombatTuning& tuning, Playfield& field, int index) const {
    const Target& target = m_targets[index];
    const TargetType& type = tuning.targets[target.type];
    // Short of full health, the ratio must not round to 1.
    const float ratio = std::min(static_cast<float>(target.health / type.health),
                                 target.health < type.health ? 1 - 1e-7F : 1);
    field.effects.show(field.handles[index],
                       field.effects.tuning().directory.key(target.health > 0 ? type.bar : Ref()),
                       {.ratio = ratio, .size = {2 * type.radius, type.height}});
}

void Targets::reset(const CombatTuning& tuning, Playfield& field) {
    m_dead.clear();
    for (int index = 0; index < m_end; ++index) {
        if (m_targets[index].type) {
            field.effects.rest(field.handles[index]);
            revive(tuning, field, index);
        }
    }
}

void Targets::retune(const CombatTuning& tuning, const CombatTuning& old, const Remap& remap,
                     Playfield& field) {
    m_largestRadius = 0;
    for (int index = 0; index < m_end; ++index) {
        Target& target = m_targets[index];
        if (!target.type) {
            continue;
        }
        const double ratio = target.health / old.targets[target.type].health;
        if (!remap(target.type)) {
            m_radii[index] = 0;
            m_velocities[index] = {};
            field.effects.destroy(field.handles[index]);
        } else if (alive(index)) {
            const TargetType& type = tuning.targets[target.type];
            const Vec3 velocity = m_velocities[index];
            target.health = ratio * type.health;
            showBar(tuning, field, index);
            m_radii[index] = type.radius;
            m_largestRadius = std::max(m_largestRadius, type.radius);
            m_velocities[index] = Vec3{std::copysign(m_headings[index].x, velocity.x), 0,
                                       std::copysign(m_headings[index].y, velocity.z)} *
                                  type.speed;
        }
    }
    m_dead.update([&](int index) { return static_cast<bool>(m_targets[index].type); });
}

} // namespace feelsmith
