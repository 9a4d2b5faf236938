#pragma once

#include "feelsmith/combat/combat_tuning.h"
#include "feelsmith/combat/platformer/enemy.h"
#include "feelsmith/combat/playfield.h"

namespace feelsmith {

struct Ball {
    int owner = 0; ///< The cannon's place among the enemies.
    Vec2 position;
    float heading = -1;
    double age = 0;
};

/// A hero and enemies in a level, seen from the side: X is right and Y up.
class Platformer {
public:
    /// Creates the hero and the level's enemies on the field.
    void load(const CombatTuning& tuning, Playfield& field, Ref level);
    /// Puts the hero, alive, at a place.
    void placeHero(const CombatTuning& tuning, Playfield& field, Vec2 position, float runSpeed = 0);
    void step(const CombatTuning& tuning, Playfield& field);
    void retune(const CombatTuning& tuning, const Remap& remap, Playfield& field);
    void hashTick(Hasher& hash) const;

    Ref level() const { return m_level; }
    Handle heroObject() const { return m_heroObject; }
    const Body& hero() const { return m_hero.body; }
    bool heroAlive() const { return m_heroAlive; }
    std::span<const Enemy> enemies() const { return m_enemies; }
    std::span<const Ball> balls() const { return m_balls.items(); }

    Controls controls;
    bool shielded = false; ///< A scene's way to make the hero invulnerable, whatever the preset says.

private:
    void stepHero(const CombatTuning& tuning, Playfield& field);
    void stepEnemy(const CombatTuning& tuning, Playfield& field, int index);
    void fire(const CombatTuning& tuning, Playfield& field, int index);
    void meet(const CombatTuning& tuning, Playfield& field, Enemy& enemy);
    void stepBalls(const CombatTuning& tuning, Playfield& field);
    /// Every deadly touch comes here, so invulnerability is checked once.
    void hurtHero(const CombatTuning& tuning, Playfield& field, Ref cause);
    void killHero(const CombatTuning& tuning, Playfield& field, Ref cause);
    void makeRoomForBalls(const CombatTuning& tuning);
    Rect heroSweep(const Hero& hero) const;

    Ref m_level;
    Handle m_heroObject;
    HeroMotion m_hero;
    bool m_heroAlive = false;
    double m_deadFor = 0;
    std::vector<Enemy> m_enemies;
    FixedList<Ball> m_balls;
};

} // namespace feelsmith
