#pragma once

#include "feelsmith/curve/table.h"
#include "feelsmith/effects/kinds/flipbook.h"
#include "feelsmith/effects/mechanisms/particles.h"
#include "feelsmith/schema/gradient.h"

namespace feelsmith {

/// Bursts and streams of particles. A motion's level is the part of a particle that its stream still owes.
struct Emitter : ParticleEffect, Flipbook {
    enum class Shape { Point, Circle, Box, Cone, Sphere };
    enum class Plane { Screen, World };
    enum class Aim { Blow, Up, Facing };
    enum class Sprite { Disc, Glow, Spark, Star, Chip, Ring };
    enum class Turn { None, Random, Velocity, Blow };
    enum class Blend { Normal, Additive };

    int count = 0;
    float rate = 0;
    float perUnit = 0;
    bool loop = false;
    double lifetime = 0;
    float lifetimeVariation = 0;

    Shape shape{};
    Plane plane{};
    Vec3 offset;
    float radius = 0;
    bool edge = false;
    Vec3 box;
    Aim aim{};
    float angle = 0;
    float spread = 0;
    float speed = 0;
    float speedVariation = 0;
    bool attached = false;

    Ballistics flight;
    float noise = 0;
    float noiseRate = 0;
    bool floor = false;
    float bounce = 0;
    double stay = 0;

    Sprite sprite{};
    bool randomFrame = false;
    float size = 0;
    float sizeVariation = 0;
    BakedCurve sizeCurve;
    Gradient colour;
    BakedCurve opacity;
    Turn turn{};
    float spin = 0;
    float stretch = 0;
    Blend blend{};
    bool inScene = false;
    int order = 0;

    bool streams() const { return rate > 0 || perUnit > 0; }

    void start(Mechanisms& world, const Occasion& occasion) const override;
    double length(const EffectsTuning& tuning) const override;
    bool needsObject() const override { return false; }
    EntryKey seat() const override { return loop ? key : EntryKey::None; }
    Reason begin(MotionState& state, const MotionState* running, Mechanisms& world,
                 const Occasion& occasion) const override;
    double endOf(const MotionState& /*state*/) const override { return loop ? HUGE_VAL : duration; }
    void tick(MotionState& state, Mechanisms& world, double step) const override;
    bool carry(Particle& particle, Mechanisms& world) const override;
    void drawBurst(std::span<const Particle> burst, float age, Drawing& drawing) const override;

private:
    void launch(Particle particle, Vec3 blow, Mechanisms& world) const;
};

} // namespace feelsmith
