#pragma once

#include "feelsmith/effects/effects_tuning.h"
#include "feelsmith/effects/mechanisms/freezes.h"
#include "feelsmith/effects/mechanisms/gauges.h"
#include "feelsmith/effects/mechanisms/labels.h"
#include "feelsmith/effects/mechanisms/marks.h"
#include "feelsmith/effects/mechanisms/particles.h"
#include "feelsmith/effects/mechanisms/plays.h"
#include "feelsmith/effects/mechanisms/schedule.h"
#include "feelsmith/effects/mechanisms/tracks.h"
#include "feelsmith/effects/mechanisms/voices.h"

namespace feelsmith {

/// What each entry remembers.
struct EntryMemory {
    Random random; ///< Its own stream, so that one effect's random numbers never change another's.
    double lastPlayed = -HUGE_VAL;
    int lastChoice = -1;
    int combo = 0;

    /// One of `count` at random, never the same twice running.
    int another(int count) {
        if (count > 1) {
            lastChoice =
                lastChoice < 0 ? random.below(count) : (lastChoice + 1 + random.below(count - 1)) % count;
        }
        return count > 1 ? lastChoice : 0;
    }
};

/// The whole state of the runtime, in the preset's space. Kinds of effect work on it; games use `Effects`.
struct Mechanisms {
    Mechanisms(std::shared_ptr<const EffectsTuning> first, std::uint64_t seed, int objectCapacity);

    void retune(std::shared_ptr<const EffectsTuning> next);
    /// Forgets the events and pushes of the ticks so far.
    void clearOutput();
    void tick();

    /// Plays a cue or another effect, in this tick if one is under way, and else in the next. −1 if it is
    /// refused, which is reported.
    int play(Ref effect, const Trigger& trigger, int parent = -1, Timing timing = {});
    void report(const Event& event) {
        if (Event* added = (m_ticking ? events : m_earlyEvents).add(event)) {
            added->tick = m_ticking ? clock().tick : clock().tick + 1;
        }
    }
    /// Moves an object for good, and tells the game.
    void push(const MotionState& state, Vec3 way, float soFar);
    /// Returns an object to rest, and lets go of whatever waits for it or loops on it.
    void rest(int object);

    std::uint64_t seed() const { return m_seed; }
    bool isTicking() const { return m_ticking; }
    const Clock& clock() const { return ticker.clock(); }
    double tickSeconds() const { return 1.0 / tuning->world.tickRate; }
    /// The game's camera, before effects move it.
    const View& view() const { return m_view; }
    /// What the preset's camera follows; none while the game has a camera of its own.
    const std::optional<Vec3>& subject() const { return m_subject; }
    void lookAt(Vec3 subject);
    void look(const View& view);
    /// The same camera some way past the last tick.
    View viewAhead(Elapsed ahead) const;
    void setFlat(bool flat);
    bool isFlat() const { return m_flat; }
    Axes axesOf(int object) const {
        return axesFacing(objects.facings[object], m_flat || objects.onHud[object] != 0);
    }
    Pose poseOf(int object, Elapsed ahead) const;
    Random& random(Ref entry) { return memory[entry].random; }

    std::shared_ptr<const EffectsTuning> tuning;
    Ticker ticker;
    Objects objects;
    Plays plays;
    Schedule schedule;
    Tracks tracks;
    Particles particles;
    Particles pickups; ///< Apart, so that sparks never crowd out what the player has earned.
    Labels labels;
    Gauges gauges;
    Voices voices;
    Marks marks;
    Freezes freezes;
    PerEntry<EntryMemory> memory;
    FixedList<Handle> collectors{64}; ///< Pickups fly to the last.
    int impactsThisTick = 0;
    int stage = std::numeric_limits<int>::max();
    bool cameraPresent = true;

    Channels channels; ///< As of the last tick.
    FixedList<Event> events;
    FixedList<Push> pushes;

private:
    void adopt(std::shared_ptr<const EffectsTuning> next, const Remap& remap);
    void aimAsTuned();

    std::uint64_t m_seed;
    FixedList<Event> m_earlyEvents; ///< Reported between ticks; they open the next tick's.
    bool m_ticking = false;
    bool m_flat = false;
    View m_view;
    std::optional<Vec3> m_subject = Vec3();
};

} // namespace feelsmith
