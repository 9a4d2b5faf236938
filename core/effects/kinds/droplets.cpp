#include "feelsmith/effects/kind.h"

namespace feelsmith {

/// Drops that are thrown in the plane of the screen, fall and shrink. A particle's variety is its time to
/// shrink.
struct Droplets : ParticleEffect {
    enum class Mode { Burst, Drip, Squirt };

    Mode mode{};
    int count = 0;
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
    double lifetime = 0;
    float size = 0;
    float startScale = 0;
    float endScale = 0;
    Vec2 shrinkTime;

    double length(const EffectsTuning& /*tuning*/) const override {
        return lifetime + (mode == Mode::Burst ? 0 : duration);
    }

    void start(Mechanisms& world, const Occasion& occasion) const override {
        Random& random = world.random(self);
        Particle drop = Particles::at(occasion, self, lifetime);
        drop.anchor += offset * occasion.size;
        const Vec2 jet = heading(random.unit() * 360.0) * jetSpeed;
        const int total = world.particles.countOf(count, occasion.power());
        for (int index = 0; index < total; ++index) {
            Vec2 velocity;
            if (mode == Mode::Squirt) {
                drop.start = {random.plusMinus(jitter), random.plusMinus(jitter)};
                velocity = jet + Vec2{random.plusMinus(speedJitter), random.plusMinus(speedJitter)};
            } else {
                const float sideways = random.unit() - bias.x;
                const float fall =
                    mode == Mode::Burst ? random.unit() - bias.y : random.between(slowestDrip, 1);
                velocity = (Vec2{sideways, fall} * range + drift) * Vec2{1, -1};
            }
            drop.velocity = {velocity.x, velocity.y};
            drop.age = mode == Mode::Burst ? 0 : -duration * index / total;
            drop.variety = random.between(shrinkTime.x, shrinkTime.y);
            world.particles.add(drop, world);
        }
        world.report(occasion.event(self));
    }

    void draw(const Particle& drop, float age, Drawing& drawing) const override {
        const float width =
            size * drop.size * mix(startScale, endScale, age < drop.variety ? age / drop.variety : 1);
        if (width > 0) {
            const Vec3 place = Ballistics{gravity}.offsetAt(drop, age) * drop.size;
            drawing.useForParticles(self, drop.onHud);
            drawing.shape(square ? shapes::chip() : shapes::disc(), drop.anchor, {place.x, place.y},
                          {width, width}, colour, square ? heading(drop.velocity.x * age * 90) : Vec2{1, 0});
        }
    }
};

void declare(Fields<Droplets>& fields) {
    fields.choice(
        &Droplets::mode, "mode", {"burst", "drip", "squirt"},
        "A burst throws all at once, a drip lets them fall steadily, a squirt sheds them from a jet.");
    fields.number(&Droplets::count, "count", 14, count("drops", {0, 4096}, 80),
                  "Number of drops, at strength 1.");
    fields
        .number(&Droplets::duration, "duration", 0.4, seconds(0, 2),
                "Time over which a drip or squirt sheds them.")
        .unless("mode", {"burst"});
    fields.colour(&Droplets::colour, "colour", "#8be06a", "Colour of the drops.");
    fields.flag(&Droplets::square, "square", false, "Draw chips in place of round drops.");
    fields.vector(&Droplets::offset, "offset", {0, 0, 0}, distance(-4, 4),
                  "Where they start, from the cue's place.");
    fields
        .vector(&Droplets::range, "range", {12, 14}, speed(0, 40),
                "Spread of speeds, sideways and along gravity.")
        .unless("mode", {"squirt"});
    fields
        .vector(
            &Droplets::bias, "bias", {0.5, 0.75}, share(),
            "A speed is (random − bias) × range: 0.5 is even, and more throws left, or upwards in a burst.")
        .unless("mode", {"squirt"});
    fields
        .number(&Droplets::slowestDrip, "slowest_drip", 0.1, share(),
                "The slowest fall of a drip, as a share of the range.")
        .when("mode", {"drip"});
    fields
        .vector(&Droplets::drift, "drift", {0.625, 0.625}, speed(-5, 5),
                "Added to a burst's or drip's speeds, sideways and along gravity.")
        .unless("mode", {"squirt"});
    fields.number(&Droplets::gravity, "gravity", 30, {"u/s²", {-1e4, 1e4}, {-20, 80}},
                  "Downward acceleration.");
    fields.number(&Droplets::jetSpeed, "jet_speed", 9, speed(0, 30), "Speed of a squirt's jet.")
        .when("mode", {"squirt"});
    fields
        .number(&Droplets::jitter, "jitter", 0.078125, distance(0, 0.5),
                "Scatter of a squirt's drops, either way.")
        .when("mode", {"squirt"});
    fields
        .number(&Droplets::speedJitter, "speed_jitter", 0.3125, speed(0, 5),
                "Scatter of their speeds, either way.")
        .when("mode", {"squirt"});
    fields.number(&Droplets::lifetime, "lifetime", 0.6, duration(0.05, 2), "Time until a drop is removed.");
    fields.number(&Droplets::size, "size", 0.7, distance(0, 2), "Width of a drop at scale 1.");
    fields.number(&Droplets::startScale, "start_scale", 0.75, factor(0, 2), "Scale when it appears.");
    fields.number(&Droplets::endScale, "end_scale", 0, factor(0, 2), "Scale once it has shrunk.");
    fields.vector(&Droplets::shrinkTime, "shrink_time", {0.25, 0.55}, seconds(0, 2),
                  "Each shrinks over a random time between these two, whatever its lifetime.");
}

void enlist(KindPlace<Droplets> place) {
    enlistAs(place, {"droplets", "droplets", Family::Visual}, "Drops that are thrown, fall and shrink.");
}

} // namespace feelsmith
