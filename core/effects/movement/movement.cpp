#include "feelsmith/effects/movement/movement.h"

#include "feelsmith/schema/declare.h"

namespace feelsmith {
namespace {

Quantity ofGravity(double from, double to) {
    return {"×", {0.01, 10}, {from, to}};
}

} // namespace

void declareMoves(Fields<Movement>& fields) {
    using T = Movement;
    fields.number(&T::jumpSpeed, "jump_speed", 18.4375, speed(2, 40), "Upward speed at take-off.");
    fields.number(&T::gravity, "gravity", 46.875, {"u/s²", {0.1, 1e5}, {5, 150}}, "Downward acceleration.");
    fields.number(&T::holdGravity, "hold_gravity", 0.72, ofGravity(0.2, 1),
                  "Multiplies gravity while it rises with jump held.");
    fields.since(5);
    fields.number(&T::jumpCut, "jump_cut", 0, share(),
                  "The share of its upward speed that it loses when jump is let go.");
    fields
        .number(&T::cutDelay, "cut_delay", 0, seconds(0, 0.2),
                "The cut waits this long after take-off, which sets the smallest hop.")
        .when("jump_cut");
    fields.number(&T::fallGravity, "fall_gravity", 1, ofGravity(0.3, 4),
                  "Multiplies gravity while it falls.");
    fields.number(&T::apexGravity, "apex_gravity", 1, ofGravity(0.1, 1),
                  "Multiplies gravity near the top of a jump; below 1 it hangs there.");
    fields
        .number(&T::apexSpeed, "apex_speed", 3, speed(0, 10),
                "It is near the top while it rises or falls slower than this.")
        .unless("apex_gravity", {"1"});
    fields.number(&T::maxFallSpeed, "max_fall_speed", 0, speed(0, 60),
                  "It never falls faster than this. At 0 there is no limit.");
    fields.number(&T::airJumps, "air_jumps", 0, count("jumps", {0, 100}, 3),
                  "More jumps before it has to land: 1 is a double jump.");
    fields
        .number(&T::airJumpSpeed, "air_jump_speed", 1, factor(0.3, 1.5),
                "Multiplies the jump speed of an air jump.")
        .when("air_jumps");
    fields.since(kFirstDrawingRuntime);
    fields.number(&T::runSpeed, "run_speed", 8, speed(1, 20), "Top speed along the ground and in the air.");
    fields.number(&T::acceleration, "acceleration", 90, {"u/s²", {0.1, 1e6}, {10, 300}},
                  "How quickly it gets up to speed on the ground.");
    fields.since(5);
    fields.number(&T::braking, "braking", 1, factor(0.05, 4),
                  "Multiplies the acceleration while it stops on the ground.");
    fields.number(&T::turning, "turning", 1, factor(0.05, 4),
                  "Multiplies the acceleration while it turns round on the ground.");
    fields.number(&T::airAcceleration, "air_acceleration", 1, factor(0, 2),
                  "Multiplies the acceleration while it speeds up in the air.");
    fields.number(&T::airBraking, "air_braking", 1, factor(0, 2),
                  "Multiplies the acceleration while it stops in the air. At 0 it keeps its speed.");
    fields.number(&T::airTurning, "air_turning", 1, factor(0, 2),
                  "Multiplies the acceleration while it turns round in the air.");
    fields.since(kFirstDrawingRuntime);
    fields.number(&T::coyoteTime, "coyote_time", 0, seconds(0, 0.3),
                  "It can still jump this long after running off a ledge.");
    fields.number(&T::jumpBuffer, "jump_buffer", 0, seconds(0, 0.3),
                  "A press this long before landing still jumps.");
    fields.since(5);
    fields.number(&T::cornerNudge, "corner_nudge", 0, distance(0, 0.8),
                  "A rising head that clips a corner by up to this much slips round it.");
    fields.number(&T::lookAhead, "look_ahead", 0, distance(0, 8),
                  "How far the camera leads in the way that it runs.");
    fields
        .number(&T::lookAheadTime, "look_ahead_time", 0.3, seconds(0, 1),
                "Running time for the camera to take up half of that lead.")
        .when("look_ahead");
    fields.number(&T::deadZone, "dead_zone", 0, distance(0, 5),
                  "How far it moves to either side before the camera follows.");
    fields.number(&T::deadZoneAbove, "dead_zone_above", 6, distance(0, 10),
                  "How far it rises from its last ground before the camera follows.");
    fields.number(&T::deadZoneBelow, "dead_zone_below", 2, distance(0, 10),
                  "How far it drops before the camera follows.");
}

void declareMoveCues(Fields<Movement>& fields) {
    const auto cue = [&fields](Ref Movement::* member, const char* key, Help help) {
        fields.reference(member, key, {"cues"}, help);
    };
    cue(&Movement::jumpCue, "jump_cue", "Plays at take-off.");
    cue(&Movement::landCue, "land_cue",
        "Plays on landing, with a strength of landing speed ÷ jump speed, up to 1.5.");
    fields.since(5);
    cue(&Movement::airJumpCue, "air_jump_cue", "Plays at an air jump. With none, the jump cue does.");
    cue(&Movement::apexCue, "apex_cue", "Plays at the top of a jump.");
    cue(&Movement::turnCue, "turn_cue",
        "Plays when it turns round on the ground, with a strength of speed ÷ run speed, up to 1.");
    cue(&Movement::runCue, "run_cue", "Plays at each stride, with a strength of speed ÷ run speed, up to 1.");
    fields.number(&Movement::stride, "stride", 2, extent(0.3, 5), "The distance between two run cues.")
        .when("run_cue");
}

void declare(Fields<Movement>& fields) {
    declareMoves(fields);
    fields.since(kFirstDrawingRuntime);
    declareMoveCues(fields);
}

} // namespace feelsmith
