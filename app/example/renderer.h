#pragma once

#include <feelsmith/effects/frame/frame.h>

#include <filesystem>

namespace example {

using namespace feelsmith;

/// One of the game's own things.
struct Sprite {
    Handle object; ///< Scenery has none, and lies behind all else.
    unsigned texture = 0;
    Vec3 position;
    Rect place; ///< Of its picture, about its position.
    bool onHud = false;
    bool shown = true;
};

/// Draws a frame with OpenGL 3.3. It needs the window's context, and what it makes goes with that context.
class Renderer {
public:
    Renderer();

    /// The textures that a tuning's quads use. `folder` holds its baked file.
    void load(const Directory& directory, const std::filesystem::path& folder);
    unsigned loadPicture(const std::filesystem::path& file);
    /// `text` is the game's own, over the HUD's sprites.
    void draw(const Frame& frame, std::span<const Sprite> sprites, const DrawList& text, Colour sky);

private:
    void drawSprite(const Sprite& sprite, Vec3 position, const Pose& pose) const;
    void drawQuads(std::span<const QuadVertex> vertices, unsigned texture, const Material& material,
                   Colour flash) const;
    void drawSprites(const Frame& frame, std::span<const Sprite> sprites, bool onHud, bool scenery) const;
    void aim(const View& view, bool onHud) const;
    void passOverScreen(const Frame& frame) const;

    unsigned m_quadProgram = 0;
    unsigned m_screenProgram = 0;
    unsigned m_screenCopy = 0;
    std::vector<unsigned> m_textures;
};

} // namespace example
