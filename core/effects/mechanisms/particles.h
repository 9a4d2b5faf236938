#pragma once

#include "feelsmith/effects/effect.h"
#include "feelsmith/math/recent_list.h"

namespace feelsmith {

/// Anything small that is emitted and lives for a while. Its place follows from its age, so it can be drawn
/// between ticks.
struct Particle {
    Ref effect;
    int play = 0;
    Handle object; ///< What it rides on or flies to, if anything.
    Vec3 anchor;
    Vec3 start; ///< From the anchor.
    Vec3 velocity;
    double age = 0; ///< Negative until it appears.
    double lifetime = 0;
    bool onHud = false;
    bool real = false;
    bool ticks = false; ///< It wants `carry` and `expire`.
    // What its kind remembers:
    std::uint8_t part = 0;
    float size = 1;
    float variety = 0;
    float launchedAt = 0; ///< The age at which it had `start` and `velocity`.
    std::uint32_t seed = 0;
    double amount = 0;
};

/// The most particles that are drawn in one go.
constexpr std::size_t kLargestBurst = 64;

/// How particles fly.
struct Ballistics {
    float gravity = 0;
    float drag = 0; ///< The rate, a second, at which speed is lost.

    /// What a time in the air does to any particle.
    struct Flown {
        float coasted = 0; ///< How long its way would take at its first speed.
        float drop = 0;
        float speedLeft = 1; ///< As a share.
        float fallSpeed = 0;

        /// From the anchor.
        Vec3 offsetOf(const Particle& particle) const {
            return particle.start + particle.velocity * coasted - Vec3{0, drop, 0};
        }
        Vec3 velocityOf(const Particle& particle) const {
            return particle.velocity * speedLeft - Vec3{0, fallSpeed, 0};
        }
    };

    Flown at(const Particle& particle, float age) const;
    Vec3 offsetAt(const Particle& particle, float age) const { return at(particle, age).offsetOf(particle); }
};

/// A pool of particles. When it is full, a new one takes the place of the oldest.
class Particles {
public:
    /// A particle of an effect, at the occasion's place and on its clock.
    static Particle at(const Occasion& occasion, Ref effect, double lifetime);

    /// One that a motion sheds, on its object and its clock.
    static Particle from(const MotionState& state, double lifetime, const Mechanisms& world);

    void add(const Particle& particle, Mechanisms& world);
    void retune(std::size_t room, const Remap& remap);
    void age(Mechanisms& world);
    void draw(Drawing& drawing) const;

    std::span<const Particle> items() const { return m_particles.items(); }
    /// How many a burst has at a strength. Past the room, they would only replace each other.
    int countOf(int count, float strength) const {
        return static_cast<int>(
            std::min(std::ceil(static_cast<float>(count) * strength), static_cast<float>(m_room + 1)));
    }

private:
    RecentList<Particle> m_particles;
    int m_room = 0;
    int m_lastEviction = -1; ///< The tick; one event a tick says enough.
};

} // namespace feelsmith
