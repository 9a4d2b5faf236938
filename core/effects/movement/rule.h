#pragma once

#include "feelsmith/effects/movement/movement.h"

#include <array>
#include <span>

/// The rule by which a hero moves, tick by tick and in the preset's space. It knows no collision. A game
/// calls it through a Mover.
namespace feelsmith {

/// What the player asks for.
struct Steering {
    Vec3 run; ///< Along the ground; a length of 1 is full speed.
    bool jumpHeld = false;
    bool jumpPressed = false; ///< It went down since the last step, even if it is up again.
};

/// Something that the hero did, and the cue to play on it for that.
struct Feat {
    enum class Kind : std::int32_t { Jump, AirJump, Apex, Land, Turn, Stride };

    Kind kind{};
    Ref cue; ///< Empty where the preset has none.
    float strength = 1;
    Vec3 direction;
};

/// The first feat of each kind, in the order in which they happened.
class Feats {
public:
    void add(Feat::Kind kind, Ref cue, float strength = 1, Vec3 direction = {0, 1, 0});
    bool has(Feat::Kind kind) const { return (m_kinds >> static_cast<unsigned>(kind) & 1U) != 0; }
    std::span<Feat> items() { return {m_items.data(), m_count}; }
    std::span<const Feat> items() const { return {m_items.data(), m_count}; }

private:
    std::array<Feat, 6> m_items;
    std::size_t m_count = 0;
    unsigned m_kinds = 0;
};

/// What the rule remembers from tick to tick. It starts as all zeros.
struct Gait {
    double airTime = 0;  ///< Seconds since it stood or jumped.
    double pressAge = 0; ///< Seconds since jump was pressed.
    float climb = 0;     ///< The upward speed that the last tick gave.
    float sinceStride = 0;
    int airJumps = 0; ///< Made since it stood.
    bool hasPress = false;
    bool hasFooting = false; ///< It has stood since its last jump.
    bool airborne = false;
    bool arcing = false; ///< It has risen since it stood, and nothing has stopped it.
    bool mayCut = false;
    bool turning = false;
};

/// The velocity for one tick of semi-implicit Euler, from the one that the last tick's collision left.
Vec3 nextVelocity(const Movement& movement, Gait& gait, const Steering& steering, Vec3 velocity,
                  bool grounded, double seconds, Feats& feats);
/// Tells it whether the hero stands, once it has moved.
void meetGround(const Movement& movement, Gait& gait, bool grounded, Feats& feats);

/// What the camera looks at: the hero's feet, but for the dead zone and the look-ahead.
struct Sightline {
    Vec3 anchor; ///< The middle of the dead zone. Start it at the hero.
    Vec3 lead;

    void follow(const Movement& movement, Vec3 hero, bool grounded, double seconds);
    Vec3 subject() const { return anchor + lead; }
};

} // namespace feelsmith
