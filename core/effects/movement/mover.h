#pragma once

#include "feelsmith/effects/movement/rule.h"

namespace feelsmith {

class Effects;

/// A game's body, as its own collision left it.
struct Footing {
    Vec3 position;
    Vec3 velocity; ///< The last that a Mover gave, less what a wall or a ceiling took; or a launch.
    bool grounded = false;
};

/// What a game does with its body in one step.
struct Stride {
    Vec3 velocity;
    Vec3 focus;      ///< Where its camera looks, with the dead zone, the look-ahead and `camera.follow`.
    float nudge = 0; ///< How far sideways it may slip if its head is about to clip a corner.
    Feats feats;
};

/// Moves a game's body as the preset's hero moves. Everything is in the game's own space.
///
/// The rule runs at the preset's tick rate, and each step gets the mean velocity of the ticks that it spans.
/// So the body follows the editor's very path, however long or uneven the game's steps are.
///
/// It is a plain value that starts as all zeros, and a copy is a snapshot.
class Mover {
public:
    /// `seconds` are the game's, a quarter of one at most. Holding jump counts as a press when it begins.
    Stride step(const Effects& effects, const Steering& steering, const Footing& body, double seconds);

private:
    Gait m_gait;
    double m_tickLeft = 0; ///< Seconds for which `m_velocity` still holds.
    Vec3 m_velocity;       ///< Of the tick that is under way, in the preset's space.
    Vec3 m_given;          ///< By the last step.
    Sightline m_sightline;
    Vec3 m_focus;
    bool m_started = false;
    bool m_held = false;
    bool m_pressed = false; ///< And no tick has seen it yet.
};

} // namespace feelsmith
