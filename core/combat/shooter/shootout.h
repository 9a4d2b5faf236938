#pragma once

#include "feelsmith/combat/shooter/bullets.h"

namespace feelsmith {

struct Shooter {
    Handle object;
    Ref gun;
    Vec3 aim{1, 0, 0};   ///< A point on the ground.
    bool firing = false; ///< The trigger is held.
    bool pulled = false; ///< One shot is wanted at once, whatever the cooldown.
    double cooldown = 0; ///< Seconds; it carries its remainder from shot to shot.
};

/// Shooters, their bullets and their targets.
class Shootout {
public:
    Shootout(const CombatTuning& tuning, int objectCapacity);

    void step(const CombatTuning& tuning, Playfield& field);
    /// Clears the bullets and brings every target back.
    void reset(const CombatTuning& tuning, Playfield& field);
    void retune(const CombatTuning& tuning, const CombatTuning& old, const Remap& remap, Playfield& field);
    void hashTick(Hasher& hash) const;

    std::vector<Shooter> shooters;
    Targets targets;
    Bullets bullets;

private:
    bool fire(const CombatTuning& tuning, Playfield& field, const Shooter& shooter);
};

} // namespace feelsmith
