#pragma once

#include "feelsmith/math/axes.h"

#include <algorithm>

namespace feelsmith {

/// The HUD is 40 × 22.5 units with its origin in the middle, which is 1280 × 720 at this scale.
constexpr float kPixelsPerUnit = 32;
constexpr Vec2 kHudSize{40, 22.5F};

/// What a camera sees. Places on the screen run from −1 at the bottom to 1 at the top, and from −aspect to
/// aspect across.
struct View {
    Vec3 focus; ///< The point in the middle of the picture.
    Axes axes;
    float height = kHudSize.y; ///< From the bottom of the picture to its top, at the focus.
    float distance = 0;        ///< From the eye to the focus; 0 for an orthographic camera.
    Vec2 pixels = kHudSize * kPixelsPerUnit;
    bool hudAtTop = false; ///< In a tall picture the HUD keeps to the top, in place of the middle.

    float aspect() const { return pixels.x / pixels.y; }
    /// The picture's height at a point's depth.
    float heightAt(Vec3 point) const {
        return distance > 0 ? height * std::max(1 + dot(point - focus, axes.forward) / distance, 1e-3F)
                            : height;
    }
    Vec2 project(Vec3 point) const { return axes.flatten(point - focus) * (2 / heightAt(point)); }

    /// From 1 in the middle of the view to 0 at `reach` from it; 1 everywhere for a reach of 0.
    float nearness(Vec3 point, float reach) const {
        return reach > 0 ? std::max(1 - length(point - focus) / reach, 0.0F) : 1;
    }

    /// The HUD fits whole into the picture.
    float hudScale() const { return 2 * std::min(aspect() / kHudSize.x, 1 / kHudSize.y); }
    Vec2 hudOrigin() const { return {0, hudAtTop ? 1 - hudScale() * kHudSize.y / 2 : 0}; }
    Vec2 toHud(Vec2 screen) const { return (screen - hudOrigin()) * (1 / hudScale()); }
    Vec2 fromHud(Vec2 hud) const { return hud * hudScale() + hudOrigin(); }
    /// Of a point in the world or on the HUD.
    Vec2 onScreen(Vec3 point, bool onHud) const {
        return onHud ? fromHud({point.x, point.y}) : project(point);
    }

    /// Pixels from the top left, and back.
    Vec2 toPixels(Vec2 screen) const { return Vec2{screen.x + aspect(), 1 - screen.y} * (pixels.y / 2); }
    Vec2 fromPixels(Vec2 pixel) const {
        return {pixel.x * 2 / pixels.y - aspect(), 1 - pixel.y * 2 / pixels.y};
    }
};

} // namespace feelsmith
