#pragma once

#include "feelsmith/effects/kinds/text_style.h"
#include "feelsmith/scenes/picture/picture.h"
#include "feelsmith/scenes/picture/sheet.h"

#include <functional>
#include <map>

namespace feelsmith {

class World;

struct PaintOptions {
    Vec2 pixels{1280, 720};
    float pixelRatio = 1; ///< Of those pixels to the interface's.
    ViewOffset view;
    bool calm = false;    ///< No shake, flashes or distortion.
    bool overlay = false; ///< Boxes, probes and their grips.
    bool paused = false;
    bool pointedAt = true;    ///< The pointer is over the picture, so stand-ins show their grips.
    bool effectsOnly = false; ///< Leave out all that is the scene's own.
    bool picking = false;     ///< Fill in what can be clicked.
    std::function<std::shared_ptr<const SheetFacts>(const Look&)> sheet;
    /// Is told of each animation that an effect asks of a look.
    std::function<void(const Look&, std::string_view name)> asked;
};

/// A flat frame in the world that faces the camera.
struct Canvas {
    Vec3 origin;
    Vec3 right;
    Vec3 up;

    Vec3 at(Vec2 place) const { return origin + right * place.x + up * place.y; }
    Canvas moved(Vec2 place) const { return {at(place), right, up}; }
    /// With a pose's offset, its scale and its turn about Z.
    Canvas posed(const Pose& pose) const;
};

/// How and where a character stands.
struct Stance {
    Vec3 position;
    Vec3 facing{1, 0, 0};
    Pose pose;
    Vec3 size = kUnitScale;
    /// The pose's own axes, where the character is turned from them only to show its face.
    std::optional<Vec3> squashFacing;
    Handle object; ///< Whose afterimages are drawn in the same way.
    int order = 0; ///< Among sprites at the same depth.
    bool onHud = false;
    float artScale = 1; ///< Of the designer's own art; `size` is that of a built-in mesh.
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
    /// `frame` gives the poses of the world's objects.
    Painter(Picture& picture, const PaintOptions& options, const World& world, const Frame& frame);

    const Pose& poseOf(int object) const { return m_poses[object] != nullptr ? *m_poses[object] : kRest; }
    /// An object of the world, where it stands and as effects have it.
    Stance stanceOf(int object) const;
    /// A flat frame at a stance, with its pose.
    Canvas canvasOf(const Stance& stance) const;
    /// Adds the sprites so far, from the back.
    void finishSprites();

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
    /// In the HUD font. `align` is 0 for left, 0.5 for the middle and 1 for right.
    void text(Order order, const Canvas& canvas, Vec2 place, std::string_view text, float size, Colour colour,
              float align = 0.5F);
    void pickable(const Canvas& canvas, Rect place, std::string_view path);

    std::string_view pathOf(Ref entry) const { return m_directory.path(entry); }
    /// World units in one pixel of the interface.
    float pixel() const { return picture.lens.height / options.pixels.y * options.pixelRatio; }

    Picture& picture;
    const PaintOptions& options;
    int rank = 0;      ///< What follows lies over the squares of the same order that have a lower one.
    float opacity = 1; ///< Below 1, what follows is a ghost.

private:
    static constexpr Pose kRest{};

    struct Sprite {
        float depth = 0;
        int order = 0;
        Texture texture;
        Instance instance;
    };

    std::vector<Instance>& batch(const Batch& wanted);
    Instance instanceOf(const Stance& stance, Colour colour) const;
    /// Null, with a note that says why, where the look's picture cannot be drawn.
    std::shared_ptr<const SheetFacts> factsOf(const Look& look);
    /// The frame of the animation which a pose asks for, or else of the state.
    const PictureFrame& frameFor(const Look& look, const SheetFacts& facts, const SheetState& state,
                                 const Pose& pose);
    void note(const std::string& file, const std::string& text);
    /// Calls `paint` for each afterimage of the stance's object, and then for the stance, if it shows.
    void forEachImage(const Stance& stance, const auto& paint) const;
    bool sprite(const Look& look, const Stance& stance, const SheetState& state);

    const World& m_world;
    std::vector<const Pose*> m_poses; ///< By object.
    std::multimap<int, const Afterimage*> m_afterimages;
    std::vector<Sprite> m_sprites;
    std::map<const Look*, std::shared_ptr<const SheetFacts>> m_sheets;
    const Directory& m_directory;
    const FontAsset& m_hudFont;
    std::size_t m_lastBatch = 0;
};

} // namespace feelsmith
