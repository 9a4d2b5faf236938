#include "feelsmith/effects/mechanisms/particles.h"

#include "feelsmith/effects/drawing.h"
#include "feelsmith/effects/mechanisms/mechanisms.h"
#include "feelsmith/math/functions.h"

namespace feelsmith {

Vec3 Ballistics::offsetAt(const Particle& particle, float age) const {
    const double time = age - particle.launchedAt;
    // How long it would take at its first speed, and the same for what gravity adds.
    const double coasted = drag > 1e-4F ? (1 - exact::exp(-drag * time)) / drag : time;
    const double fallen = drag > 1e-4F ? (time - coasted) / drag : time * time / 2;
    return particle.start + particle.velocity * static_cast<float>(coasted) -
           Vec3{0, gravity * static_cast<float>(fallen), 0};
}

Vec3 Ballistics::velocityAt(const Particle& particle, float age) const {
    const double time = age - particle.launchedAt;
    const double left = drag > 1e-4F ? exact::exp(-drag * time) : 1;
    const double coasted = drag > 1e-4F ? (1 - left) / drag : time;
    return particle.velocity * static_cast<float>(left) - Vec3{0, gravity * static_cast<float>(coasted), 0};
}

Particle Particles::at(const Occasion& occasion, Ref effect, double lifetime) {
    return {.effect = effect,
            .play = occasion.play,
            .anchor = occasion.place,
            .lifetime = lifetime,
            .onHud = occasion.onHud,
            .real = occasion.isReal(),
            .size = occasion.size};
}

Particle Particles::from(const MotionState& state, double lifetime, const Mechanisms& world) {
    const bool onObject = state.object != world.tracks.wholeWorld();
    return {.effect = state.effect,
            .play = state.play,
            .object = onObject ? world.objects.handleAt(state.object) : Handle(),
            .lifetime = lifetime,
            .onHud = state.onHud,
            .real = state.real,
            .size = onObject ? world.objects.sizes[state.object] : 1};
}

void Particles::add(const Particle& particle, Mechanisms& world) {
    if (const Particle* oldest = m_particles.atRisk()) {
        if (oldest->ticks) {
            world.tuning->as<ParticleEffect>(oldest->effect).expire(*oldest, world);
        }
        if (std::exchange(m_lastEviction, world.clock().tick) != world.clock().tick) {
            world.report({EventKind::Evicted, oldest->effect, {}, oldest->anchor, 0, Reason::PoolFull});
        }
    }
    m_particles.add(particle);
    world.plays.keep(particle.play);
}

void Particles::retune(std::size_t room, const Remap& remap) {
    m_particles.update([&](Particle& particle) { return remap(particle.effect); });
    m_particles.setRoom(room);
    m_room = static_cast<int>(room);
}

void Particles::age(Mechanisms& world) {
    const Elapsed step = world.clock().step();
    m_particles.update([&](Particle& particle) {
        particle.age += world.plays.stepOf(particle.play, particle.real, step);
        // One that has not appeared yet has not started, as far as stopping goes.
        const Ending ending = world.plays[particle.play].ending;
        if (ending == Ending::AtOnce || (ending == Ending::Gently && particle.age < 0 && !particle.ticks)) {
            return false;
        }
        if (particle.ticks) {
            const auto& effect = world.tuning->as<ParticleEffect>(particle.effect);
            if (!effect.carry(particle, world)) {
                return false;
            }
            if (reached(particle.age, particle.lifetime)) {
                effect.expire(particle, world);
            }
        }
        return !reached(particle.age, particle.lifetime) && world.plays.keeps(particle.play);
    });
}

void Particles::draw(Drawing& drawing) const {
    const Mechanisms& world = drawing.world;
    for (const Particle& particle : items()) {
        const double age = particle.age + world.plays.stepOf(particle.play, particle.real, drawing.ahead);
        if (reached(age, 0) && !reached(age, particle.lifetime) && !world.plays.isCut(particle.play)) {
            world.tuning->as<ParticleEffect>(particle.effect)
                .draw(particle, static_cast<float>(std::max(age, 0.0)), drawing);
        }
    }
}

} // namespace feelsmith
