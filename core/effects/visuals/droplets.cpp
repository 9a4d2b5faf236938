#include "feelsmith/effects/visuals/droplets.h"

#include "feelsmith/math/functions.h"
#include "feelsmith/schema/declare.h"

namespace feelsmith {

void declare(Fields<Droplets>& fields) {
    fields.choice(
        &Droplets::mode, "mode", {"burst", "drip", "squirt"},
        "A burst throws all at once, a drip lets them fall steadily, a squirt sheds them from a jet.");
    fields.number(&Droplets::count, "count", 14, count("drops", {0, 4096}, 80),
                  "Number of drops, at strength 1.");
    fields.number(&Droplets::duration, "duration", 0.4, seconds(0, 2),
                  "Time over which a drip or squirt sheds them.");
    fields.colour(&Droplets::colour, "colour", "#8be06a", "Colour of the drops.");
    fields.flag(&Droplets::square, "square", false, "Draw chips in place of round drops.");
    fields.vector(&Droplets::offset, "offset", {0, 0, 0}, distance(-4, 4),
                  "Where they start, from the cue's place.");
    fields.vector(&Droplets::range, "range", {12, 14}, speed(0, 40),
                  "Spread of speeds, sideways and along gravity.");
    fields.vector(
        &Droplets::bias, "bias", {0.5, 0.75}, share(),
        "A speed is (random − bias) × range: 0.5 is even, and more throws left, or upwards in a burst.");
    fields.number(&Droplets::slowestDrip, "slowest_drip", 0.1, share(),
                  "The slowest fall of a drip, as a share of the range.");
    fields.vector(&Droplets::drift, "drift", {0.625, 0.625}, speed(-5, 5),
                  "Added to a burst's or drip's speeds, sideways and along gravity.");
    fields.number(&Droplets::gravity, "gravity", 30, {"u/s²", {-1e4, 1e4}, {-20, 80}},
                  "Downward acceleration.");
    fields.number(&Droplets::jetSpeed, "jet_speed", 9, speed(0, 30), "Speed of a squirt's jet.");
    fields.number(&Droplets::jitter, "jitter", 0.078125, distance(0, 0.5),
                  "Scatter of a squirt's drops, either way.");
    fields.number(&Droplets::speedJitter, "speed_jitter", 0.3125, speed(0, 5),
                  "Scatter of their speeds, either way.");
    fields.number(&Droplets::lifetime, "lifetime", 0.6, duration(0.05, 2), "Time until a drop is removed.");
    fields.number(&Droplets::size, "size", 0.7, distance(0, 2), "Width of a drop at scale 1.");
    fields.number(&Droplets::startScale, "start_scale", 0.75, factor(0, 2), "Scale when it appears.");
    fields.number(&Droplets::endScale, "end_scale", 0, factor(0, 2), "Scale once it has shrunk.");
    fields.vector(&Droplets::shrinkTime, "shrink_time", {0.25, 0.55}, seconds(0, 2),
                  "Each shrinks over a random time between these two, whatever its lifetime.");
}

bool emitParticles(const Droplets& droplets, const Occasion& occasion, Random& random, Particles& particles) {
    Particle drop{.effect = droplets.self,
                  .anchor = occasion.place() + droplets.offset,
                  .onHud = occasion.onHud,
                  .shape = droplets.square ? Particle::Shape::Square : Particle::Shape::Dot,
                  .colour = droplets.colour,
                  .gravity = droplets.gravity,
                  .lifetime = droplets.lifetime,
                  .startSize = droplets.size * droplets.startScale,
                  .endSize = droplets.size * droplets.endScale};
    const double angle = random.unit() * 2 * exact::kPi;
    const Vec2 jet = Vec2{static_cast<float>(exact::cos(angle)), static_cast<float>(exact::sin(angle))} *
                     droplets.jetSpeed;
    const float total = std::ceil(static_cast<float>(droplets.count) * occasion.strength);
    for (int index = 0; static_cast<float>(index) < total; ++index) {
        if (droplets.mode == Droplets::Mode::Squirt) {
            drop.start = {random.plusMinus(droplets.jitter), random.plusMinus(droplets.jitter)};
            drop.velocity =
                jet + Vec2{random.plusMinus(droplets.speedJitter), random.plusMinus(droplets.speedJitter)};
        } else {
            const float sideways = random.unit() - droplets.bias.x;
            const float fall = droplets.mode == Droplets::Mode::Burst
                                   ? random.unit() - droplets.bias.y
                                   : random.between(droplets.slowestDrip, 1);
            drop.velocity = (Vec2{sideways, fall} * droplets.range + droplets.drift) * Vec2{1, -1};
        }
        drop.age = droplets.mode == Droplets::Mode::Burst
                       ? 0
                       : -droplets.duration * static_cast<float>(index) / total;
        drop.resizeTime = random.between(droplets.shrinkTime.x, droplets.shrinkTime.y);
        if (particles.add(drop) == nullptr) {
            return false;
        }
    }
    return true;
}

} // namespace feelsmith
