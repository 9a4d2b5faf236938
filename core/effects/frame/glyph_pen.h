#pragma once

#include "feelsmith/effects/frame/draw_list.h"
#include "feelsmith/text/layout.h"

namespace feelsmith {

/// Draws glyphs of one font and colour about one anchor. Each gives the material its texture.
class GlyphPen {
public:
    GlyphPen(DrawList& quads, Material& material, Ref entry, const FontAsset& font, Vec3 anchor,
             Colour colour)
        : m_quads(quads), m_font(font), m_material(material), m_entry(entry), m_anchor(anchor),
          m_colour(bytesOf(colour)), m_share{1 / static_cast<float>(std::max(font.metrics->pageWidth, 1)),
                                             1 / static_cast<float>(std::max(font.metrics->pageHeight, 1))} {}

    /// `placeOf` takes a glyph's index, and gives its box in units from the anchor.
    template <class PlaceOf>
    void draw(std::span<const PlacedGlyph> glyphs, PlaceOf placeOf) {
        const int count = static_cast<int>(glyphs.size());
        for (int next = 0; next < count;) {
            const Glyph& first = *glyphs[next].glyph;
            int end = next;
            while (end < count && showsBeside(*glyphs[end].glyph, first)) {
                ++end;
            }
            if (end == next) {
                ++next;
                continue;
            }
            m_material.texture = m_font.textureOf(first);
            m_quads.use(m_material, {m_entry});
            QuadVertex* quad = m_quads.add(end - next).data();
            for (QuadSource& source : m_quads.lastSources(end - next)) {
                const Glyph& glyph = *glyphs[next].glyph;
                const Vec2 corner{glyph.x, glyph.y};
                const Rect uv{corner * m_share, (corner + Vec2{glyph.width, glyph.height}) * m_share};
                const auto [low, high] = placeOf(next++);
                source.glyph = glyph.code;
                setFacing(quad, m_anchor, {low, {high.x, low.y}, high, {low.x, high.y}}, uv, m_colour);
                quad += 4;
            }
        }
    }

private:
    /// Whether it has a picture, in the other's texture.
    static bool showsBeside(const Glyph& glyph, const Glyph& other) {
        return glyph.width > 0 && glyph.height > 0 && glyph.page == other.page &&
               glyph.channel == other.channel;
    }

    DrawList& m_quads;
    const FontAsset& m_font;
    Material& m_material; ///< A copy of one that has just been filled in would stall the processor.
    Ref m_entry;
    Vec3 m_anchor;
    std::array<std::uint8_t, 4> m_colour;
    Vec2 m_share; ///< Of the page, for one pixel.
};

} // namespace feelsmith
