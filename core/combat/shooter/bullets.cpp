#include "feelsmith/combat/shooter/bullets.h"

#include "feelsmith/math/functions.h"

#include <utility>

namespace feelsmith {
namespace {

double flightTime(const Bullet& missile, const Gun& gun) {
    return gun.speed > 0 ? length(level(missile.landing - missile.start)) / static_cast<double>(gun.speed)
                         : HUGE_VAL;
}

} // namespace

Vec3 positionAt(const Bullet& bullet, const Gun& gun, double age) {
    if (gun.type != GunType::Missile) {
        return bullet.start + bullet.heading * static_cast<float>(gun.speed * age);
    }
    const double time = flightTime(bullet, gun);
    const float t = age < time ? static_cast<float>(age / time) : 1;
    const float apex = gun.arc * length(level(bullet.landing - bullet.start));
    return mix(bullet.start, bullet.landing, t) + Vec3{0, 4 * apex * t * (1 - t), 0};
}

Vec3 nearestPoint(Vec3 foot, float radius, float height, Vec3 from) {
    const Vec3 apart = level(from - foot);
    const bool overTop = from.y >= foot.y + height && length(apart) < radius;
    return foot + (overTop ? apart : direction(apart) * radius) +
           Vec3{0, std::clamp(from.y - foot.y, 0.0F, height), 0};
}

void Bullets::retune(const CombatTuning& tuning, const Remap& remap) {
    const int pool = tuning.combat.bulletPool;
    m_bullets.resize(pool);
    m_hitBits.resize(pool * m_wordsPerBullet);
    m_sweeper.setRoom(pool);
    m_sweptSlots.setRoom(pool);
    m_paths.resize(pool);
    m_contacts.resize(pool);
    for (Bullet& bullet : m_bullets) {
        bullet.state = remap(bullet.gun) ? bullet.state : Bullet::State::Free;
    }
}

bool Bullets::launch(const CombatTuning& tuning, Ref gun, Vec3 muzzle, Vec3 aim, bool crit, Handle shooter) {
    auto bullet = std::ranges::find(m_bullets, Bullet::State::Free, &Bullet::state);
    if (bullet == m_bullets.end()) {
        bullet = std::ranges::max_element(m_bullets, {}, [](const Bullet& each) {
            return each.state == Bullet::State::Spent ? each.lingered : -1;
        });
    }
    if (bullet->state == Bullet::State::Flying) {
        return false;
    }
    const Gun& type = tuning.guns[gun];
    const double life = std::min<double>(static_cast<double>(tuning.combat.range) /
                                             std::max(type.speed, tuning.combat.slowestSpeed),
                                         type.lifetime);
    *bullet = {.state = Bullet::State::Flying,
               .gun = gun,
               .start = muzzle,
               .heading = direction(level(aim - muzzle)),
               .landing = aim,
               .position = muzzle,
               .previous = muzzle,
               .life = life,
               .crit = crit,
               .shooter = shooter};
    std::fill_n(&m_hitBits[(bullet - m_bullets.begin()) * m_wordsPerBullet], m_wordsPerBullet, 0);
    return true;
}

void Bullets::fly(const CombatTuning& tuning, double seconds) {
    m_sweptSlots.clear();
    for (int slot = 0; std::cmp_less(slot, m_bullets.size()); ++slot) {
        Bullet& bullet = m_bullets[slot];
        if (bullet.state == Bullet::State::Flying) {
            bullet.age = std::min(bullet.age + seconds, bullet.life);
            bullet.previous = bullet.position;
            bullet.position = positionAt(bullet, tuning.guns[bullet.gun], bullet.age);
            m_sweptSlots.add(slot);
        } else if (bullet.state == Bullet::State::Spent) {
            bullet.lingered += seconds;
            bullet.state =
                reached(bullet.lingered, tuning.guns[bullet.gun].trail) ? Bullet::State::Free : bullet.state;
        }
    }
}

void Bullets::step(const CombatTuning& tuning, Playfield& field, Targets& targets) {
    const Context context{tuning, field, targets};
    fly(tuning, field.clock.worldStep);
    const auto accept = [&](int path, int target) {
        const Bullet& bullet = m_bullets[m_sweptSlots[path]];
        const float top = field.positions[target].y + tuning.targets[targets[target].type].height;
        const bool overhead = tuning.guns[bullet.gun].type == GunType::Missile &&
                              std::min(bullet.previous.y, bullet.position.y) > top;
        return !overhead && !hasHit(m_sweptSlots[path], target);
    };
    // Each round finds every bullet's next target; only those that go on take part in the next.
    while (!m_sweptSlots.empty()) {
        const std::size_t count = m_sweptSlots.size();
        for (std::size_t i = 0; i < count; ++i) {
            const Bullet& bullet = m_bullets[m_sweptSlots[i]];
            m_paths[i] = {ground(bullet.previous), ground(bullet.position), tuning.guns[bullet.gun].radius};
        }
        m_sweeper.sweep(std::span(m_paths).first(count), targets.bodies(field),
                        std::span(m_contacts).first(count), accept);
        std::size_t path = 0;
        m_sweptSlots.update([&](int slot) { return resolve(context, slot, m_contacts[path++]); });
    }
}

bool Bullets::resolve(Context context, int slot, Contact contact) {
    Bullet& bullet = m_bullets[slot];
    const Gun& gun = context.tuning.guns[bullet.gun];
    if (contact.body < 0) {
        const bool landed = gun.type == GunType::Missile && reached(bullet.age, flightTime(bullet, gun));
        if (landed) {
            explode(context, slot, bullet.position);
        }
        bullet.state = landed || reached(bullet.age, bullet.life) ? Bullet::State::Spent : bullet.state;
        return false;
    }
    // An earlier bullet of this round may have killed it.
    if (!damage(context, slot, contact.body, bullet.previous, bullet.hits == 0)) {
        return true;
    }
    ++bullet.hits;
    const bool killed = !context.targets.alive(contact.body);
    if (gun.type == GunType::Laser ||
        (gun.pierces() && bullet.hits <= gun.pierceCount && (killed || !gun.needsKill))) {
        return true;
    }
    bullet.age -= (1 - contact.fraction) * context.field.clock.worldStep;
    bullet.position = mix(bullet.previous, bullet.position, contact.fraction);
    bullet.state = Bullet::State::Spent;
    if (gun.explodes()) {
        explode(context, slot, bullet.position);
    }
    return false;
}

bool Bullets::damage(Context context, int slot, int target, Vec3 from, bool showImpacts) {
    const Bullet& bullet = m_bullets[slot];
    const TargetType& type = context.tuning.targets[context.targets[target].type];
    const Vec3 foot = context.field.positions[target];
    // A bullet pushes the way it flies; its blast pushes outwards.
    const Vec3 push = bullet.state == Bullet::State::Flying ? bullet.heading : direction(level(foot - from));
    m_hitBits[slot * m_wordsPerBullet + target / 64] |= std::uint64_t{1} << (target % 64);
    return context.targets.hit(context.tuning, context.field, target,
                               {bullet.gun, nearestPoint(foot, type.radius, type.height, from), push,
                                bullet.crit, showImpacts, bullet.shooter});
}

void Bullets::explode(Context context, int slot, Vec3 centre) {
    Bullet& bullet = m_bullets[slot];
    const Gun& gun = context.tuning.guns[bullet.gun];
    bullet.state = Bullet::State::Spent;
    context.field.effects.report(
        {.kind = EventKind::Blast, .entry = bullet.gun, .position = centre, .amount = gun.blastRadius});
    context.field.play(gun.blastCue, {.share = 0,
                                      .direction = bullet.heading,
                                      .point = centre,
                                      .source = bullet.shooter,
                                      .weapon = gun.key});
    const Bodies bodies = context.targets.bodies(context.field);
    for (int target = 0; target < context.targets.end(); ++target) {
        const Vec2 apart = ground(bodies.positions[target] - centre);
        const float reach = gun.blastRadius + bodies.radii[target];
        if (dot(apart, apart) <= reach * reach && bodies.radii[target] > 0 && !hasHit(slot, target)) {
            damage(context, slot, target, centre, false);
        }
    }
}

} // namespace feelsmith
