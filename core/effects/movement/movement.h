#pragma once

#include "feelsmith/math/vec.h"
#include "feelsmith/schema/entry.h"

namespace feelsmith {

/// How a hero runs and jumps: the part of the preset's `hero` that needs no level.
struct Movement {
    float jumpSpeed = 0;
    float gravity = 0;
    float holdGravity = 0;
    float jumpCut = 0;
    double cutDelay = 0;
    float fallGravity = 0;
    float apexGravity = 0;
    float apexSpeed = 0;
    float maxFallSpeed = 0;
    int airJumps = 0;
    float airJumpSpeed = 0;
    float runSpeed = 0;
    float acceleration = 0;
    float braking = 0;
    float turning = 0;
    float airAcceleration = 0;
    float airBraking = 0;
    float airTurning = 0;
    double coyoteTime = 0;
    double jumpBuffer = 0;
    float cornerNudge = 0;
    float lookAhead = 0;
    double lookAheadTime = 0;
    float deadZone = 0;
    float deadZoneAbove = 0;
    float deadZoneBelow = 0;
    Ref jumpCue;
    Ref airJumpCue;
    Ref apexCue;
    Ref landCue;
    Ref runCue;
    float stride = 0;
    Ref turnCue;
};

// A whole hero has its body between these two.
void declareMoves(Fields<Movement>& fields);
void declareMoveCues(Fields<Movement>& fields);

void declare(Fields<Movement>& fields);

} // namespace feelsmith
