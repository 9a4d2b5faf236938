#pragma once

#include "feelsmith/combat/shooter/gun.h"
#include "feelsmith/preset/own_scene.h"

#include <array>

namespace feelsmith {

struct Field;

/// An entry of `scenes`. A built-in scene's name declares the roles that it uses; any other name is a scene
/// of the designer's own.
struct Cast : Entry, OwnScene {
    double seconds = 0;
    Ref gun;
    std::array<Ref, kGunTypeNames.size()> guns;
    Ref target;
    Ref secondTarget;
    Ref thirdTarget;
    Ref level;
    Ref healthBar;
    Ref timerBar;
    Ref background;
    Ref press;
    Ref startCue;
    Ref focusCue;
    Ref clickCue;
    Ref collectCue;
    Ref mergeCue;
    Ref openCue;
    Ref rebirthCue;
    Ref refusedCue;
    float distance = 0;
};

/// The field of any scene, then those of the built-in ones.
std::vector<Field> castFields();

} // namespace feelsmith
