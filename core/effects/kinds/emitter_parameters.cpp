#include "feelsmith/effects/kind.h"
#include "feelsmith/effects/kinds/emitter.h"

namespace feelsmith {

namespace {

using T = Emitter;

void declareSource(Fields<T>& fields) {
    fields.number(&T::count, "count", 12, count("particles", {0, 65536}, 100),
                  "Particles at once when it starts, at strength 1.");
    fields.number(&T::lifetime, "lifetime", 0.5, duration(0.05, 3), "Time that a particle lives.");
    fields.number(&T::lifetimeVariation, "lifetime_variation", 0, {"of 1", {0, 0.99}, {0, 0.99}},
                  "Each lives up to this share less.");
    fields.number(&T::rate, "rate", 0, {"/s", {0, 1e5}, {0, 200}},
                  "Particles a second in its stream, at strength 1.");
    fields.number(&T::perUnit, "per_unit", 0, {"/u", {0, 1e3}, {0, 10}},
                  "More of them for each unit that its object moves.");
    fields.flag(&T::loop, "loop", false, "Stream until its cue is stopped, or its object goes.");
    fields.number(&T::duration, "duration", 1, duration(0.05, 4), "Time that it streams for.").unless("loop");
    fields.choice(&T::shape, "shape", {"point", "circle", "box", "cone", "sphere"},
                  "Where they start. From a box or a cone they fly along the aim; from the rest, outwards.");
    fields.choice(
        &T::plane, "space", {"screen", "world"},
        "Fly in the plane of the screen, or in three dimensions, where a circle lies on the ground.");
    fields.vector(&T::offset, "offset", {0, 0, 0}, distance(-4, 4),
                  "From the cue's place. X is the way of the blow if it is aimed along that, and else the "
                  "way that its object faces.");
    fields.number(&T::radius, "radius", 1, distance(0, 6), "Radius of the circle or sphere.")
        .when("shape", {"circle", "sphere"});
    fields.flag(&T::edge, "edge", false, "Start only on its edge.").when("shape", {"circle", "sphere"});
    fields.vector(&T::box, "box", {2, 2, 2}, distance(0, 20), "Size of the box.").when("shape", {"box"});
    fields.choice(&T::aim, "aim", {"blow", "up", "facing"}, "The way that it points.");
    fields.number(&T::angle, "angle", 0, degrees(-180, 180), "Turns the aim upwards; 180 is backwards.")
        .when("shape", {"box", "cone"});
    fields.number(&T::spread, "spread", 50, degrees(0, 360), "Width of the fan or cone that they fly in.")
        .when("shape", {"box", "cone"});
    fields.flag(&T::attached, "attached", false,
                "Move with the object, in place of staying where they were emitted.");
}

void declareFlight(Fields<T>& fields) {
    fields.number(&T::speed, "speed", 8, speed(-30, 30),
                  "Speed of the fastest at the start. Negative flies inwards.");
    fields.number(&T::speedVariation, "speed_variation", 0.5, share(), "Each is up to this share slower.")
        .when("speed");
    fields.number([](T& emitter) -> float& { return emitter.flight.gravity; }, "gravity", 0,
                  {"u/s²", {-1e4, 1e4}, {-20, 80}}, "Downward acceleration.");
    fields.number([](T& emitter) -> float& { return emitter.flight.drag; }, "drag", 0,
                  {"/s", {0, 1000}, {0, 15}}, "How quickly they lose speed.");
    fields.number(&T::noise, "noise", 0, distance(0, 3), "How far they wander.");
    fields
        .number(&T::noiseRate, "noise_rate", 2, {"Hz", {0.01, 200}, {0.2, 12}},
                "How often they change their way.")
        .when("noise");
    fields.flag(&T::floor, "floor", false, "Bounce on a floor at the height of the object's feet.");
    fields.number(&T::bounce, "bounce", 0.4, share(), "What a bounce leaves of the fall's speed.")
        .when("floor");
    fields
        .number(&T::stay, "stay", 0, seconds(0, 20),
                "Debris that has come to rest stays this long before it ages on.")
        .when("floor");
}

void declareLook(Fields<T>& fields) {
    fields
        .choice(&T::sprite, "sprite", {"disc", "glow", "spark", "star", "chip", "ring"},
                "Their built-in look.")
        .unless("picture");
    fields.inherit<Flipbook>();
    fields
        .flag(&T::randomFrame, "random_frame", false,
              "Each starts on a frame of its own, and keeps it unless there is a frame rate.")
        .when("picture");
    fields.number(&T::size, "size", 0.4, distance(0, 4), "Width of the largest.");
    fields.number(&T::sizeVariation, "size_variation", 0, share(), "Each is up to this share smaller.");
    fields.curve(&T::sizeCurve, "size_curve", {{{0, 1}, {1, 1}}}, "Multiplies the size over a life.");
    fields.gradient(&T::colour, "colour", "#ffffff", "Colour over a life; it multiplies the picture's.");
    fields.curve(&T::opacity, "opacity", {{{0, 1}, {0.6, 1}, {1, 0, -4, -4}}}, "Opacity over a life.");
    fields.choice(&T::turn, "turn", {"none", "random", "velocity", "blow"},
                  "Which way each is turned. Draw a picture pointing to the right.");
    fields.number(&T::spin, "spin", 0, {"°/s", {-1e5, 1e5}, {-1080, 1080}},
                  "How fast they turn. Those turned at random spin up to this fast, either way.");
    fields
        .number(&T::stretch, "stretch", 0, seconds(0, 0.2),
                "Each is longer by the way that it flies in this time.")
        .when("turn", {"velocity"});
    fields.choice(&T::blend, "blend", {"normal", "additive"}, "Cover what lies behind, or add light to it.");
    fields.flag(&T::inScene, "in_scene", false,
                "Be hidden by what stands before them, in place of lying over the scene.");
    fields
        .number(&T::order, "order", 0, count("", {-100, 100}, 10),
                "A higher one is drawn over other particles.")
        .quantity.slider = {-10, 10};
}

} // namespace

void declare(Fields<Emitter>& fields) {
    declareSource(fields);
    declareFlight(fields);
    declareLook(fields);
}

void enlist(KindPlace<Emitter> place) {
    enlistAs(place, {"emitter", "sparkles", Family::Visual},
             "A burst or a stream of particles, with your own picture or flipbook.")
        .runtime = 3;
}

} // namespace feelsmith
