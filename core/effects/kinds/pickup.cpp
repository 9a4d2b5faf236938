#include "feelsmith/effects/kind.h"
#include "feelsmith/effects/kinds/flipbook.h"

namespace feelsmith {

/// Coins that scatter and then fly to their target, over the HUD. A particle's start is the way it scatters.
struct Pickup : ParticleEffect, Flipbook {
    enum class Goal { Collector, Source, Target };
    static inline const EntryKey kArrival = keyOf("arrival");

    int count = 0;
    Colour colour;
    float size = 0;
    float scatter = 0;
    double stagger = 0;
    BakedCurve ease;
    Ref sound;
    Ref bounce;
    Goal goal{};
    Ref arrivalCue;

    double length(const EffectsTuning& /*tuning*/) const override { return duration + stagger * (count - 1); }

    void start(Mechanisms& world, const Occasion& occasion) const override {
        const Handle collector = world.collectors.empty() ? Handle() : world.collectors.items().back();
        const Handle object = std::array{collector, occasion.trigger.source,
                                         occasion.trigger.object}[static_cast<std::size_t>(goal)];
        // Coins that an arrival set off would multiply without end.
        if (!world.objects.alive(object) || occasion.trigger.weapon == kArrival) {
            world.report(occasion.event(self, world.objects.alive(object) ? Reason::Busy : Reason::NoTarget));
            return;
        }
        Random& random = world.random(self);
        Particle coin = Particles::at(occasion, self, duration);
        coin.object = object;
        coin.real = occasion.isReal(true);
        coin.ticks = true;
        coin.amount = occasion.trigger.amount / count;
        for (int index = 0; index < count; ++index) {
            coin.start = Vec3{random.plusMinus(1), random.plusMinus(1)} * occasion.power();
            coin.age = -stagger * index;
            world.pickups.add(coin, world);
        }
        world.report(occasion.event(self));
    }

    bool carry(Particle& coin, Mechanisms& world) const override { return world.objects.alive(coin.object); }

    void expire(const Particle& coin, Mechanisms& world) const override {
        if (!world.objects.alive(coin.object)) {
            return;
        }
        world.report(
            {EventKind::Arrival, self, coin.object, world.objects.positions[coin.object.index], coin.amount});
        world.gauges.collect(coin.object.index, coin.amount, *world.tuning);
        for (const Ref effect : {sound, bounce, arrivalCue}) {
            if (effect) {
                world.play(effect, {.object = coin.object, .amount = coin.amount, .weapon = kArrival});
            }
        }
    }

    void draw(const Particle& coin, float age, Drawing& drawing) const override {
        const Objects& objects = drawing.world.objects;
        if (!objects.alive(coin.object)) {
            return;
        }
        const auto onHud = [&](Vec3 point, bool isThere) {
            return isThere ? Vec2{point.x, point.y} : drawing.view.toHud(drawing.view.project(point));
        };
        const auto fraction = static_cast<float>(age / coin.lifetime);
        const float rest = 1 - fraction;
        const Vec2 out = onHud(coin.anchor, coin.onHud) +
                         Vec2{coin.start.x, coin.start.y} * (scatter * (1 - rest * rest * rest * rest));
        const Vec2 place =
            mix(out, onHud(objects.positions[coin.object.index], objects.onHud[coin.object.index] != 0),
                ease(fraction));
        if (hasPicture()) {
            drawing.quads.use(dressed({.onHud = true, .layer = Layer::Top}), {self});
            const PictureFrame frame = frameAt(age, fraction, 0, drawing.forHash);
            drawing.quads.facing({}, cornersOf(frame, place, sizeAt(size), {1, 0}), frame.uv, {});
            return;
        }
        const Vec2 slot = Vec2{0.12F, 0.45F} * size;
        drawing.useForParticles(self, true);
        drawing.shape(shapes::disc(), {}, place, {size, size}, washed(colour, rgb(0x7a3c00, 0.45F)));
        drawing.shape(shapes::disc(), {}, place + Vec2{0, size * 0.03F}, Vec2{size, size} * 0.8F, colour);
        drawing.shape(shapes::capsule({slot.y, slot.x}), {}, place, {slot.y, slot.x},
                      washed(colour, rgb(0xffffff, 0.6F)), {0, 1});
    }
};

void declare(Fields<Pickup>& fields) {
    fields.number(&Pickup::count, "count", 5, count("coins", {1, 256}, 20),
                  "Number of coins; they share the amount.");
    fields.colour(&Pickup::colour, "colour", "#ffd24a", "Colour of the coins.").unless("picture");
    fields.number(&Pickup::size, "size", 0.7, distance(0.1, 2), "Width of a coin; the HUD is 40 units wide.");
    fields.number(&Pickup::scatter, "scatter", 3, distance(0, 10),
                  "How far they swing out before they home in.");
    fields.number(&Pickup::duration, "duration", 0.7, duration(0.1, 2), "Time of one flight.");
    fields.number(&Pickup::stagger, "stagger", 0.06, seconds(0, 0.3), "Time from one coin to the next.");
    fields.curve(&Pickup::ease, "ease", eased("in_cubic"), "How much of the way is done (0 to 1) over time.");
    fields.reference(&Pickup::sound, "sound", {"sounds"}, "The tick of each arrival.");
    fields.reference(&Pickup::bounce, "bounce", {"bounces"}, "How the HUD target takes each arrival.");
    fields.inherit<Flipbook>();
    fields.since(3);
    fields.choice(&Pickup::goal, "to", {"collector", "source", "target"},
                  "Where they fly: to the object that the game made its pickup target last, or to the cue's "
                  "source or target.");
    fields.reference(&Pickup::arrivalCue, "arrival_cue", {"cues"},
                     "Plays there at each arrival, with the coin's part of the amount.");
}

void enlist(KindPlace<Pickup> place) {
    enlistAs(place, {"pickup", "coins", Family::Visual}, "Coins that fly to the HUD.");
}

} // namespace feelsmith
