#pragma once

#include "feelsmith/effects/frame/frame.h"

namespace feelsmith {

/// A game's own coordinates, which it states once. The runtime converts all that enters and leaves. The
/// default is a preset's own space: 3D, left-handed, with Y up.
struct Space {
    enum class Up : std::uint8_t { Y, Z, MinusY };

    bool flat = false;        ///< 2D, with X to the right. `up` is then Y or MinusY.
    bool rightHanded = false; ///< In 3D.
    Up up = Up::Y;
    float unit = 1; ///< The game's length of one unit of the preset: say 32, in a game that counts pixels.
    Vec3 front{1, 0, 0};      ///< In 3D, which of a model's own axes is its front.
    bool hudInPixels = false; ///< The HUD is measured in the view's pixels, from its top left.

    bool operator==(const Space&) const = default;

    /// Directions, from the game to the preset and back.
    Vec3 inward(Vec3 vector) const;
    Vec3 outward(Vec3 vector) const;
    View inward(View view) const;
    View outward(View view) const;

    /// Takes the view in the preset's space, as do the rest.
    Vec3 placeInward(Vec3 place, bool onHud, const View& view) const;
    Vec3 placeOutward(Vec3 place, bool onHud, const View& view) const;
    Vec3 wayOutward(Vec3 way, bool onHud, const View& view) const;
    void poseOutward(PosedObject& posed, Vec3 facing, bool onHud, const View& view) const;
    void quadsOutward(QuadBatch& batch, const View& view) const;
    CameraPose outward(CameraPose camera) const;

private:
    /// −1 where the game's axes are a mirror image of the preset's, which reverses every turn.
    float sense() const { return (flat ? up == Up::MinusY : rightHanded) ? -1 : 1; }
};

} // namespace feelsmith
