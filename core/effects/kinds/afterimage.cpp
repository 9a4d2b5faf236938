#include "feelsmith/effects/kind.h"
#include "feelsmith/effects/kinds/trail.h"

namespace feelsmith {

/// Past poses of an object, which the game draws with its own art. A particle keeps the scale in its start,
/// the rotation in its velocity, and the animation in its seed and amount. A motion's level is the time until
/// the next.
struct Echo : Trail {
    double interval = 0;
    float silhouette = 0;

    void tick(MotionState& state, Mechanisms& world, double step) const override {
        state.level -= static_cast<float>(step);
        const Pose pose = world.poseOf(state.object, {});
        const Vec3 place = tipOf(state.object, pose, world);
        if (feelsmith::length(place - std::exchange(state.place, place)) < 1e-3F || state.level > 1e-5F) {
            state.level = std::max(state.level, 0.0F);
            return;
        }
        state.level = std::max(state.level + static_cast<float>(interval), 0.0F);
        Particle image = Particles::from(state, lifetime, world);
        image.anchor = place;
        image.start = pose.scale;
        image.velocity = pose.rotation;
        image.seed = pose.animation + 1;
        image.amount = pose.animationTime;
        image.variety = state.strength * world.plays[state.play].gain;
        world.particles.add(image, world);
    }

    void draw(const Particle& image, float age, Drawing& drawing) const override {
        if (drawing.world.objects.alive(image.object)) {
            const auto fraction = static_cast<float>(age / image.lifetime);
            const Colour shade = colour(fraction);
            const Pose pose{.scale = image.start * sizeCurve(fraction),
                            .rotation = image.velocity,
                            .flash = {shade.r, shade.g, shade.b, silhouette},
                            .tint = {shade.r, shade.g, shade.b, std::min(shade.a * image.variety, 1.0F)},
                            .turn = quaternionOf(image.velocity),
                            .animation = static_cast<int>(image.seed) - 1,
                            .animationTime = static_cast<float>(image.amount)};
            drawing.afterimages.push_back({{image.object, image.anchor, pose},
                                           drawing.world.objects.facings[image.object.index],
                                           self});
        }
    }
};

void declare(Fields<Echo>& fields) {
    declareTrail(fields);
    fields.number(&Echo::interval, "interval", 0.05, duration(0.01, 0.5),
                  "Time from one to the next, while the object moves.");
    fields.number(&Echo::silhouette, "silhouette", 0, share(),
                  "How far the colour covers the art, in place of tinting it.");
}

void enlist(KindPlace<Echo> place) {
    enlistAs(place, {"afterimage", "ghost", Family::Visual},
             "Fading copies that a moving object leaves behind.")
        .runtime = 3;
}

} // namespace feelsmith
