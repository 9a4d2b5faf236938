#pragma once

#include "feelsmith/effects/frame/draw_list.h"

namespace feelsmith {

/// The designer's own picture, a grid of its frames, or the frames that the editor has cut from it.
struct Flipbook {
    PictureAsset picture;
    int columns = 0;
    int rows = 0;
    float frameRate = 0;
    bool sharp = false;
    int margin = 0; ///< These three tell the editor which frames to cut.
    int spacing = 0;
    std::string animation;

    bool hasPicture() const { return picture.texture >= 0; }
    /// Of one frame whose width is given.
    Vec2 sizeAt(float width) const;
    /// The frame that shows at an age, `fraction` of the way through a life, counting from `first`.
    /// A hash takes a grid's cells from where the artist put them, since not every file moves them apart.
    PictureFrame frameAt(float age, float fraction, std::uint32_t first, bool forHash) const;
    Material dressed(Material material) const {
        material.texture = hasPicture() ? picture.texture : kShapesTexture;
        material.nearest = hasPicture() && sharp;
        return material;
    }
};

/// The frame that shows after `passed` frames of the mean length, going round.
const PictureFrame& frameAfter(std::span<const PictureFrame> frames, double passed);

/// The corners of a frame whose pivot lies at `pivot`, and whose whole is `size`.
std::array<Vec2, 4> cornersOf(const PictureFrame& frame, Vec2 pivot, Vec2 size, Vec2 along);

void declare(Fields<Flipbook>& fields);

} // namespace feelsmith
