#pragma once

#include "feelsmith/effects/screen/camera.h"
#include "feelsmith/effects/visuals/particle.h"

namespace feelsmith {

/// The sparks and ring where something lands a hit.
struct Impact : Entry {
    Colour colour;
    int sparks = 0;
    float speed = 0;
    float spread = 0;
    float size = 0;
    float ring = 0;
    float duration = 0;
    double minInterval = 0;
    float minDistance = 0;
};

void declare(Fields<Impact>& fields);
/// False where the pool could not take all of it.
bool emitParticles(const Impact& impact, const Occasion& occasion, const Axes& camera, Random& random,
                   Particles& particles);

} // namespace feelsmith
