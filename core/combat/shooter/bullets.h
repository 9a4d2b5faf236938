#pragma once

#include "feelsmith/combat/shooter/targets.h"

namespace feelsmith {

struct Bullet {
    enum class State : std::uint8_t { Free, Flying, Spent };

    State state = State::Free;
    Ref gun;
    Vec3 start;
    Vec3 heading; ///< A unit vector along the ground.
    Vec3 landing; ///< Where a missile comes down.
    Vec3 position;
    Vec3 previous;
    double age = 0;
    double life = 0;
    double lingered = 0; ///< Seconds since it was spent.
    int hits = 0;
    bool crit = false;
    Handle shooter;
};

/// Where a bullet is at an age: on a straight line, or on a missile's arc.
Vec3 positionAt(const Bullet& bullet, const Gun& gun, double age);

/// The point of an upright cylinder's surface that is nearest to `from`.
Vec3 nearestPoint(Vec3 foot, float radius, float height, Vec3 from);

/// The pool of bullets: their flight, and which targets they hit.
class Bullets {
public:
    explicit Bullets(int objectCapacity)
        : m_wordsPerBullet(static_cast<std::size_t>(objectCapacity) / 64 + 1) {}

    void retune(const CombatTuning& tuning, const Remap& remap);
    /// Takes a free bullet, or else the one that has lingered longest. False when all are in flight.
    bool launch(const CombatTuning& tuning, Ref gun, Vec3 muzzle, Vec3 aim, bool crit, Handle shooter = {});
    void step(const CombatTuning& tuning, Playfield& field, Targets& targets);
    void clear() { std::ranges::fill(m_bullets, Bullet()); }

    std::span<const Bullet> items() const { return m_bullets; }

private:
    struct Context {
        const CombatTuning& tuning;
        Playfield& field;
        Targets& targets;
    };

    void fly(const CombatTuning& tuning, double seconds);
    /// Returns whether the bullet goes on along this tick's path.
    bool resolve(Context context, int slot, Contact contact);
    bool damage(Context context, int slot, int target, Vec3 from, bool showImpacts);
    void explode(Context context, int slot, Vec3 centre);
    bool hasHit(int slot, int target) const {
        return (m_hitBits[slot * m_wordsPerBullet + target / 64] >> (target % 64) & 1U) != 0;
    }

    std::vector<Bullet> m_bullets;
    std::size_t m_wordsPerBullet;
    std::vector<std::uint64_t> m_hitBits; ///< For each bullet, the targets that it has damaged.
    Sweeper m_sweeper;
    FixedList<int> m_sweptSlots;
    std::vector<Path> m_paths;
    std::vector<Contact> m_contacts;
};

} // namespace feelsmith
