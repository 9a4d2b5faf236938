#pragma once

#include "feelsmith/combat/combat_tuning.h"
#include "feelsmith/combat/playfield.h"
#include "feelsmith/combat/shooter/sweeper.h"

namespace feelsmith {

/// What a scene or game decides about its targets, apart from their types.
struct Arena {
    Rect bounds{{-1e4, -1e4}, {1e4, 1e4}}; ///< On the ground; wandering targets turn at its edges.
    float homing = 0;      ///< Share of the way back to its post that a pushed target covers each second.
    bool immortal = false; ///< Health refills in place of running out.
    bool crits = true;
    bool spawnCues = true;
};

struct Target {
    Ref type; ///< Empty where the object is not a target.
    double health = 0;
    double respawnIn = 0;
};

struct Blow {
    Ref gun;
    Vec3 point;
    Vec3 direction{1, 0, 0};
    bool crit = false;
    bool showImpacts = true;
    Handle shooter;
};

/// The health and movement of everything that can be shot, in arrays indexed like the field's.
class Targets {
public:
    explicit Targets(int objectCapacity);

    /// `heading` is the way it wanders, on the ground; zero makes it stand. Empty when there is no room.
    Handle add(const CombatTuning& tuning, Playfield& field, Ref type, Vec3 position, Vec2 heading = {});
    /// Returns whether the hit counted: a dead target, or any target while gameplay is paused, takes nothing.
    bool hit(const CombatTuning& tuning, Playfield& field, int index, const Blow& blow);
    void step(const CombatTuning& tuning, Playfield& field);
    /// Brings every target back to its post, at full health.
    void reset(const CombatTuning& tuning, Playfield& field);
    void retune(const CombatTuning& tuning, const CombatTuning& old, const Remap& remap, Playfield& field);

    bool alive(int index) const { return m_radii[index] > 0; }
    /// One past the highest index that a target has.
    int end() const { return m_end; }
    const Target& operator[](int index) const { return m_targets[index]; }
    Vec2 velocity(int index) const { return ground(m_velocities[index]); }
    Bodies bodies(const Playfield& field) const {
        return {field.positions, std::span(m_radii).first(m_end), m_largestRadius};
    }

    Arena arena;

private:
    void revive(const CombatTuning& tuning, Playfield& field, int index);
    void wander(Playfield& field);
    void showBar(const CombatTuning& tuning, Playfield& field, int index) const;

    std::vector<Target> m_targets;
    std::vector<float> m_radii; ///< 0 while dead.
    std::vector<Vec2> m_headings;
    std::vector<Vec3> m_velocities;
    FixedList<int> m_dead;
    float m_largestRadius = 0;
    int m_end = 0;
};

} // namespace feelsmith
