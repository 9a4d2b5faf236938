#include "feelsmith/combat/shooter/shootout.h"

#include "feelsmith/math/functions.h"

namespace feelsmith {
namespace {

Vec3 muzzleOf(const CombatTuning& tuning, Playfield& field, const Shooter& shooter) {
    const Gun& gun = tuning.guns[shooter.gun];
    const Vec3 foot = field.positions[shooter.object.index];
    const Vec3 facing = field.facings[shooter.object.index];
    if (const std::span<const Muzzle> muzzles = gun.muzzles; !muzzles.empty()) {
        const int chosen = field.random(shooter.gun).below(static_cast<int>(muzzles.size()));
        return foot + toWorld(muzzles[chosen].position, facing);
    }
    return projectOntoPlane(foot + toWorld(gun.barrel, facing), field.effects.view().axes.forward,
                            tuning.combat.bulletPlane);
}

} // namespace

Shootout::Shootout(const CombatTuning& tuning, int objectCapacity)
    : targets(objectCapacity), bullets(objectCapacity) {
    bullets.retune(tuning, Remap());
}

void Shootout::step(const CombatTuning& tuning, Playfield& field) {
    if (field.effects.inTransition()) {
        return;
    }
    targets.step(tuning, field);
    bullets.step(tuning, field, targets);
    for (Shooter& shooter : shooters) {
        if (!shooter.gun || !field.effects.alive(shooter.object)) {
            continue;
        }
        const int index = shooter.object.index;
        field.face(shooter.object, direction(level(shooter.aim - field.positions[index])));
        const bool wasReady = reached(0, shooter.cooldown);
        shooter.cooldown = wasReady || shooter.pulled ? 0 : shooter.cooldown - field.clock.worldStep;
        while ((shooter.firing || shooter.pulled) && reached(0, shooter.cooldown) &&
               fire(tuning, field, shooter)) {
            shooter.cooldown += 1 / tuning.guns[shooter.gun].fireRate;
            shooter.pulled = false;
        }
        shooter.pulled = false;
    }
}

bool Shootout::fire(const CombatTuning& tuning, Playfield& field, const Shooter& shooter) {
    const Gun& gun = tuning.guns[shooter.gun];
    const Vec3 muzzle = muzzleOf(tuning, field, shooter);
    const Vec3 facing = field.facings[shooter.object.index];
    // An aim that lies behind the muzzle would turn the bullet round.
    const Vec3 toAim = dot(shooter.aim - muzzle, facing) > 0.5F
                           ? shooter.aim - muzzle
                           : facing * 0.5F + Vec3{0, shooter.aim.y - muzzle.y, 0};
    const int pellets = gun.type == GunType::Shotgun ? gun.pellets : 1;
    Random& random = field.random(shooter.gun);
    int launched = 0;
    for (; launched < pellets; ++launched) {
        const double turn =
            exact::radians(gun.spread * ((static_cast<double>(launched) + random.unit()) / pellets - 0.5));
        const Vec3 turned =
            toWorld(toAim, {static_cast<float>(exact::cos(turn)), 0, static_cast<float>(exact::sin(turn))});
        const bool crit = random.chance(gun.critChance) && targets.arena.crits;
        if (!bullets.launch(tuning, shooter.gun, muzzle, muzzle + turned, crit, shooter.object)) {
            field.effects.report({EventKind::Shot, shooter.gun, shooter.object, muzzle,
                                  static_cast<double>(pellets - launched), Reason::PoolFull});
            break;
        }
    }
    if (launched > 0) {
        field.effects.report(
            {EventKind::Shot, shooter.gun, shooter.object, muzzle, static_cast<double>(launched)});
        field.play(
            gun.shotCue,
            {.object = shooter.object, .share = 0, .direction = facing, .point = muzzle, .weapon = gun.key});
    }
    return launched > 0;
}

void Shootout::reset(const CombatTuning& tuning, Playfield& field) {
    bullets.clear();
    targets.reset(tuning, field);
}

void Shootout::retune(const CombatTuning& tuning, const CombatTuning& old, const Remap& remap,
                      Playfield& field) {
    bullets.retune(tuning, remap);
    targets.retune(tuning, old, remap, field);
    for (Shooter& shooter : shooters) {
        if (remap(shooter.gun)) {
            shooter.cooldown = std::min(shooter.cooldown, 1 / tuning.guns[shooter.gun].fireRate);
        }
    }
}

void Shootout::hashTick(Hasher& hash) const {
    for (const Bullet& bullet : bullets.items()) {
        if (bullet.state != Bullet::State::Free) {
            hash(bullet.state, bullet.position);
        }
    }
}

} // namespace feelsmith
