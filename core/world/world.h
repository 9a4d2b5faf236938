#pragma once

#include "feelsmith/combat/platformer/platformer.h"
#include "feelsmith/combat/shooter/shootout.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/world/menu.h"

namespace feelsmith {

/// Effects and combat, stepped together at the tuning's tick rate. It is a copyable value, and a copy is a
/// snapshot: stepped with the same input, it reaches the same hash on every platform. `step` never allocates.
class World : public Playfield {
public:
    /// `objectCapacity` counts targets, shooters, enemies, buttons and a game's own objects.
    World(std::shared_ptr<const Tuning> tuning, std::uint64_t seed, int objectCapacity);

    void step();
    /// Swaps the tuning between ticks, matching entries by name.
    void retune(std::shared_ptr<const Tuning> tuning);

    const Tuning& tuning() const { return *m_tuning; }
    /// Adds the last tick's frame, and what moved in the game.
    void hashTick(Hasher& hash) const;
    /// The same, and every object's position and every target's health.
    std::uint64_t hash() const;

private:
    std::shared_ptr<const Tuning> m_tuning;

public:
    Shootout shootout;
    Platformer platformer;
    Menu menu;
};

} // namespace feelsmith
