#pragma once

#include "feelsmith/combat/platformer/platformer.h"
#include "feelsmith/combat/shooter/shootout.h"
#include "feelsmith/effects/menu.h"
#include "feelsmith/preset/tuning.h"

namespace feelsmith {

/// Effects and combat, stepped together at the tuning's tick rate. It is a copyable value, and a copy is a
/// snapshot: stepped with the same input, it reaches the same hash on every platform. `step` never allocates.
class World {
public:
    /// `objectCapacity` counts targets, shooters, enemies, buttons and a game's own objects.
    World(std::shared_ptr<const Tuning> tuning, std::uint64_t seed, int objectCapacity);

    void step();
    /// Swaps the tuning between ticks, matching entries by name.
    void retune(std::shared_ptr<const Tuning> tuning);

    const Tuning& tuning() const { return *m_tuning; }
    /// Adds what happened and what moved in this tick. Cheap enough for every tick.
    void hashTick(Hasher& hash) const;
    /// The same, and every object's position and bounce and every target's health.
    std::uint64_t hash() const;

private:
    std::shared_ptr<const Tuning> m_tuning;

public:
    Effects effects;
    Shootout shootout;
    Platformer platformer;
    Menu menu;
};

} // namespace feelsmith
