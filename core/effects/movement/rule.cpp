#include "feelsmith/effects/movement/rule.h"

#include "feelsmith/effects/clock.h"
#include "feelsmith/math/functions.h"

#include <algorithm>

namespace feelsmith {
namespace {

/// No longer than `most`. Dividing first keeps a vector that lies along one axis exact.
Vec3 shortened(Vec3 vector, float most) {
    const float size = length(vector);
    return size > most ? Vec3{vector.x / size, 0, vector.z / size} * most : vector;
}

/// The upward speed once any jump has begun or been cut short.
float afterJumping(const Movement& movement, Gait& gait, const Steering& steering, float climb,
                   Feats& feats) {
    const bool fromGround = gait.hasFooting && reached(movement.coyoteTime, gait.airTime);
    if (gait.hasPress && reached(movement.jumpBuffer, gait.pressAge) &&
        (fromGround || gait.airJumps < movement.airJumps)) {
        climb = movement.jumpSpeed * (fromGround ? 1 : movement.airJumpSpeed);
        feats.add(fromGround ? Feat::Kind::Jump : Feat::Kind::AirJump,
                  fromGround || !movement.airJumpCue ? movement.jumpCue : movement.airJumpCue);
        gait.airJumps += fromGround ? 0 : 1;
        gait.airTime = 0;
        gait.hasPress = gait.hasFooting = false;
        gait.airborne = gait.mayCut = true;
    }
    if (gait.mayCut && climb > 0 && !steering.jumpHeld && reached(gait.airTime, movement.cutDelay)) {
        climb *= 1 - movement.jumpCut;
        gait.mayCut = false;
    }
    return climb;
}

float afterGravity(const Movement& movement, const Gait& gait, bool held, float climb, float seconds) {
    const float phase = climb > 0 ? (held ? movement.holdGravity : 1) : movement.fallGravity;
    const float hang = gait.arcing && std::abs(climb) < movement.apexSpeed ? movement.apexGravity : 1;
    climb -= movement.gravity * phase * hang * seconds;
    return movement.maxFallSpeed > 0 ? std::max(climb, -movement.maxFallSpeed) : climb;
}

Vec3 afterRunning(const Movement& movement, Gait& gait, Vec3 run, Vec3 pace, float seconds, Feats& feats) {
    constexpr float kSlowestSkid = 0.25F; // Of the run speed.
    const bool inAir = gait.airborne;
    const Vec3 gap = run * movement.runSpeed - pace;
    const bool turns = dot(run, pace) < 0;
    const float rate = turns               ? (inAir ? movement.airTurning : movement.turning)
                       : dot(run, gap) > 0 ? (inAir ? movement.airAcceleration : 1)
                                           : (inAir ? movement.airBraking : movement.braking);
    const float speed = length(pace);
    const float effort = speed < movement.runSpeed ? speed / movement.runSpeed : 1;
    if (turns && !gait.turning && !inAir && speed > 0 && effort >= kSlowestSkid) {
        feats.add(Feat::Kind::Turn, movement.turnCue, effort, direction(pace));
    }
    gait.turning = turns && !inAir;
    gait.sinceStride = inAir || dot(run, pace) <= 0 ? 0 : gait.sinceStride + speed * seconds;
    if (gait.sinceStride >= movement.stride) {
        gait.sinceStride = std::min(gait.sinceStride - movement.stride, movement.stride);
        feats.add(Feat::Kind::Stride, movement.runCue, effort, direction(-pace));
    }
    return pace + shortened(gap, movement.acceleration * rate * seconds);
}

} // namespace

void Feats::add(Feat::Kind kind, Ref cue, float strength, Vec3 direction) {
    if (!has(kind)) {
        m_kinds |= 1U << static_cast<unsigned>(kind);
        m_items[m_count++] = {kind, cue, strength, direction};
    }
}

Vec3 nextVelocity(const Movement& movement, Gait& gait, const Steering& steering, Vec3 velocity,
                  bool grounded, double seconds, Feats& feats) {
    // A spring or a stomp is no jump to cut short, and a bumped head is no apex to hang at.
    if (velocity.y != gait.climb) {
        gait.mayCut = gait.mayCut && velocity.y < gait.climb;
        gait.arcing = false;
    }
    gait.hasPress = gait.hasPress || steering.jumpPressed;
    gait.pressAge = steering.jumpPressed ? 0 : gait.pressAge + seconds;
    gait.airTime = grounded ? 0 : gait.airTime + seconds;
    gait.airborne = !grounded;
    if (grounded) {
        gait.hasFooting = true;
        gait.airJumps = 0;
        gait.mayCut = false;
        velocity.y = std::max(velocity.y, 0.0F);
    }
    const auto time = static_cast<float>(seconds);
    const bool wasRising = gait.airborne && velocity.y > 0;
    const float climb = afterJumping(movement, gait, steering, velocity.y, feats);
    gait.arcing = gait.airborne && (gait.arcing || climb > 0);
    gait.climb = afterGravity(movement, gait, steering.jumpHeld, climb, time);
    if (wasRising && gait.climb <= 0) {
        feats.add(Feat::Kind::Apex, movement.apexCue);
    }
    velocity = afterRunning(movement, gait, shortened(level(steering.run), 1), level(velocity), time, feats);
    velocity.y = gait.climb;
    return velocity;
}

void meetGround(const Movement& movement, Gait& gait, bool grounded, Feats& feats) {
    constexpr float kHardest = 1.5F;
    if (const float speed = -gait.climb; grounded && gait.airborne && speed > 0) {
        gait.airborne = false;
        feats.add(Feat::Kind::Land, movement.landCue,
                  speed < kHardest * movement.jumpSpeed ? speed / movement.jumpSpeed : kHardest);
    }
}

void Sightline::follow(const Movement& movement, Vec3 hero, bool grounded, double seconds) {
    // The lead swings only while the hero pushes at the zone's edge, so small steps leave the view still.
    const Vec3 apart = level(anchor - hero);
    if (length(apart) > movement.deadZone + 1e-3F) {
        const double left = movement.lookAheadTime > 0 ? exact::exp2(-seconds / movement.lookAheadTime) : 0;
        lead = mix(direction(apart) * -movement.lookAhead, lead, static_cast<float>(left));
    }
    // It rises with the ground that the hero stands on, not with every jump.
    const float height =
        grounded ? hero.y
                 : std::clamp(anchor.y, hero.y - movement.deadZoneAbove, hero.y + movement.deadZoneBelow);
    anchor = hero + shortened(apart, movement.deadZone);
    anchor.y = height;
}

} // namespace feelsmith
