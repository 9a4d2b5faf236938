#pragma once

#include "feelsmith/effects/motions.h"
#include "feelsmith/effects/screen_effects.h"
#include "feelsmith/effects/visuals/labels.h"
#include "feelsmith/math/hasher.h"

namespace feelsmith {

/// Plays cues on objects. A game can use it with none of the combat: create an object for each thing of its
/// own, `play` cues, `step` once a tick, and read back poses, labels, particles and events.
///
/// It is a copyable value, and a copy is a snapshot. Only construction, copying and `retune` allocate.
class Effects {
public:
    Effects(std::shared_ptr<const EffectsTuning> tuning, std::uint64_t seed, int objectCapacity);

    /// Swaps the tuning between ticks. Running effects go on under the entry of the same name, or end.
    void retune(std::shared_ptr<const EffectsTuning> tuning);

    /// An empty handle when there is no room. An object on the HUD is placed in HUD units and keeps real
    /// time.
    Handle create(Vec3 position, bool onHud = false) { return m_objects.create(position, onHud); }
    void destroy(Handle object);
    /// Ends an object's motions, and the steps that still wait for it, as when it is taken from a pool.
    void rest(Handle object);

    /// Plays a cue in this tick if one is under way, else in the next. False if there is no such cue, the
    /// handle is stale, or the cue's transition is refused.
    bool play(std::string_view cue, Handle object, float strength = 1);
    bool play(std::string_view cue, const Trigger& trigger);
    bool play(Ref cue, const Trigger& trigger);
    /// Plays a single effect, as `asEffect` names it.
    void playEffect(Ref effect, const Trigger& trigger);
    /// Starts an entry of `bounces` with no cue and no event, which is much cheaper for a crowd.
    bool bounce(Ref bounce, Handle object, float strength = 1) {
        return m_objects.alive(object) &&
               m_motions.bounces.start(m_tuning->bounces[bounce], object.index,
                                       m_objects.onHud[object.index] != 0, strength);
    }
    /// Holds an object down with an entry of `presses`, or lets it go.
    void hold(Ref press, Handle object, bool down);
    /// Restores the rest scale at once, as when a button is disabled.
    void cancelPress(Handle object);

    /// Pickups fly to the target that was enabled last.
    void setPickupTarget(Handle object, bool enabled);
    /// What the camera follows.
    void lookAt(Vec3 subject) { m_cameraSubject = subject; }
    /// With no camera, no floating text spawns.
    void setCameraPresent(bool present) { m_cameraPresent = present; }
    void muteSounds(bool muted) { m_gates.muted = muted; }
    void muteMusic(bool muted) { m_musicMuted = muted; }
    /// Transitions are refused before their `min_stage`.
    void setStage(int stage) { m_stage = stage; }

    /// One tick. Gameplay that needs the tick's clock goes between `beginTick` and `endTick` instead.
    void step();
    void beginTick();
    void endTick();
    /// Adds gameplay's own event to this tick's.
    void report(Event event);

    const EffectsTuning& tuning() const { return *m_tuning; }
    const Clock& clock() const { return m_clock; }
    /// How fast gameplay will run in the next tick: 0 in a hit-stop.
    double timeScale() const { return m_timeScale.at(m_clock.real); }
    /// Gameplay is paused while a transition runs.
    bool paused() const { return m_screen.inTransition(); }
    int stage() const { return m_stage; }
    bool musicMuted() const { return m_musicMuted || m_tuning->audio.musicMuted; }
    Objects& objects() { return m_objects; }
    const Objects& objects() const { return m_objects; }
    /// The rest pose for a stale handle.
    Pose pose(Handle object) const {
        return m_objects.alive(object) ? m_motions.poseOf(object.index) : Pose();
    }
    const Motions& motions() const { return m_motions; }
    const Screen& screen() const { return m_screen.screen(); }
    std::span<const Run> screenRuns() const { return m_screen.runs(); }
    const Axes& cameraAxes() const { return m_cameraAxes; }
    Vec3 cameraFocus() const { return m_cameraFocus; }
    const Labels& labels() const { return m_labels; }
    std::span<const Particle> particles() const { return m_particles.items(); }
    std::span<const Flight> flights() const { return m_flights.items(); }
    /// The events of the last tick.
    std::span<const Event> events() const { return m_events.items(); }
    /// The entry's own stream, so that one effect's random numbers never change another's.
    Random& random(Ref entry) { return m_entries[entry.id].random; }

    /// Adds what this tick shows and reports, leaving out objects at rest.
    void hashTick(Hasher& hash) const;

private:
    struct EntryState {
        Random random;
        double lastPlayed = -HUGE_VAL;
    };
    struct Pending {
        Ref effect;
        double wait = 0;
        Occasion occasion;
    };

    void adopt(std::shared_ptr<const EffectsTuning> tuning, const Remap& remap);
    Occasion occasionOf(const Trigger& trigger) const;
    Reason refusalOf(const Cue& cue) const;
    void schedule(Ref effect, double delay, const Occasion& occasion);
    void start(Ref effect, const Occasion& occasion);
    Reason startImpact(const Impact& impact, const Occasion& occasion);
    Reason startPickup(const Pickup& pickup, const Occasion& occasion);
    void startMusic(const Music& music);
    void reportMusicVolume();
    void flyPickups();

    std::shared_ptr<const EffectsTuning> m_tuning;
    std::uint64_t m_seed;
    std::vector<EntryState> m_entries;
    Clock m_clock;
    Objects m_objects;
    Motions m_motions;
    ScreenEffects m_screen;
    TimeScale m_timeScale;
    Labels m_labels;
    Particles m_particles;
    FixedList<Flight> m_flights;
    FixedList<Handle> m_pickupTargets;
    Marks m_lastImpacts;
    int m_impactsThisTick = 0;
    SoundGates m_gates;
    Ref m_music;
    float m_musicVolume = 0;
    bool m_musicMuted = false;
    FixedList<Pending> m_pending;
    FixedList<Event> m_events;
    FixedList<Event> m_earlyEvents; ///< Reported between ticks; they open the next tick's list.
    bool m_ticking = false;
    Axes m_cameraAxes;
    Vec3 m_cameraSubject;
    Vec3 m_cameraFocus;
    bool m_cameraPresent = true;
    int m_stage = 1;
};

} // namespace feelsmith
