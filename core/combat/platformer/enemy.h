#pragma once

#include "feelsmith/combat/platformer/body.h"
#include "feelsmith/combat/platformer/enemy_type.h"
#include "feelsmith/effects/clock.h"

#include <array>
#include <optional>

namespace feelsmith {

enum class EnemyState : std::uint8_t { Patrol, Telegraph, Attack, Stunned, Return, Dead, Gone };
inline constexpr std::array kEnemyStateNames{"patrol", "telegraph", "attack", "stunned",
                                             "return", "dead",      "gone"};

struct Enemy {
    Ref placement; ///< Its entry in the level.
    Ref type;
    Handle object;
    Body body;
    Vec2 post;
    float facing = -1;
    EnemyState state = EnemyState::Patrol;
    double stateAge = 0;
    double sinceTurn = HUGE_VAL;
    double cooldown = 0;
    double patrolTime = 0; ///< A flyer's bob stands still during a dive.
    float diveDepth = 0;
    int ballsMade = 0;
    bool bumped = false; ///< Its last step was stopped, perhaps by a kerb too low for the wall probe.

    bool dead() const { return state >= EnemyState::Dead; }
    void enter(EnemyState next) {
        state = next;
        stateAge = 0;
    }
};

/// An enemy's boxes in the world: the rules test these, and overlays draw the same ones.
struct EnemyBoxes {
    Rect hitbox;
    Rect hurtbox;
    Rect sight; ///< A flyer's has no width.
    Rect ledgeProbe;
    Rect wallProbe;
    Vec2 muzzle;
};

EnemyBoxes boxesOf(const EnemyType& type, const Hurtboxes& hurtboxes, Vec2 position, float facing);

/// What an enemy can sense.
struct Surroundings {
    std::span<const Platform> platforms;
    std::optional<Rect> hero; ///< Absent while the hero is dead.
    float gravity = 0;
};

/// Moves an enemy and changes its state. Returns whether a cannon wants to fire.
bool stepEnemy(const EnemyType& type, Enemy& enemy, const Surroundings& around, double seconds);

} // namespace feelsmith
