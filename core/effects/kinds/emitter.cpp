#include "feelsmith/effects/kinds/emitter.h"

#include "feelsmith/effects/kind.h"

namespace feelsmith {

namespace {

// A particle's `part` says how it is getting on. Its `amount` is the height of its floor above its anchor,
// and its `variety` the angle of its blow on the screen.
enum Part : std::uint8_t { Flying, Lying };

/// Evenly within a cone about +X whose whole width is `degrees`, or within that fan of the XY plane.
Vec3 within(float degrees, bool solid, Random& random) {
    if (!solid) {
        const Vec2 way = heading(random.plusMinus(degrees / 2));
        return {way.x, way.y, 0};
    }
    const float ahead = random.between(heading(degrees / 2).x, 1);
    const Vec2 aside = heading(random.unit() * 360.0) * std::sqrt(std::max(1 - ahead * ahead, 0.0F));
    return {ahead, aside.x, aside.y};
}

/// Axes whose X is a direction.
Axes axesAlong(Vec3 way, bool solid) {
    const Vec3 side = axesFacing(way).forward;
    return solid ? Axes{way, cross(side, way), side} : axesFacing(way, true);
}

Rect uvOf(Emitter::Sprite sprite, Vec2 size) {
    using enum Emitter::Sprite;
    if (sprite == Spark || sprite == Ring) {
        return sprite == Spark ? shapes::capsule(size) : shapes::ring(0.08F);
    }
    return sprite == Disc
               ? shapes::disc()
               : (sprite == Glow ? shapes::glow() : (sprite == Star ? shapes::star() : shapes::chip()));
}

/// How far through its life a particle is, and what follows from that and from its seed.
struct ParticleLook {
    float fraction;
    float grown; ///< Its size curve.
    std::array<std::uint8_t, 4> colour;
    float width;
    float turns; ///< Degrees.
};

/// In short loops, so that the processor works on several particles at once. Debris has `stayed` so long.
void findLooks(const Emitter& emitter, std::span<const Particle> burst, float lived, float aloft,
               double stayed, ParticleLook* looks) {
    for (std::size_t i = 0; i < burst.size(); ++i) {
        looks[i].fraction = lived / static_cast<float>(burst[i].lifetime - stayed);
    }
    float last = NAN;
    float grown = 0;
    std::array<std::uint8_t, 4> colour{};
    for (ParticleLook& look : std::span(looks, burst.size())) {
        if (std::exchange(last, look.fraction) != look.fraction) {
            grown = emitter.sizeCurve(last);
            colour = bytesOf(faded(emitter.colour(last), emitter.opacity(last)));
        }
        look.grown = grown;
        look.colour = colour;
    }
    const bool turnsAtRandom = emitter.turn == Emitter::Turn::Random;
    for (const Particle& particle : burst) {
        float width = emitter.size * particle.size;
        float turns = particle.variety + emitter.spin * aloft;
        if (emitter.sizeVariation != 0 || turnsAtRandom) {
            Random own(particle.seed, 0);
            width *= 1 - emitter.sizeVariation * own.unit();
            if (turnsAtRandom) {
                turns = own.unit() * 360;
                turns += emitter.spin * aloft * own.plusMinus(1);
            }
        }
        looks->width = width * looks->grown;
        looks++->turns = turns;
    }
}

bool isSolid(const Emitter& emitter, const Particle& particle, const Mechanisms& world) {
    return emitter.plane == Emitter::Plane::World && !particle.onHud && !world.isFlat();
}

} // namespace

void Emitter::start(Mechanisms& world, const Occasion& occasion) const {
    Particle particle = Particles::at(occasion, self, lifetime);
    particle.object = occasion.object;
    particle.amount = occasion.origin.y - occasion.place.y;
    for (int left = world.particles.countOf(count, occasion.power()); left > 0; --left) {
        launch(particle, direction(occasion.trigger.direction), world);
    }
    world.report(occasion.event(self, streams() ? world.tracks.start(*this, world, occasion) : Reason::None));
}

double Emitter::length(const EffectsTuning& /*tuning*/) const {
    return (streams() ? endOf({}) : 0) + lifetime + (floor ? stay : 0);
}

/// A motion's vector goes from its object to the point that it was played at, and its place is where that was
/// last.
Reason Emitter::begin(MotionState& state, const MotionState* running, Mechanisms& /*world*/,
                      const Occasion& occasion) const {
    state.ticks = true;
    state.level = running != nullptr ? running->level : 0;
    state.blow = direction(occasion.trigger.direction);
    state.vector = occasion.place - occasion.origin;
    state.place = occasion.place;
    return Reason::None;
}

void Emitter::tick(MotionState& state, Mechanisms& world, double step) const {
    const bool onObject = state.object != world.tracks.wholeWorld();
    Particle particle = Particles::from(state, lifetime, world);
    particle.amount = -state.vector.y;
    const Vec3 now = onObject ? world.objects.positions[state.object] + state.vector : state.place;
    const Vec3 before = std::exchange(state.place, now);
    const double late = std::max(state.age - state.end, 0.0);
    const float owed = (rate * static_cast<float>(step - late) + perUnit * feelsmith::length(now - before)) *
                       state.strength * world.plays[state.play].gain;
    const float total = state.level + std::min(owed, static_cast<float>(world.tuning->world.particlePool));
    const auto born = static_cast<int>(total + 1e-4F);
    for (int index = 1; index <= born; ++index) {
        // Each starts when and where it was due, so that a stream is as even at 30 Hz as at 240.
        const float due =
            std::clamp((static_cast<float>(index) - state.level) / (total - state.level), 0.0F, 1.0F);
        particle.anchor = mix(before, now, due);
        particle.age = (1 - due) * (step - late) + late;
        launch(particle, state.blow, world);
    }
    state.level = total - static_cast<float>(born);
}

void Emitter::launch(Particle particle, Vec3 blow, Mechanisms& world) const {
    Random& random = world.random(self);
    const bool solid = isSolid(*this, particle, world);
    const Axes own = particle.object ? world.axesOf(particle.object.index) : Axes();
    const Axes camera = particle.onHud ? Axes() : world.view().axes;
    const auto seen = [&](Vec3 way) { return direction({dot(way, camera.right), dot(way, camera.up), 0}); };
    const Vec3 aimed = aim == Aim::Blow ? blow : own.right;
    const Axes axes =
        rolled(axesAlong(aim == Aim::Up ? Vec3{0, 1, 0} : (solid ? aimed : seen(aimed)), solid), angle);
    const bool round = shape == Shape::Circle || shape == Shape::Sphere;
    Vec3 way = axes.outward(within(shape == Shape::Cone || shape == Shape::Box ? spread : 360,
                                   solid && shape != Shape::Circle, random));
    if (shape == Shape::Circle && solid) { // It lies on the ground.
        const Vec2 flat = heading(random.unit() * 360.0);
        way = {flat.x, 0, flat.y};
    }
    if (round) {
        particle.start = way * (radius * (edge ? 1 : std::sqrt(random.unit())));
    } else if (shape == Shape::Box) {
        particle.start =
            box * Vec3{random.plusMinus(0.5F), random.plusMinus(0.5F), solid ? random.plusMinus(0.5F) : 0};
    }
    const Vec3 shift =
        (aim == Aim::Blow ? axesFacing(blow, world.isFlat() || particle.onHud) : own).outward(offset) *
        particle.size;
    particle.anchor += shift;
    particle.amount = (particle.amount - shift.y) / particle.size;
    particle.velocity = way * (speed * (1 - speedVariation * random.unit()));
    particle.lifetime *= 1 - lifetimeVariation * random.unit();
    particle.seed = static_cast<std::uint32_t>(random.bits());
    particle.variety = turn == Turn::Blow ? degreesOf({seen(blow).x, seen(blow).y}) : 0;
    particle.object = attached ? particle.object : Handle();
    particle.anchor =
        particle.object ? particle.anchor - world.objects.positions[particle.object.index] : particle.anchor;
    particle.ticks = floor || particle.object;
    if (particle.size > 0) {
        world.particles.add(particle, world);
    }
}

bool Emitter::carry(Particle& particle, Mechanisms& world) const {
    const auto age = static_cast<float>(particle.age);
    const auto ground = static_cast<float>(particle.amount);
    const auto hasLanded = [&](float at) {
        const Ballistics::Flown flown = flight.at(particle, at);
        return flown.offsetOf(particle).y < ground && flown.velocityOf(particle).y < 0;
    };
    if (floor && particle.part == Flying && hasLanded(age)) {
        // It is launched anew from the very moment of the bounce, so the tick rate changes nothing.
        float above = particle.launchedAt;
        float below = age;
        for (int round = 0; round < 16; ++round) {
            const float middle = (above + below) / 2;
            (hasLanded(middle) ? below : above) = middle;
        }
        constexpr float kGrip = 0.6F;         // What a bounce leaves of the speed along the floor.
        constexpr float kShortestHop = 0.08F; // Seconds.
        const Ballistics::Flown flown = flight.at(particle, below);
        const Vec3 place = flown.offsetOf(particle);
        particle.velocity = flown.velocityOf(particle) * Vec3{kGrip, -bounce, kGrip};
        particle.start = {place.x, ground, place.z};
        particle.launchedAt = below;
        if (2 * particle.velocity.y <= kShortestHop * flight.gravity) {
            particle.part = Lying;
            particle.lifetime += stay;
        }
    }
    return !particle.object || world.objects.alive(particle.object);
}

void Emitter::drawBurst(std::span<const Particle> burst, float age, Drawing& drawing) const {
    const Mechanisms& world = drawing.world;
    const Particle& first = burst.front();
    if (first.object && !world.objects.alive(first.object)) {
        return;
    }
    // Debris does not age while it stays.
    const bool lying = first.part == Lying;
    const float aloft = lying ? first.launchedAt : age;
    const float lived = lying ? std::max(aloft, age - static_cast<float>(stay)) : age;
    const Ballistics::Flown flown = flight.at(first, aloft);
    const bool solid = isSolid(*this, first, world);
    const Vec3 carrier = first.object ? world.objects.positions[first.object.index] : Vec3();
    drawing.quads.use(dressed({.onHud = first.onHud,
                               .layer = first.onHud ? Layer::Top : Layer::Marks,
                               .order = static_cast<std::int8_t>(order),
                               .additive = blend == Blend::Additive,
                               .inScene = inScene && !first.onHud}),
                      {self});
    QuadVertex* quad = drawing.quads.add(burst.size()).data();
    Rect uv = uvOf(sprite, {1, 1});

    std::array<ParticleLook, kLargestBurst> looks;
    findLooks(*this, burst, lived, aloft, lying ? stay : 0, looks.data());
    PictureFrame frame;
    float framed = NAN; // The fraction that it is for.
    for (const ParticleLook* look = looks.data(); const Particle& particle : burst) {
        const auto [fraction, grown, shown, width, turns] = *look++;
        Vec3 place = flown.offsetOf(particle);
        if (noise > 0) {
            const auto drift = [&](int axis) {
                return feelsmith::noise(particle.seed, axis, aloft * noiseRate) -
                       feelsmith::noise(particle.seed, axis, 0);
            };
            place += Vec3{drift(0), drift(1), drift(2)} * (noise / 2);
        }
        place.y = floor ? std::max(place.y, static_cast<float>(particle.amount)) : place.y;
        place = place * particle.size;

        Vec2 extent = hasPicture() ? sizeAt(width) : Vec2{width, width};
        Vec2 along = turns != 0 ? heading(turns) : Vec2{1, 0};
        if (turn == Turn::Velocity) {
            const Vec2 velocity = (solid ? drawing.view.axes : Axes()).flatten(flown.velocityOf(particle));
            const Vec3 way = direction({velocity.x, velocity.y, 0});
            along = turned({way.x, way.y}, along);
            extent.x +=
                lying ? 0 : feelsmith::length(velocity) * stretch * particle.size * (width != 0 ? grown : 0);
        } else if (turn == Turn::Blow && std::abs(particle.variety) > 90) {
            extent.y = -extent.y; // A slash to the left is a mirror image.
        }

        const Vec2 centre = solid ? Vec2() : Vec2{place.x, place.y};
        std::array<Vec2, 4> corners;
        if (hasPicture()) {
            if (randomFrame || std::exchange(framed, fraction) != fraction) {
                frame = frameAt(lived, randomFrame ? 0 : fraction, randomFrame ? particle.seed : 0,
                                drawing.forHash);
            }
            corners = cornersOf(frame, centre, extent, along);
            uv = frame.uv;
        } else {
            corners = cornersOf(centre, shapes::withMargin(extent), along);
            uv = sprite == Sprite::Spark ? shapes::capsule(extent) : uv;
        }
        setFacing(quad, particle.anchor + (solid ? place : Vec3()) + carrier, corners, uv, shown);
        quad += 4;
    }
}

} // namespace feelsmith
