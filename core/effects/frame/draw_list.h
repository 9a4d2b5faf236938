#pragma once

#include "feelsmith/math/axes.h"
#include "feelsmith/math/rect.h"
#include "feelsmith/schema/entry.h"

#include <algorithm>
#include <array>
#include <span>

namespace feelsmith {

/// A corner lies at `position + offset.x × the camera's right + offset.y × its up`. In 2D and on the HUD the
/// offset is zero.
struct QuadVertex {
    Vec3 position;
    Vec2 offset;
    std::array<std::uint8_t, 4> colour{}; ///< sRGB with straight alpha; it multiplies the texture.
    Vec2 uv;                              ///< From the texture's top left.
};

/// Within the world or the HUD, from the back. The game's own things lie at 0.
enum class Layer : std::int8_t { Behind = -1, Marks = 1, Pattern, Text, Top, TopText };

/// How quads are drawn. Batches are drawn in this struct's order.
struct Material {
    bool onHud = false;
    Layer layer = Layer::Marks;
    std::int8_t order = 0; ///< Within the layer.
    int texture = 0;       ///< Among the directory's textures.
    bool nearest = false;  ///< No smoothing and no mipmaps.
    bool additive = false;
    bool inScene = false; ///< Hidden by what stands before it, in place of lying over the scene.

    /// Every other texture is clamped.
    bool repeats() const { return texture == kStripesTexture; }
    auto operator<=>(const Material&) const = default;
};

/// What a quad shows.
struct QuadSource {
    Ref entry;
    char32_t glyph = 0; ///< 0 for a picture.
};

/// What one draw call takes. A quad's corners are bottom left, bottom right, top right, top left.
struct QuadBatch {
    Material material;
    std::vector<QuadVertex> vertices; ///< Four to a quad.
    std::vector<QuadSource> sources;  ///< One to a quad.
};

/// Batches of textured, coloured quads. It keeps its storage from frame to frame.
class DrawList {
public:
    /// In the order to draw them; none is empty.
    std::span<const QuadBatch> batches() const { return std::span(m_batches).first(m_used); }
    std::span<QuadBatch> batches() { return std::span(m_batches).first(m_used); }
    std::size_t quadCount() const;

    void clear();
    /// The quads that follow are of this material and source.
    void use(const Material& material, QuadSource source) {
        if (m_current >= m_used || m_batches[m_current].material != material) {
            open(material);
        }
        m_source = source;
    }
    /// A quad that faces the camera; its corners are offsets from the anchor.
    void facing(Vec3 anchor, const std::array<Vec2, 4>& corners, Rect uv, Colour colour);
    void facing(Vec3 anchor, Rect place, Rect uv, Colour colour) {
        facing(anchor, {place.min, {place.max.x, place.min.y}, place.max, {place.min.x, place.max.y}}, uv,
               colour);
    }
    /// The corners of so many quads, to fill in.
    std::span<QuadVertex> add(std::size_t count = 1);
    /// Of the quads that were just added.
    std::span<QuadSource> lastSources(std::size_t count) {
        return std::span(m_batches[m_current].sources).last(count);
    }
    /// Puts the batches in order.
    void finish();

private:
    void open(const Material& material);

    std::vector<QuadBatch> m_batches;
    std::size_t m_used = 0;
    std::size_t m_current = 0;
    QuadSource m_source;
};

inline std::array<std::uint8_t, 4> bytesOf(Colour colour) {
    const std::array parts{colour.r, colour.g, colour.b, colour.a};
    std::array<int, 4> halves{};
    for (std::size_t i = 0; i < 4; ++i) {
        const float part = parts[i] > 0 ? parts[i] : 0; // In this form, it takes no branch.
        halves[i] = static_cast<int>((part < 1 ? part : 1) * 510);
    }
    const auto byte = [&](std::size_t i) {
        return static_cast<std::uint8_t>(static_cast<unsigned>(halves[i] + 1) / 2);
    };
    return {byte(0), byte(1), byte(2), byte(3)};
}

/// The corners of a rectangle about `centre` whose own +X is the unit vector `along`.
inline std::array<Vec2, 4> cornersOf(Vec2 centre, Vec2 size, Vec2 along) {
    const Vec2 x = along * (size.x / 2);
    const Vec2 y = turned({0, size.y / 2}, along);
    return {centre - x - y, centre + x - y, centre + x + y, centre - x + y};
}

/// Fills in the four vertices of a quad that faces the camera.
inline void setFacing(QuadVertex* quad, Vec3 anchor, const std::array<Vec2, 4>& corners, Rect uv,
                      std::array<std::uint8_t, 4> colour) {
    // Field by field: whole vertices that are built first and then copied stall the processor.
    for (std::size_t corner = 0; corner < 4; ++corner) {
        quad[corner].position = anchor;
        quad[corner].offset = corners[corner];
        quad[corner].colour = colour;
        quad[corner].uv.x = corner == 0 || corner == 3 ? uv.min.x : uv.max.x;
        quad[corner].uv.y = corner < 2 ? uv.max.y : uv.min.y;
    }
}

} // namespace feelsmith
