#pragma once

#include "feelsmith/effects/capture/witness.h"
#include "feelsmith/effects/execute.h"
#include "feelsmith/effects/mechanisms/mechanisms.h"
#include "feelsmith/effects/space.h"

namespace feelsmith {

/// Plays cues on a game's objects. Create an object for each thing of your own, `play` cues, `advance` once a
/// frame, and `draw` a Frame. Everything that changes it is a GameCommand; a call with a stale handle or a
/// number that is not finite does nothing.
///
/// It is a copyable value, and a copy is a snapshot. Only construction, copying and `retune` allocate.
class Effects {
    // First, since the calls below need its type.
    template <class Command>
    auto submit(const Command& command) -> decltype(execute(std::declval<Mechanisms&>(), command)) {
        if (m_listener) {
            m_listener(command);
        }
        if constexpr (std::is_void_v<decltype(execute(m_world, command))>) {
            execute(m_world, command);
            if (m_witness) [[unlikely]] {
                tell(command, 0);
            }
        } else {
            const auto result = execute(m_world, command);
            if (m_witness) [[unlikely]] {
                tell(command, result);
            }
            return result;
        }
    }
    template <class Command, class Result>
    void tell(const Command& command, Result result) {
        if constexpr (std::is_same_v<Command, command::Place>) {
            m_witness->sawPlaced({&command.object, 1}, {&command.position, 1});
        } else if constexpr (std::is_class_v<Result>) {
            m_witness->saw(m_world, command, {result.index, result.generation});
        } else {
            m_witness->saw(m_world, command, {});
        }
    }

public:
    Effects(std::shared_ptr<const EffectsTuning> tuning, std::uint64_t seed, int objectCapacity,
            const Space& space = {});

    /// Swaps the tuning between ticks. Running effects go on under the entry of the same name, or end.
    void retune(std::shared_ptr<const EffectsTuning> tuning) { m_world.retune(std::move(tuning)); }

    // Objects. Places are rounded to 1/1024 of a unit.

    /// An empty handle when there is no room. An object on the HUD keeps real time.
    Handle create(Vec3 position, bool onHud = false);
    void destroy(Handle object) { submit(command::Destroy{object}); }
    void place(Handle object, Vec3 position);
    /// The spans are equally long.
    void place(std::span<const Handle> objects, std::span<const Vec3> positions);
    /// The direction of its front.
    void face(Handle object, Vec3 facing);
    /// Scales the lengths of what plays on it; 1 is the size that the preset was tuned for.
    void resize(Handle object, float size) { submit(command::Resize{object, size}); }
    /// Makes it the last child of `parent`, or of none, for steps that play on children.
    void adopt(Handle child, Handle parent) { submit(command::Adopt{child, parent}); }
    /// Ends its motions and loops, and the steps that wait for it, as when it is taken from a pool.
    void rest(Handle object) { submit(command::Rest{object}); }
    /// Shows a bar, a pattern or a counter on it, such as `keyOf("bars.health")`, until the next call.
    /// `EntryKey::None` hides it.
    void show(Handle object, EntryKey gauge, Reading reading = {});
    /// Pickups fly to the target that was enabled last.
    void setPickupTarget(Handle object, bool enabled) { submit(command::Collect{object, enabled}); }

    // Plays.

    /// Plays a cue from the next tick. The handle is empty if there is no such cue or object, or if the play
    /// is refused, for which an event gives the reason.
    PlayHandle play(std::string_view cue, const Trigger& trigger) {
        if (m_witness) {
            m_witness->heardOf(cue);
        }
        return play(keyOf("cues.", cue), trigger);
    }
    PlayHandle play(std::string_view cue, Handle object, float strength = 1) {
        return play(cue, {object, strength});
    }
    /// A cue or any single effect.
    PlayHandle play(EntryKey effect, const Trigger& trigger);
    PlayHandle play(Ref effect, const Trigger& trigger) {
        return play(tuning().directory.key(effect), trigger);
    }
    void stop(PlayHandle play, Ending ending = Ending::Gently) { submit(command::Stop{play, ending}); }
    /// Multiplies the strength that it was played with, and its speed; 0 holds it still.
    void adjust(PlayHandle play, float strength, float speed = 1) {
        submit(command::Adjust{play, strength, speed});
    }
    bool isPlaying(PlayHandle play) const { return m_world.plays.isUnderWay(play); }
    /// A value for cues to follow. False when 256 others have been set.
    bool setValue(std::string_view name, float value) {
        return submit(command::SetValue{keyOf(name), value});
    }
    /// Adds one of the game's own events to the next tick's. Its position is in the preset's space.
    void report(const Event& event) { submit(command::Report{tuning().directory.key(event.entry), event}); }

    // The camera and the player.

    /// The game's own camera, before effects move it.
    void look(const View& view) { submit(command::Look{m_space.inward(view)}); }
    /// In its place, the preset's camera, which follows a subject.
    void lookAt(Vec3 subject) { submit(command::LookAt{inward(subject, false)}); }
    /// With no camera, no floating text spawns.
    void setCameraPresent(bool present) { set(Setting::CameraPresent, present ? 1 : 0); }
    void muteSounds(bool muted) { set(Setting::SoundsMuted, muted ? 1 : 0); }
    void muteMusic(bool muted) { set(Setting::MusicMuted, muted ? 1 : 0); }
    /// Transitions are refused before their `min_stage`. Until a game says, it is past them all.
    void setStage(int stage) { set(Setting::Stage, stage); }

    // Time.

    /// Stops the game clock. What keeps real time, such as the HUD, goes on.
    void setPaused(bool paused) { set(Setting::Paused, paused ? 1 : 0); }
    /// The game's own, from 0 to 100. Never pass it what the frame asks for.
    void setTimeScale(double scale) { set(Setting::TimeScale, scale); }
    /// Lets real time pass, and returns how many ticks that ran.
    int advance(double seconds) { return submit(command::Advance{seconds}); }
    /// Exactly one tick.
    void step() { submit(command::Step{}); }

    /// Runs a command that was written down.
    void apply(const GameCommand& command);
    /// Is told of every command from now on; so is a copy's.
    void listen(std::function<void(const GameCommand&)> listener) { m_listener = std::move(listener); }

    // Captures, which the editor replays.

    /// From here on, keeps the last stretch of play. This allocates; keeping it up does not. Call it before
    /// the first object is created, and a replay gives the very same frames. A copy of the world keeps none.
    void keepCapture(const CaptureLimits& limits = {});
    void dropCapture() { m_witness.reset(); }
    /// Names an object for the capture, and gives two opposite corners of its box, from its place.
    void describe(Handle object, Words name, Vec3 corner, Vec3 opposite);
    /// The bytes of a `.feelcap` file; see `saveCapture`. Throws a Refusal if none is being kept.
    std::string capture(std::string_view picture = {}) const;

    // What comes out.

    /// Fills a frame for the very moment that `advance` has reached, even between ticks. The view may be
    /// another than the game's, as in a split screen.
    void draw(Frame& frame, const View& view, const Comfort& comfort = {}) const;
    void draw(Frame& frame) const { draw(frame, view()); }
    /// The camera that `look` or `lookAt` gave.
    View view() const { return m_space.outward(m_world.viewAhead(ahead())); }
    /// One object's, as a frame has it. The rest pose for a stale handle.
    PosedObject posed(Handle object) const;
    Pose pose(Handle object) const { return posed(object).pose; }
    /// Those of the ticks that the last `advance` or `step` ran, in the preset's space, as are the next
    /// three.
    std::span<const Event> events() const { return m_world.events.items(); }
    std::span<const Push> pushes() const { return m_world.pushes.items(); }
    const Channels& channels() const { return m_world.channels; }
    const Labels& labels() const { return m_world.labels; }
    /// Adds the last tick's whole frame, in the preset's space and on a screen of 1280 × 720.
    void hashTick(Hasher& hash) const;

    const EffectsTuning& tuning() const { return *m_world.tuning; }
    const Space& space() const { return m_space; }
    const Clock& clock() const { return m_world.clock(); }
    /// For a game that moves in ticks too: how far the next `step` will take each clock.
    Clock nextClock() const { return m_world.ticker.next(m_world.tickSeconds(), timeScale()); }
    /// How fast gameplay should run: 0 in a hit-stop.
    double timeScale() const { return m_world.channels.timeScale; }
    /// Gameplay should stand still while a transition runs.
    bool inTransition() const { return m_world.channels.halted; }
    int stage() const { return m_world.stage; }
    bool musicMuted() const { return m_world.voices.isMusicMuted(tuning()); }
    bool alive(Handle object) const { return m_world.objects.alive(object); }
    /// The whole state, for the bindings and the editor's measures.
    const Mechanisms& mechanisms() const { return m_world; }

private:
    using Setting = command::Set::Setting;

    void set(Setting setting, double value) { submit(command::Set{setting, value}); }
    /// Commands need no converting, and nothing is told of them.
    bool isDirect() const { return !m_converts && !m_listener && !m_witness; }
    Vec3 inward(Vec3 place, bool onHud) const;
    Vec3 directionInward(Vec3 way, bool onHud) const;
    bool isOnHud(Handle object) const { return alive(object) && m_world.objects.onHud[object.index] != 0; }
    void outward(PosedObject& posed, Vec3 facing, const View& view) const;
    Elapsed ahead() const { return m_world.ticker.ahead(timeScale()); }

    Mechanisms m_world;
    Space m_space;
    bool m_converts; ///< The game's space is not the preset's.
    std::function<void(const GameCommand&)> m_listener;
    OwnWitness m_witness;
};

} // namespace feelsmith
