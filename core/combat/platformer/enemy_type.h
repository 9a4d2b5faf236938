#pragma once

#include "feelsmith/combat/look.h"
#include "feelsmith/math/vec.h"

namespace feelsmith {

enum class Behaviour { Walker, Charger, Cannon, Flyer };

/// How a walking enemy feels for ledges and walls.
struct Probes {
    float ledgeAhead = 0;
    float ledgeDown = 0;
    float ledgeLift = 0;
    float wallThickness = 0;
    float wallClearance = 0;
    float wallMargin = 0;
    double turnInterval = 0;
};

struct BallType {
    float speed = 0;
    float radius = 0;
    double life = 0;
    int pool = 0;
    int poolLimit = 0;
};

struct FlightPlan {
    float patrol = 0;
    float bob = 0;
    float bobRate = 0;
    float diveSpeed = 0;
    float returnSpeed = 0;
};

/// One data type serves every enemy. Places are given as for an enemy that faces left.
struct EnemyType : Entry {
    Behaviour behaviour{};
    Vec2 collider;
    Vec2 colliderOffset;
    float topCut = 0;
    float gravity = 0;
    float walkSpeed = 0;
    float chargeSpeed = 0;
    float sight = 0;
    float sightHeight = 0;
    double telegraph = 0;
    double stun = 0;
    double cooldown = 0;
    Vec2 muzzle;
    float stompBounce = 0;
    bool stompNeedsStun = false;
    double vanishTime = 0;
    Colour colour;
    Ref telegraphCue;
    Ref attackCue;
    Ref stunCue;
    Ref deathCue;
    Probes probes;
    BallType balls;
    FlightPlan flight;
    Sheet look;
};

/// The part of an enemy's hitbox that hurts, and that a stomp must reach.
struct Hurtboxes {
    enum class Mode { Easy, Hard };

    Mode mode{};
    float scale = 0;
    float inset = 0;
};

void declare(Fields<Probes>& fields);
void declare(Fields<BallType>& fields);
void declare(Fields<FlightPlan>& fields);
void declare(Fields<EnemyType>& fields);
void declare(Fields<Hurtboxes>& fields);

} // namespace feelsmith
