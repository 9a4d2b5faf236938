#include "feelsmith/effects/mechanisms/particles.h"

#include "feelsmith/effects/drawing.h"
#include "feelsmith/effects/mechanisms/mechanisms.h"
#include "feelsmith/math/functions.h"

namespace feelsmith {
namespace {

bool areOneBurst(const Particle& a, const Particle& b) {
    return a.age == b.age && a.play == b.play && a.effect == b.effect && a.object == b.object &&
           a.onHud == b.onHud && a.real == b.real && a.part == b.part && a.launchedAt == b.launchedAt;
}

} // namespace

Ballistics::Flown Ballistics::at(const Particle& particle, float age) const {
    const double time = age - particle.launchedAt;
    const bool drags = drag > 1e-4F;
    const double left = drags ? exact::exp(-drag * time) : 1;
    const double coasted = drags ? (1 - left) / drag : time;
    const double fallen = drags ? (time - coasted) / drag : time * time / 2;
    return {static_cast<float>(coasted), gravity * static_cast<float>(fallen), static_cast<float>(left),
            gravity * static_cast<float>(coasted)};
}

void ParticleEffect::drawBurst(std::span<const Particle> burst, float age, Drawing& drawing) const {
    for (const Particle& particle : burst) {
        draw(particle, age, drawing);
    }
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
    m_particles.updateFromNewest([&](Particle& particle) { return remap(particle.effect); });
    m_particles.setRoom(room);
    m_room = static_cast<int>(room);
}

void Particles::age(Mechanisms& world) {
    const Elapsed step = world.clock().step();
    const auto livesOn = [&](Particle& particle) {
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
    };
    // From the oldest, since that is the order of their events.
    bool anyEnded = false;
    for (Particle& particle : m_particles.items()) {
        if (!livesOn(particle)) {
            particle.effect = {};
            anyEnded = true;
        }
    }
    if (anyEnded) {
        m_particles.updateFromNewest(
            [](const Particle& particle) { return static_cast<bool>(particle.effect); });
    }
}

void Particles::draw(Drawing& drawing) const {
    const Mechanisms& world = drawing.world;
    for (std::span<const Particle> left = items(); !left.empty();) {
        const Particle& first = left.front();
        const double age = first.age + world.plays.stepOf(first.play, first.real, drawing.ahead);
        std::size_t count = 1;
        if (reached(age, 0) && !reached(age, first.lifetime) && !world.plays.isCut(first.play)) {
            while (count < std::min(left.size(), kLargestBurst) && areOneBurst(first, left[count]) &&
                   !reached(age, left[count].lifetime)) {
                ++count;
            }
            world.tuning->as<ParticleEffect>(first.effect)
                .drawBurst(left.first(count), static_cast<float>(std::max(age, 0.0)), drawing);
        }
        left = left.subspan(count);
    }
}

} // namespace feelsmith
