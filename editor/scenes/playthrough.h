#pragma once

#include "feelsmith/scenes/script.h"
#include "feelsmith/scenes/setup.h"

namespace feelsmith {

/// A scene in progress: a world, its script and its input. A copy is a snapshot.
class Playthrough {
public:
    /// Stands before the first tick. Throws a Refusal for a setup that cannot play.
    explicit Playthrough(Setup setup);
    Playthrough(const Playthrough& other);
    Playthrough(Playthrough&&) noexcept = default;
    Playthrough& operator=(const Playthrough& other) { return *this = Playthrough(other); }
    Playthrough& operator=(Playthrough&&) noexcept = default;
    ~Playthrough() = default;

    void step();
    /// Steps until `tick` is the last one that has run.
    void stepTo(int tick);
    /// Goes on under a new tuning from the next tick. Throws a Refusal if that no longer casts the scene.
    void retune(std::shared_ptr<const Tuning> tuning);
    /// Swaps in a recording whose inputs so far are the same, as while someone plays.
    void extend(std::shared_ptr<const Recording> recording) { m_setup.recording = std::move(recording); }
    /// Lets go of every trigger for good, to see how things come to rest.
    void ceaseFire();

    /// The last tick that has run; −1 before the first.
    int tick() const { return m_script->firstTick + m_world.effects.clock().tick; }
    int rate() const { return m_world.tuning().world.tickRate; }
    /// How many ticks the whole take has.
    int length() const;
    /// The real time of the tick that runs next.
    double nextTime() const;
    /// How many objects there may be to step, to draw and to copy.
    int crowd() const;
    const Setup& setup() const { return m_setup; }
    const World& world() const { return m_world; }
    const Script& script() const { return *m_script; }
    const Cast& cast() const { return *m_cast; }

private:
    Setup m_setup;
    const Cast* m_cast; ///< In the tuning that `m_setup` keeps alive.
    World m_world;
    std::unique_ptr<Script> m_script;
    std::size_t m_nextInput = 0;
    bool m_ceased = false;
    int m_capturedTicks = 0;
};

} // namespace feelsmith
