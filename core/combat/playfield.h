#pragma once

#include "feelsmith/effects/effects.h"

namespace feelsmith {

/// The game's side of things: where they stand, and its own clock and random numbers. It tells the effects
/// what any game would, and takes their pushes.
class Playfield {
public:
    Playfield(std::shared_ptr<const EffectsTuning> tuning, std::uint64_t seed, int objectCapacity);

    /// An empty handle when there is no room.
    Handle create(Vec3 position, bool onHud = false);
    void face(Handle object, Vec3 facing);
    /// Plays a cue, if there is one, on an object where that stands now.
    PlayHandle play(Ref cue, const Trigger& trigger);
    /// The entry's own stream, so that one gun's random numbers never change another's.
    Random& random(Ref entry) { return m_streams[entry]; }
    int capacity() const { return static_cast<int>(handles.size()); }

    Effects effects;
    Clock clock; ///< Of the tick that is under way, or was last.
    // By `Handle::index`:
    std::vector<Handle> handles;
    std::vector<Vec3> positions;
    std::vector<Vec3> facings; ///< Changed by `face`.
    std::vector<Vec3> homes;   ///< Where each was created.

protected:
    /// The game moves between these two.
    void beginTick() { clock = effects.nextClock(); }
    void endTick();
    void retune(std::shared_ptr<const EffectsTuning> tuning, const Remap& remap);

private:
    void seedStreams(const Remap& remap);

    std::uint64_t m_seed;
    PerEntry<Random> m_streams;
    std::size_t m_end = 0; ///< One past the highest index so far.
};

} // namespace feelsmith
