#pragma once

#include "feelsmith/effects/clock.h"
#include "feelsmith/effects/event.h"

#include <span>

namespace feelsmith {

struct Drawing;
struct EffectsTuning;
struct Mechanisms;
struct Mix;
struct Particle;
struct MotionState;
struct Shown;

/// One start of one effect.
struct Occasion {
    const Trigger& trigger; ///< With its direction worked out.
    int play = 0;
    Handle object;      ///< What the step plays on; empty if that has gone.
    float strength = 1; ///< The trigger's, times the step's.
    float gain = 1;     ///< What the play has been adjusted to. Motions follow it as it changes.
    Vec3 origin;        ///< The object's position when the cue was played.
    Vec3 place;         ///< The trigger's point, or else that.
    float size = 1;     ///< The object's.
    bool onHud = false;
    Timing timing{};

    float power() const { return strength * gain; }
    /// Whether an effect keeps real time. On the HUD all do, unless their step says otherwise.
    bool isReal(bool usually = false) const {
        return timing == Timing::Usual ? usually || onHud : timing == Timing::Real;
    }
    Event event(Ref entry, Reason reason = Reason::None) const {
        return {EventKind::Effect, entry, object, place, power(), reason};
    }
};

/// An entry that a cue can play. Its parameters never change, and it keeps what it needs in the mechanisms.
struct Effect : Entry {
    Effect() { role = Role::Played; }
    Effect(const Effect&) = default;
    Effect(Effect&&) = default;
    Effect& operator=(const Effect&) = default;
    Effect& operator=(Effect&&) = default;
    virtual ~Effect() = default;

    /// Starts it, and reports that or why not.
    virtual void start(Mechanisms& world, const Occasion& occasion) const = 0;
    /// Why no cue that has it may play now, if so.
    virtual Reason refusal(const Mechanisms& /*world*/) const { return Reason::None; }
    /// Whether it brings its object in, which must not be seen at rest first.
    virtual bool isEntrance() const { return false; }
    /// Seconds from its start until nothing of it is left, at strength 1; infinite if it must be stopped.
    virtual double length(const EffectsTuning& /*tuning*/) const { return 0; }
};

/// An effect that runs for a while on a track, and moves channels of an object or of the whole world.
struct Motion : Effect {
    double duration = 0;

    void start(Mechanisms& world, const Occasion& occasion) const override;
    double length(const EffectsTuning& /*tuning*/) const override { return duration; }

    /// If not, it belongs to the whole world, and usually keeps real time.
    virtual bool isOnObject() const { return true; }
    /// If not, it runs on the world when it is played with no object.
    virtual bool needsObject() const { return isOnObject(); }
    /// A motion replaces any other on its object that has the same seat, so triggers never add up. Usually an
    /// object has a seat for each kind, and the world one for each entry.
    virtual EntryKey seat() const { return isOnObject() ? collection : key; }
    /// Completes a new motion, which is about to replace `running`, or says why it must not.
    virtual Reason begin(MotionState& /*state*/, const MotionState* /*running*/, Mechanisms& /*world*/,
                         const Occasion& /*occasion*/) const {
        return Reason::None;
    }
    /// The age at which a motion is over.
    virtual double endOf(const MotionState& /*state*/) const { return duration; }
    /// Its play has been stopped. Returns whether it goes on all the same, until `endOf`.
    virtual bool release(MotionState& /*state*/) const { return false; }
    /// Once a tick, its last included, if `begin` set `state.ticks`. `step` is the seconds that it has aged
    /// by.
    virtual void tick(MotionState& /*state*/, Mechanisms& /*world*/, double /*step*/) const {}
    /// Adds to the channels as they are at `mix.age`, which may lie between ticks.
    virtual void apply(const MotionState& /*state*/, Mix& /*mix*/) const {}
};

/// An effect that puts particles into the one pool. One that goes on emitting them is a running Motion too.
struct ParticleEffect : Motion {
    /// Once a tick, if `particle.ticks`. Returns whether it lives on. It may play effects, but not emit.
    virtual bool carry(Particle& /*particle*/, Mechanisms& /*world*/) const { return true; }
    /// Its time is up, or its pool has given it up; only if `particle.ticks`.
    virtual void expire(const Particle& /*particle*/, Mechanisms& /*world*/) const {}
    /// A kind has this or the next.
    virtual void draw(const Particle& /*particle*/, float /*age*/, Drawing& /*drawing*/) const {}
    /// Up to `kLargestBurst` that have one age, object and `part`, and were last launched together.
    virtual void drawBurst(std::span<const Particle> burst, float age, Drawing& drawing) const;
};

/// What the game shows on an object until it says otherwise, such as a bar.
struct Gauge : Entry {
    Gauge() { role = Role::Shown; }
    Gauge(const Gauge&) = default;
    Gauge(Gauge&&) = default;
    Gauge& operator=(const Gauge&) = default;
    Gauge& operator=(Gauge&&) = default;
    virtual ~Gauge() = default;

    /// Whether `keepUp` has anything to do.
    virtual bool lags(const EffectsTuning& /*tuning*/) const { return false; }
    /// Whether pickups that arrive at its object add to its amount.
    virtual bool collects() const { return false; }
    /// Once a tick.
    virtual void keepUp(Shown& /*shown*/, const Mechanisms& /*world*/, Elapsed /*step*/) const {}
    virtual void draw(const Shown& shown, Drawing& drawing) const = 0;
    /// What it writes, if it is a number.
    virtual ShortText textOf(const Shown& /*shown*/, const EffectsTuning& /*tuning*/) const { return {}; }
};

} // namespace feelsmith
