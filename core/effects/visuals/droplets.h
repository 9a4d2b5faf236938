#pragma once

#include "feelsmith/effects/visuals/particle.h"

namespace feelsmith {

/// Drops that are thrown, fall and shrink.
struct Droplets : Entry {
    enum class Mode { Burst, Drip, Squirt };

    Mode mode{};
    int count = 0;
    float duration = 0;
    Colour colour;
    bool square = false;
    Vec3 offset;
    Vec2 range;
    Vec2 bias;
    float slowestDrip = 0;
    Vec2 drift;
    float gravity = 0;
    float jetSpeed = 0;
    float jitter = 0;
    float speedJitter = 0;
    float lifetime = 0;
    float size = 0;
    float startScale = 0;
    float endScale = 0;
    Vec2 shrinkTime;
};

void declare(Fields<Droplets>& fields);
/// False where the pool could not take all of them.
bool emitParticles(const Droplets& droplets, const Occasion& occasion, Random& random, Particles& particles);

} // namespace feelsmith
