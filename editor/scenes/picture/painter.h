#pragma once

#include "feelsmith/effects/objects.h"
#include "feelsmith/effects/visuals/text_style.h"
#include "feelsmith/scenes/picture/picture.h"

#include <functional>

namespace feelsmith {

struct Tuning;

/// A picture file as the painter needs to know it.
struct SheetFacts {
    Vec2 size;                    ///< Pixels; zero where the file cannot be read.
    std::vector<int> framesInRow; ///< Up to the last cell that has ink.
};

struct PaintOptions {
    Vec2 pixels{1280, 720};
    float pixelRatio = 1; ///< Of those pixels to the interface's.
    ViewOffset view;
    bool calm = false;    ///< No shake, flash or tear.
    bool overlay = false; ///< Boxes, probes and their grips.
    bool paused = false;
    bool picking = false; ///< Fill in what can be clicked.
    std::function<SheetFacts(const std::string& file, Vec2 cell)> sheet;
};

/// A flat frame in the world that faces the camera.
struct Canvas {
    Vec3 origin;
    Vec3 right;
    Vec3 up;

    Vec3 at(Vec2 place) const { return origin + right * place.x + up * place.y; }
    Canvas moved(Vec2 place) const { return {at(place), right, up}; }
    /// With a pose's scale and its turn about Z.
    Canvas posed(const Pose& pose) const;
};

/// How and where a character stands.
struct Stance {
    Vec3 position;
    Vec3 facing{1, 0, 0};
    Pose pose;
    Vec3 size = kUnitScale;
    float opacity = 1;
    /// The pose's own axes, where the character is turned from them only to show its face.
    std::optional<Vec3> squashFacing;
};

/// What a sprite sheet should show.
struct SheetState {
    std::span<const char* const> names; ///< In the usual order of rows.
    std::size_t index = 0;
    double time = 0;
    bool facesLeft = false; ///< How the art is drawn.
};

/// The states of something that has only one.
inline constexpr std::array kOneState{"idle"};

/// Adds instances to a picture.
class Painter {
public:
    Painter(Picture& picture, const PaintOptions& options, const Tuning& tuning);

    void solid(Mesh mesh, const Stance& stance, Colour colour);
    void solid(Mesh mesh, const Instance& instance);
    void block(Mesh mesh, Vec3 low, Vec3 high, Colour colour);
    void shadow(Vec3 foot, float radius);
    /// The designer's own art. False where there is none, or it cannot be drawn.
    bool look(const Look& look, const Stance& stance, const SheetState& state);
    void backdrop(const std::string& file);

    /// Measured in world units around a point, over the scene.
    Canvas around(Vec3 point) const;
    /// Measured in HUD units from the HUD's middle.
    Canvas hud() const;
    Canvas on(Vec3 point, bool onHud) const {
        return onHud ? hud().moved({point.x, point.y}) : around(point);
    }
    /// Measured like places on the screen.
    Canvas screen() const;

    void figure(Order order, const Canvas& canvas, Rect place, Colour colour, Figure figure,
                std::array<float, 3> parameters = {});
    /// `radius` and `outline` are in the canvas's units.
    void box(Order order, const Canvas& canvas, Rect place, Colour colour, float radius = 0,
             float outline = 0);
    void disc(Order order, const Canvas& canvas, Vec2 centre, float radius, Colour colour);
    void line(Order order, const Canvas& canvas, Vec2 from, Vec2 to, float width, Colour colour,
              float fade = 0);
    void textured(Order order, const Texture& texture, const Canvas& canvas, Rect place, Rect uv,
                  Colour colour);
    void glyph(Order order, const FontAsset& font, bool nearest, const Canvas& canvas, const GlyphQuad& quad);
    /// In the HUD font. `align` is 0 for left, 0.5 for the middle and 1 for right.
    void text(Order order, const Canvas& canvas, Vec2 place, std::string_view text, float size, Colour colour,
              float align = 0.5F);
    void pickable(const Canvas& canvas, Rect place, std::string_view path);

    std::string_view pathOf(Ref entry) const { return m_directory.path(entry); }
    /// World units in one pixel of the interface.
    float pixel() const { return picture.lens.height / options.pixels.y * options.pixelRatio; }

    Picture& picture;
    const PaintOptions& options;
    float opacity = 1; ///< Below 1, what follows is a ghost.

private:
    std::vector<Instance>& batch(const Batch& wanted);
    Instance instanceOf(const Stance& stance, Colour colour) const;
    bool sprite(const Look& look, const Stance& stance, const SheetState& state);

    const Directory& m_directory;
    const FontAsset& m_hudFont;
    std::size_t m_lastBatch = 0;
};

/// From 0xRRGGBB.
constexpr Colour rgb(std::uint32_t bits, float alpha = 1) {
    const auto part = [bits](unsigned shift) { return static_cast<float>(bits >> shift & 0xFFU) / 255; };
    return {part(16), part(8), part(0), alpha};
}

constexpr Colour faded(Colour colour, float alpha) {
    return {colour.r, colour.g, colour.b, colour.a * alpha};
}

/// Mixes `over` in by its alpha, and keeps the alpha of `under`.
constexpr Colour washed(Colour under, Colour over) {
    return {mix(under.r, over.r, over.a), mix(under.g, over.g, over.a), mix(under.b, over.b, over.a),
            under.a};
}

} // namespace feelsmith
