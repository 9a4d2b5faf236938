#pragma once

#include "feelsmith/combat/look.h"
#include "feelsmith/curve/table.h"
#include "feelsmith/effects/effect.h"

namespace feelsmith {

/// Makes a free curve move a stand-in.
struct Drive : Motion {
    enum class Channel { X, Y, Z, Rotation, Scale, ScaleX, ScaleY, Opacity };

    Ref curve;
    Channel channel{};
    float amount = 0;
    double startTime = 0;
    double speed = 0;
    bool loop = false;

    EntryKey seat() const override { return key; }
    double endOf(const MotionState& /*state*/) const override { return HUGE_VAL; }
    void start(Mechanisms& world, const Occasion& occasion) const override;
    void apply(const MotionState& state, Mix& mix) const override;
};

/// Plays a cue on a stand-in at set times.
struct Beat : Entry {
    Ref cue;
    double at = 0;
    double every = 0;
    float strength = 0;
    std::string source;
    double stopAfter = 0;
    std::string words;
};

/// A value that the game would set.
struct SceneValue : Entry {
    float value = 0;
    Ref curve;
};

/// Something of the designer's own game, to play cues on.
struct StandIn : Entry {
    enum class Shape { Slime, Hero, Box, Tree, Panel, None };
    enum class Facing { Right, Left };

    Shape shape{};
    Vec3 position;
    int order = 0;
    Colour colour;
    Ref clickCue;
    Look look;
    Entries<Beat> schedule;
    Entries<Drive> drives;
    std::string parent;
    Facing facing{};
    float scale = 0;
    bool onHud = false;
    Vec2 panelSize;
    std::string caption;
    Ref hoverCue;
    Ref pressCue;
    Ref releaseCue;
    Ref gauge;
    float ratio = 0;
    bool collects = false;
};

/// What a scene of the designer's own holds.
struct OwnScene {
    enum class View { Side, Game };

    CaptureAsset capture;
    View view{};
    float viewHeight = 0;
    std::string backdrop;
    double amount = 0;
    Entries<StandIn> standIns;
    bool floor = false;
    bool paused = false;
    Entries<SceneValue> values;
};

void declare(Fields<Drive>& fields);
void declare(Fields<StandIn>& fields);
void declare(Fields<Beat>& fields);
void declare(Fields<SceneValue>& fields);
void declare(Fields<OwnScene>& fields);

} // namespace feelsmith
