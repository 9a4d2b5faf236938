#pragma once

#include "feelsmith/curve/table.h"
#include "feelsmith/effects/effect.h"

namespace feelsmith {

/// A curve, spring, noise or wave on any channel. A motion's level is how much distance leaves of it, and its
/// mark when it was let go.
struct FreeTrack : Motion {
    enum class Shape { Curve, Spring, Noise, Wave, Decay };
    enum class Along { World, Own, Blow };
    enum class Retrigger { Restart, Add, Ignore };
    enum class Scope { World, Objects };
    enum class ChannelNumber : int {};

    ChannelNumber channel{}; ///< Among `trackChannels()`.
    float amount = 0;
    Shape shape{};
    BakedCurve curve;
    double frequency = 0;
    double damping = 0;
    double rate = 0;
    bool loop = false;
    bool hold = false;
    double letGo = 0;
    Retrigger retrigger{};
    Vec3 axes;
    Along along{};
    Vec3 pivot;
    Colour colour;
    GameName named;
    Ref bus;
    Scope scope{};
    float reach = 0;
    float radius = 0;
    float width = 0;
    float fullSpeed = 0;

    void derive();
    bool ringsDown() const { return shape == Shape::Spring || shape == Shape::Decay; }
    bool isEndless() const { return !ringsDown() && (loop || hold); }
    /// Its value at strength 1.
    float shapeOf(const MotionState& state, const Mix& mix, int axis) const;
    /// What it adds to its channel now. Noise differs from axis to axis.
    float valueOf(const MotionState& state, const Mix& mix, int axis = 0) const;

    void start(Mechanisms& world, const Occasion& occasion) const override;
    double length(const EffectsTuning& /*tuning*/) const override {
        return isEndless() ? HUGE_VAL : duration;
    }
    bool isEntrance() const override;
    bool isOnObject() const override;
    bool needsObject() const override;
    EntryKey seat() const override {
        return retrigger == Retrigger::Add && !isEndless() ? EntryKey::None : key;
    }
    Reason begin(MotionState& state, const MotionState* running, Mechanisms& world,
                 const Occasion& occasion) const override;
    double endOf(const MotionState& state) const override;
    bool release(MotionState& state) const override;
    void tick(MotionState& state, Mechanisms& world, double step) const override;
    void apply(const MotionState& state, Mix& mix) const override;
};

/// Something that a track can move.
struct TrackChannel {
    enum class Owner { Object, World, Either };

    std::string_view name;
    Owner owner{};
    const char* unit = ""; ///< Of the amount.
    float reach = 1;       ///< Of its slider, either way.
    void (*apply)(const FreeTrack& track, const MotionState& state, Mix& mix) = nullptr;
};

std::span<const TrackChannel> trackChannels();

} // namespace feelsmith
