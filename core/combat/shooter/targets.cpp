#include "feelsmith/combat/shooter/targets.h"

#include "feelsmith/math/functions.h"

namespace feelsmith {
namespace {

const Follow* followOf(const TargetType& type, const EffectsTuning& tuning) {
    return type.bar ? tuning.follows.find(tuning.bars[type.bar].follow) : nullptr;
}

} // namespace

Targets::Targets(int objectCapacity)
    : m_targets(objectCapacity), m_radii(objectCapacity), m_headings(objectCapacity),
      m_velocities(objectCapacity), m_dead(objectCapacity) {}

Handle Targets::add(const CombatTuning& tuning, Effects& effects, Ref type, Vec3 position, Vec2 heading) {
    const Handle object = effects.create(position);
    if (object) {
        m_targets[object.index].type = type;
        m_headings[object.index] = heading;
        m_end = std::max(m_end, object.index + 1);
        revive(tuning, effects, object.index);
    }
    return object;
}

void Targets::revive(const CombatTuning& tuning, Effects& effects, int index) {
    Target& target = m_targets[index];
    const TargetType& type = tuning.targets[target.type];
    const Handle object = effects.objects().handleAt(index);
    const Vec3 home = effects.objects().positions[index] = effects.objects().homes[index];
    target.health = type.health;
    target.barAnchor = follow(followOf(type, effects.tuning()), home, home, HUGE_VAL);
    m_radii[index] = type.radius;
    m_largestRadius = std::max(m_largestRadius, type.radius);
    m_velocities[index] = Vec3{m_headings[index].x, 0, m_headings[index].y} * type.speed;
    if (arena.spawnCues) {
        effects.report({EventKind::Spawn, target.type, object, home});
        effects.play(type.spawnCue, {.object = object, .share = 0});
    }
}

bool Targets::hit(const CombatTuning& tuning, Effects& effects, int index, const Blow& blow) {
    if (!alive(index) || effects.paused()) {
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
    Trigger trigger{.object = effects.objects().handleAt(index),
                    .amount = damage,
                    .share = type.kind == TargetKind::Monster
                                 ? static_cast<float>(std::min(damage / type.health, kLargestShare))
                                 : 0,
                    .direction = level(blow.direction),
                    .point = blow.point,
                    .source = blow.gun,
                    .showImpacts = blow.showImpacts};
    effects.report({crit ? EventKind::Crit : EventKind::Hit, blow.gun, trigger.object, blow.point, damage});
    effects.play(crit && gun.critCue ? gun.critCue : gun.hitCue, trigger);
    // Ten hits of 0.1 must kill at health 1, though their sum is not exactly 1.
    const bool spent = target.health <= type.health * 1e-12;
    if (!spent || arena.immortal) {
        target.health = spent ? type.health : target.health;
        effects.play(type.hurtCue, trigger);
        return true;
    }
    target.health = 0;
    target.respawnIn = type.respawnTime;
    m_radii[index] = 0;
    m_velocities[index] = {};
    m_dead.add(index);
    trigger.amount = type.reward;
    trigger.point = effects.objects().positions[index] + Vec3{0, type.height / 2, 0};
    trigger.showImpacts = true;
    effects.report({EventKind::Kill, target.type, trigger.object, *trigger.point, type.reward});
    effects.play(type.deathCue, trigger);
    return true;
}

void Targets::step(const CombatTuning& tuning, Effects& effects) {
    const double seconds = effects.clock().worldStep;
    m_dead.update([&](int index) {
        m_targets[index].respawnIn -= seconds;
        if (!reached(0, m_targets[index].respawnIn)) {
            return true;
        }
        effects.rest(effects.objects().handleAt(index));
        revive(tuning, effects, index);
        return false;
    });
    Objects& objects = effects.objects();
    wander(objects, effects.clock());
    if (arena.homing > 0) {
        const auto left = static_cast<float>(exact::exp(-arena.homing * seconds));
        for (int index = 0; index < m_end; ++index) {
            if (alive(index) && m_headings[index] == Vec2()) {
                objects.positions[index] = mix(objects.homes[index], objects.positions[index], left);
            }
        }
    }
    followWithBars(tuning, effects);
}

void Targets::wander(Objects& objects, const Clock& clock) {
    Vec3* positions = objects.positions.data();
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

void Targets::followWithBars(const CombatTuning& tuning, const Effects& effects) {
    if (std::ranges::none_of(tuning.targets, [&](const TargetType& type) {
            return followOf(type, effects.tuning()) != nullptr;
        })) {
        return;
    }
    for (int index = 0; index < m_end; ++index) {
        if (Target& target = m_targets[index]; alive(index)) {
            target.barAnchor =
                follow(followOf(tuning.targets[target.type], effects.tuning()), target.barAnchor,
                       effects.objects().positions[index], effects.clock().worldStep);
        }
    }
}

Vec3 Targets::barPosition(const CombatTuning& tuning, const Effects& effects, int index) const {
    const TargetType& type = tuning.targets[m_targets[index].type];
    const Follow* follower = followOf(type, effects.tuning());
    const Vec3 stuck = effects.objects().positions[index] + (follower != nullptr ? follower->offset : Vec3());
    const Vec3 anchor = follower != nullptr && follower->smoothing > 0 ? m_targets[index].barAnchor : stuck;
    return anchor + Vec3{0, type.height + (type.bar ? effects.tuning().bars[type.bar].lift : 0), 0};
}

void Targets::reset(const CombatTuning& tuning, Effects& effects) {
    m_dead.clear();
    for (int index = 0; index < m_end; ++index) {
        if (m_targets[index].type) {
            effects.rest(effects.objects().handleAt(index));
            revive(tuning, effects, index);
        }
    }
}

void Targets::retune(const CombatTuning& tuning, const CombatTuning& old, const Remap& remap,
                     Effects& effects) {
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
            effects.destroy(effects.objects().handleAt(index));
        } else if (alive(index)) {
            const TargetType& type = tuning.targets[target.type];
            const Vec3 velocity = m_velocities[index];
            target.health = ratio * type.health;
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
