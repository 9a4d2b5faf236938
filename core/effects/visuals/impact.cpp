#include "feelsmith/effects/visuals/impact.h"

#include "feelsmith/math/functions.h"
#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<Impact>& fields) {
    fields.colour(&Impact::colour, "colour", "#ffe08a", "Colour of the sparks and the ring.");
    fields.number(&Impact::sparks, "sparks", 6, count("sparks", {0, 256}, 32), "Number of sparks.");
    fields.number(&Impact::speed, "speed", 9, speed(-30, 30),
                  "Speed of the fastest. Negative flies back against the hit.");
    fields.number(&Impact::spread, "spread", 360, degrees(0, 360),
                  "Width of the fan around the hit's direction.");
    fields.number(&Impact::size, "size", 0.22, distance(0, 1), "Thickness of a spark at the start.");
    fields.number(&Impact::ring, "ring", 1.6, distance(0, 10),
                  "Width that the ring grows to; 0 for no ring.");
    fields.number(&Impact::duration, "duration", 0.2, duration(0.03, 1), "Time until all has gone.");
    fields.number(&Impact::minInterval, "min_interval", 0.08, seconds(0, 0.5),
                  "One is dropped when it is both sooner than this after its gun's last, and too near it.");
    fields.number(&Impact::minDistance, "min_distance", 1, distance(0, 5),
                  "Nearer than this counts as too near.");
}

bool emitParticles(const Impact& impact, const Occasion& occasion, const Axes& camera, Random& random,
                   Particles& particles) {
    Particle particle{.effect = impact.self,
                      .anchor = occasion.place(),
                      .onHud = occasion.onHud,
                      .shape = Particle::Shape::Ring,
                      .colour = impact.colour,
                      .lifetime = impact.duration,
                      .startSize = impact.ring * occasion.strength * 0.35F,
                      .endSize = impact.ring * occasion.strength,
                      .resizeTime = impact.duration};
    bool fitted = impact.ring == 0 || particles.add(particle) != nullptr;
    const Vec3 along =
        direction({dot(occasion.direction, camera.right), dot(occasion.direction, camera.up), 0});
    particle.shape = Particle::Shape::Spark;
    particle.startSize = impact.size;
    particle.endSize = 0;
    for (int spark = 0; spark < impact.sparks && fitted; ++spark) {
        // One spark to each sector of the fan, so that a few of them never bunch up.
        const double sector = (static_cast<double>(spark) + random.unit()) / impact.sparks - 0.5;
        const auto sine = static_cast<float>(exact::sin(exact::radians(impact.spread * sector)));
        const auto cosine = static_cast<float>(exact::cos(exact::radians(impact.spread * sector)));
        particle.velocity = Vec2{along.x * cosine - along.y * sine, along.x * sine + along.y * cosine} *
                            (impact.speed * occasion.strength * random.between(0.5F, 1));
        particle.start = particle.velocity * 0.03F;
        fitted = particles.add(particle) != nullptr;
    }
    return fitted;
}

} // namespace feelsmith
