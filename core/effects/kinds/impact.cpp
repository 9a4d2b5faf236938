#include "feelsmith/effects/kind.h"

namespace feelsmith {

/// The sparks and ring where something lands a hit. They fly in the plane of the screen.
struct Impact : ParticleEffect {
    enum Part : std::uint8_t { Ring, Spark };

    Colour colour;
    int sparks = 0;
    float speed = 0;
    float spread = 0;
    float size = 0;
    float ring = 0;
    double minInterval = 0;
    float minDistance = 0;

    void start(Mechanisms& world, const Occasion& occasion) const override {
        if (!occasion.trigger.showImpacts) {
            return;
        }
        const Reason refusal = throttle(world, occasion);
        if (refusal == Reason::None) {
            burst(world, occasion);
        }
        world.report(occasion.event(self, refusal));
    }

    Reason throttle(Mechanisms& world, const Occasion& occasion) const {
        const bool real = occasion.isReal();
        const double now = world.clock().now(real);
        const std::uint64_t weapon = Hasher()(key, occasion.trigger.weapon, real).value();
        if (const Marks::Mark* last = world.marks.find(weapon);
            last != nullptr && !reached(now, last->time + minInterval) &&
            feelsmith::length(occasion.place - last->position) < minDistance) {
            return Reason::TooSoon;
        }
        if (world.impactsThisTick >= world.tuning->world.impactsPerTick) {
            return Reason::TickLimit;
        }
        ++world.impactsThisTick;
        world.marks.set({weapon, now, now + minInterval, occasion.place, real});
        return Reason::None;
    }

    void burst(Mechanisms& world, const Occasion& occasion) const {
        Particle particle = Particles::at(occasion, self, duration);
        particle.variety = occasion.power();
        if (ring > 0) {
            world.particles.add(particle, world);
        }
        const Vec2 blow = (occasion.onHud ? Axes() : world.view().axes).flatten(occasion.trigger.direction);
        const Vec3 along = direction({blow.x, blow.y, 0});
        Random& random = world.random(self);
        particle.part = Spark;
        for (int spark = 0; spark < sparks; ++spark) {
            // One spark to each sector of the fan, so that a few of them never bunch up.
            const double sector = (static_cast<double>(spark) + random.unit()) / sparks - 0.5;
            const Vec2 way = turned({along.x, along.y}, heading(spread * sector));
            particle.velocity =
                Vec3{way.x, way.y, 0} * (speed * occasion.power() * random.between(0.5F, 1) * occasion.size);
            particle.start = particle.velocity * 0.03F;
            world.particles.add(particle, world);
        }
    }

    void draw(const Particle& particle, float age, Drawing& drawing) const override {
        const float left = 1 - age / static_cast<float>(particle.lifetime);
        drawing.useForParticles(self, particle.onHud);
        if (particle.part == Ring) {
            const float width = ring * particle.variety * particle.size * mix(1.0F, 0.35F, left);
            drawing.shape(shapes::ring(0.01F + 0.4F * left * left * left), particle.anchor, {},
                          {width, width}, faded(colour, std::min(2 * left, 0.9F)));
            return;
        }
        const Vec3 tail = particle.velocity * (0.04F * left);
        const Vec3 middle = Ballistics().offsetAt(particle, age) - tail * 0.5F;
        const Vec3 along = direction(tail);
        const Vec2 extent = Vec2{feelsmith::length(tail), 0} + Vec2{1, 1} * (size * particle.size * left);
        drawing.shape(shapes::capsule(extent), particle.anchor, {middle.x, middle.y}, extent, colour,
                      {along.x, along.y});
    }
};

void declare(Fields<Impact>& fields) {
    fields.colour(&Impact::colour, "colour", "#ffe08a", "Colour of the sparks and the ring.");
    fields.number(&Impact::sparks, "sparks", 6, count("sparks", {0, 256}, 32), "Number of sparks.");
    fields
        .number(&Impact::speed, "speed", 9, speed(-30, 30),
                "Speed of the fastest. Negative flies back against the hit.")
        .when("sparks");
    fields
        .number(&Impact::spread, "spread", 360, degrees(0, 360),
                "Width of the fan around the hit's direction.")
        .when("sparks");
    fields.number(&Impact::size, "size", 0.22, distance(0, 1), "Thickness of a spark at the start.")
        .when("sparks");
    fields.number(&Impact::ring, "ring", 1.6, distance(0, 10),
                  "Width that the ring grows to; 0 for no ring.");
    fields.number(&Impact::duration, "duration", 0.2, duration(0.03, 1), "Time until all has gone.");
    fields.number(
        &Impact::minInterval, "min_interval", 0.08, seconds(0, 0.5),
        "One is dropped when it is both sooner than this after its weapon's last, and too near it.");
    fields
        .number(&Impact::minDistance, "min_distance", 1, distance(0, 5),
                "Nearer than this counts as too near.")
        .when("min_interval");
}

void enlist(KindPlace<Impact> place) {
    enlistAs(place, {"impact", "sparkles", Family::Visual}, "Sparks and a ring where a hit lands.");
}

} // namespace feelsmith
