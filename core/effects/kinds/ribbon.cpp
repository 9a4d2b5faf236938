#include "feelsmith/effects/kind.h"
#include "feelsmith/effects/kinds/trail.h"

namespace feelsmith {

/// A band of one particle for each tick. A particle's anchor is its older end, its start the way to its newer
/// one, its velocity the way that the last one went, and its variety the time between its ends.
struct Ribbon : Trail {
    float width = 0;
    Vec3 offset;
    bool additive = false;

    Vec3 tipOf(int object, const Pose& pose, const Mechanisms& world) const override {
        return Trail::tipOf(object, pose, world) +
               turned(world.axesOf(object), pose.rotation)
                   .outward(offset * pose.scale * world.objects.sizes[object]);
    }

    void tick(MotionState& state, Mechanisms& world, double step) const override {
        Particle piece = Particles::from(state, lifetime, world);
        piece.anchor = state.place;
        piece.start = tipOf(state.object, world.poseOf(state.object, {}), world) - state.place;
        piece.velocity = state.vector != Vec3() ? state.vector : piece.start;
        piece.variety = static_cast<float>(step);
        piece.size *= state.strength * world.plays[state.play].gain;
        if (feelsmith::length(piece.start) > 1e-3F) {
            state.place += piece.start;
            state.vector = piece.start;
            world.particles.add(piece, world);
        }
    }

    void draw(const Particle& piece, float age, Drawing& drawing) const override {
        drawing.quads.use({.onHud = piece.onHud,
                           .layer = piece.onHud ? Layer::Top : Layer::Marks,
                           .order = -1,
                           .additive = additive},
                          {self});
        const std::span<QuadVertex> corners = drawing.quads.add();
        const Rect uv = shapes::band();
        const auto end = [&](Vec3 place, Vec3 way, float ageThere, QuadVertex& below, QuadVertex& above) {
            const auto fraction = static_cast<float>(ageThere / piece.lifetime);
            const Vec2 seen = (piece.onHud ? Axes() : drawing.view.axes).flatten(way);
            const Vec3 aside =
                direction({-seen.y, seen.x, 0}) * (width / 2 * piece.size * sizeCurve(fraction));
            below = {place, {-aside.x, -aside.y}, bytesOf(colour(fraction)), uv.max};
            above = {place, {aside.x, aside.y}, below.colour, uv.min};
        };
        end(piece.anchor, piece.velocity, age + piece.variety, corners[0], corners[3]);
        end(piece.anchor + piece.start, piece.start, age, corners[1], corners[2]);
    }
};

void declare(Fields<Ribbon>& fields) {
    declareTrail(fields);
    fields.number(&Ribbon::width, "width", 0.8, distance(0, 4), "Width at the object, at strength 1.");
    fields.vector(&Ribbon::offset, "offset", {0, 0, 0}, distance(-4, 4),
                  "The point that leaves it, on the object's own axes. It turns with the pose, as the tip of "
                  "a sword does.");
    fields.flag(&Ribbon::additive, "additive", false,
                "Add light to what lies behind, in place of covering it.");
}

void enlist(KindPlace<Ribbon> place) {
    enlistAs(place, {"ribbon", "route", Family::Visual}, "A band that trails behind a moving object.")
        .runtime = 3;
}

} // namespace feelsmith
