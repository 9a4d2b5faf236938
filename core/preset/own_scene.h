#pragma once

#include "feelsmith/combat/look.h"
#include "feelsmith/curve/table.h"

namespace feelsmith {

/// Makes a free curve move a stand-in.
struct Drive : Entry {
    enum class Channel { X, Y, Z, Rotation, Scale, ScaleX, ScaleY, Opacity };

    Ref curve;
    Channel channel{};
    float amount = 0;
    double start = 0;
    double speed = 0;
    bool loop = false;
};

/// Plays a cue on a stand-in at set times.
struct Beat : Entry {
    Ref cue;
    double at = 0;
    double every = 0;
    float strength = 0;
};

/// Something of the designer's own game, to play cues on.
struct StandIn : Entry {
    enum class Shape { Slime, Hero, Box, Tree };

    Shape shape{};
    Vec3 position;
    Colour colour;
    Ref clickCue;
    Look look;
    Entries<Beat> schedule;
    Entries<Drive> drives;
};

/// What a scene of the designer's own holds.
struct OwnScene {
    enum class View { Side, Game };

    View view{};
    float viewHeight = 0;
    std::string backdrop;
    double amount = 0;
    Entries<StandIn> standIns;
};

void declare(Fields<Drive>& fields);
void declare(Fields<StandIn>& fields);
void declare(Fields<Beat>& fields);
void declare(Fields<OwnScene>& fields);

} // namespace feelsmith
