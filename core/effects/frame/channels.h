#pragma once

#include "feelsmith/effects/trigger.h"
#include "feelsmith/math/axes.h"

#include <array>

namespace feelsmith {

/// What effects lay over an object's own transform and look. It is worked out anew each time, so nothing
/// drifts. Scale, then turn, about the object's own origin and on its own axes; then move by `offset`.
struct Pose {
    Vec3 offset; ///< Along the world's axes.
    Vec3 scale = kUnitScale;
    Vec3 rotation;            ///< Degrees. In 2D only Z counts, and is the angle on the screen.
    Colour flash{1, 1, 1, 0}; ///< Mixed over the object's colour by its alpha.
    Colour tint;              ///< Multiplies its colour, before the flash. The alpha is its opacity.
    Quaternion turn;          ///< The same as `rotation`.
    float timeScale = 1;      ///< How fast the object's own movement and animation should run.
    std::int32_t visible = 1;
    std::int32_t animation = -1; ///< Among the directory's names; −1 leaves it to the game.
    float animationTime = 0;     ///< Seconds into it.

    bool operator==(const Pose&) const = default;
};

struct PosedObject {
    Handle object;
    Vec3 position; ///< Where it was last placed, and has since been pushed.
    Pose pose;
};

/// What effects add to the camera.
struct CameraPose {
    Vec3 offset;   ///< Along the world's axes.
    Vec3 rotation; ///< Degrees about its own axes; Z is the roll.
    float zoom = 1;

    bool operator==(const CameraPose&) const = default;
};

/// One strip of a torn picture, which reaches down to the next. Top and shift are shares of the picture's
/// height and width.
struct TearBand {
    float top = 0;
    float shift = 0;
    float stretch = 1; ///< Sideways, about the middle.

    bool operator==(const TearBand&) const = default;
};

/// A ring that bends the picture. Lengths are shares of the picture's height.
struct Shockwave {
    Vec2 centre; ///< A place on the screen, as a View has it.
    float radius = 0;
    float width = 0;
    float amount = 0; ///< At 1, it displaces the picture by 0.4 of its width.

    bool operator==(const Shockwave&) const = default;
};

/// What the screen pass does to the whole picture. Each colour's alpha is how much of it shows.
struct Screen {
    static constexpr std::size_t kMostBands = 64;
    static constexpr std::size_t kMostShockwaves = 4;

    Colour flash{1, 1, 1, 0};
    Colour veil{0, 0, 0, 0}; ///< A transition's cover.
    Colour tint{1, 1, 1, 0};
    Colour vignette{0, 0, 0, 0};
    float aberration = 0;
    float lens = 0; ///< Positive bulges, and negative pinches.
    float blur = 0;
    Vec2 blurCentre;
    float saturation = 0; ///< −1 is grey.
    float contrast = 0;
    float tear = 0;      ///< How strongly the bands are torn.
    float letterbox = 0; ///< The share of the height that both bars cover.
    int shockwaveCount = 0;
    int bandCount = 0;
    std::array<Shockwave, kMostShockwaves> shockwaves{};
    std::array<TearBand, kMostBands> bands{};

    bool operator==(const Screen&) const = default;
};

/// Puts a colour on a channel, at `amount` times its alpha. Of several, the one that covers most shows.
void cover(Colour& channel, Colour colour, float amount);

/// The largest shifts, as shares of the width.
struct TearShape {
    int bands = 0;
    float shift = 0;
    float stretch = 0;
    float jitter = 0;
};

/// Tears a screen that is not torn yet. The bands jitter each time that `trembles` passes a whole number.
void tear(Screen& screen, const TearShape& shape, std::uint32_t seed, double trembles, float amount);

/// The channels that belong to no object.
struct Channels {
    CameraPose camera;
    Screen screen;
    Vec2 motors; ///< The low and the high one, each 0..1.
    float timeScale =
        1; ///< How fast gameplay should run: 0 in a hit-stop. The game's own scale is not in it.
    bool halted = false; ///< A transition holds gameplay up, while effects go on.

    bool operator==(const Channels&) const = default;
};

/// What effects add to a value that the game names, such as a light's energy.
struct NamedValue {
    Handle object;         ///< Empty for one that belongs to no object.
    std::int32_t name = 0; ///< Among the directory's names.
    float value = 0;
};

struct BusLevel {
    Ref bus;
    float volume = 1;
    float muffle = 0;
};

/// The cut-off, in Hz, of the low-pass filter that muffles a bus: 20,000 at 0, and 312.5 at 1.
float cutoffOf(float muffle);

/// A player's settings. Each scales its effects, from 0 for none to 1 for as tuned.
struct Comfort {
    float shake = 1; ///< The camera's offset and rotation.
    float flashes =
        1; ///< Of objects and of the screen. Without them a transition dims in place of whitening.
    float distortion = 1; ///< Tear, aberration, lens, shockwave and blur.
};

} // namespace feelsmith
