#pragma once

#include "feelsmith/effects/frame/draw_list.h"

namespace feelsmith {

/// The designer's own picture, or a grid of its frames.
struct Flipbook {
    PictureAsset picture;
    int columns = 0;
    int rows = 0;
    float frameRate = 0;
    bool sharp = false;

    bool hasPicture() const { return picture.texture >= 0; }
    /// Of one frame whose width is given.
    Vec2 sizeAt(float width) const {
        return {width, width * picture.size.y * static_cast<float>(columns) /
                           (picture.size.x * static_cast<float>(rows))};
    }
    /// The frame that shows at an age, `fraction` of the way through a life, counting from `first`.
    Rect frameAt(float age, float fraction, std::uint32_t first = 0) const;
    Material dressed(Material material) const {
        material.texture = hasPicture() ? picture.texture : kShapesTexture;
        material.nearest = hasPicture() && sharp;
        return material;
    }
};

void declare(Fields<Flipbook>& fields);

} // namespace feelsmith
