#pragma once

#include "feelsmith/effects/cue.h"
#include "feelsmith/effects/motion/bounce.h"
#include "feelsmith/effects/motion/flash.h"
#include "feelsmith/effects/motion/follow.h"
#include "feelsmith/effects/motion/knockback.h"
#include "feelsmith/effects/motion/move.h"
#include "feelsmith/effects/motion/pop_in.h"
#include "feelsmith/effects/motion/press.h"
#include "feelsmith/effects/motion/recoil.h"
#include "feelsmith/effects/motion/spring.h"
#include "feelsmith/effects/screen/camera.h"
#include "feelsmith/effects/screen/haptic.h"
#include "feelsmith/effects/screen/shake.h"
#include "feelsmith/effects/screen/tear.h"
#include "feelsmith/effects/screen/time_scale.h"
#include "feelsmith/effects/screen/transition.h"
#include "feelsmith/effects/screen/zoom.h"
#include "feelsmith/effects/sound/sound.h"
#include "feelsmith/effects/visuals/bar.h"
#include "feelsmith/effects/visuals/droplets.h"
#include "feelsmith/effects/visuals/impact.h"
#include "feelsmith/effects/visuals/pattern.h"
#include "feelsmith/effects/visuals/pickup.h"
#include "feelsmith/effects/visuals/text_style.h"

namespace feelsmith {

struct WorldSettings {
    int tickRate = 0;
    int labelPool = 0;
    int particlePool = 0;
    int impactsPerTick = 0;
};

/// The part of a tuning that effects read.
struct EffectsTuning {
    Directory directory;
    WorldSettings world;
    Camera camera;
    Audio audio;
    Entries<Cue> cues;
    Entries<Bounce> bounces;
    Entries<PopIn> popIns;
    Entries<Press> presses;
    Entries<Recoil> recoils;
    Entries<Knockback> knockbacks;
    Entries<Move> moves;
    Entries<Spring> springs;
    Entries<Follow> follows;
    Entries<Flash> flashes;
    Entries<TextStyle> texts;
    Entries<Bar> bars;
    Entries<HudBar> hudBars;
    Entries<Impact> impacts;
    Entries<Droplets> droplets;
    Entries<Pickup> pickups;
    Entries<Scroll> scrolls;
    Entries<Hatch> hatches;
    Entries<Shake> shakes;
    Entries<Zoom> zooms;
    Entries<Tear> tears;
    Entries<HitStop> hitStops;
    Entries<SlowMotion> slowMotions;
    Entries<Transition> transitions;
    Entries<Haptic> haptics;
    Entries<Sound> sounds;
    Entries<Music> music;
};

void declare(Fields<WorldSettings>& fields);
void declare(Fields<EffectsTuning>& fields);

} // namespace feelsmith
