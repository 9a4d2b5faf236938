#include "feelsmith/effects/movement/mover.h"

#include "feelsmith/effects/effects.h"
#include "feelsmith/effects/kinds/follow.h"

#include <algorithm>

namespace feelsmith {

Stride Mover::step(const Effects& effects, const Steering& steering, const Footing& body, double seconds) {
    constexpr double kLongestStep = 0.25;
    constexpr float kRounding = 1e-3F; // Units a second.
    const EffectsTuning& tuning = effects.tuning();
    const Movement& movement = tuning.movement;
    const Space& space = effects.space();
    const auto inward = [&](Vec3 vector) { return space.inward(vector) * (1 / space.unit); };
    const auto outward = [&](Vec3 vector) { return space.outward(vector) * space.unit; };
    seconds = seconds > 0 ? std::min(seconds, kLongestStep) : 0;

    // Whatever differs from the last step's velocity is the game's doing.
    const Vec3 velocity = inward(body.velocity);
    if (length(level(velocity - m_given)) > kRounding) {
        m_velocity = {velocity.x, m_velocity.y, velocity.z};
    }
    // A ground probe may reach down for some way after take-off.
    const bool grounded = body.grounded && (!m_gait.airborne || velocity.y <= 0);
    // Between ticks it goes on pressing down, as some engines need to keep their footing.
    const bool presses = grounded && !m_gait.airborne && velocity.y <= 0;
    if (std::abs(velocity.y - m_given.y) > kRounding && (!presses || m_velocity.y >= 0)) {
        m_velocity.y = velocity.y;
    }

    Stride stride;
    meetGround(movement, m_gait, grounded, stride.feats);
    m_pressed = m_pressed || steering.jumpPressed || (steering.jumpHeld && !m_held);
    m_held = steering.jumpHeld;
    // Neither a take-off nor a landing waits for the next tick.
    if ((grounded && m_pressed) || stride.feats.has(Feat::Kind::Land)) {
        m_tickLeft = 0;
    }
    const double tick = 1.0 / tuning.world.tickRate;
    m_given = seconds > 0 ? Vec3() : m_velocity;
    for (double left = seconds; left > seconds * kTickSlack;) {
        if (!(m_tickLeft > kTickSlack)) {
            m_velocity =
                nextVelocity(movement, m_gait, {space.inward(steering.run), m_held, m_pressed}, m_velocity,
                             grounded && !stride.feats.has(Feat::Kind::Jump), tick, stride.feats);
            m_pressed = false;
            m_tickLeft = tick;
        }
        // An engine's step may be a tick that has been rounded to a float.
        const double part = left < m_tickLeft + kTickSlack ? left : m_tickLeft;
        m_given += m_velocity * static_cast<float>(part / seconds);
        m_tickLeft -= part;
        left -= part;
    }

    const Vec3 position = inward(body.position);
    if (!m_started) {
        m_sightline.anchor = position;
        // A body that has not moved yet knows no ground, and finding it is no landing.
        m_gait.airborne = m_gait.arcing;
    }
    m_sightline.follow(movement, position, grounded, seconds);
    m_focus = follow(tuning.follows.find(tuning.camera.follow), m_focus, m_sightline.subject(),
                     m_started ? seconds : HUGE_VAL);
    m_started = true;

    stride.velocity = outward(m_given);
    stride.focus = outward(m_focus);
    stride.nudge = m_given.y > 0 ? movement.cornerNudge * space.unit : 0;
    for (Feat& feat : stride.feats.items()) {
        feat.direction = space.outward(feat.direction);
    }
    return stride;
}

} // namespace feelsmith
