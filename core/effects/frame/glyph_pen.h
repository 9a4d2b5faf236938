#pragma once

#include "feelsmith/effects/frame/draw_list.h"

namespace feelsmith {

/// Draws glyphs of one font and colour about one anchor. Each gives the material its texture.
class GlyphPen {
public:
    GlyphPen(DrawList& quads, const Material& material, Ref entry, const FontAsset& font, Vec3 anchor,
             Colour colour)
        : m_quads(quads), m_font(font), m_material(material), m_entry(entry), m_anchor(anchor),
          m_colour(colour), m_share{1 / static_cast<float>(std::max(font.metrics->pageWidth, 1)),
                                    1 / static_cast<float>(std::max(font.metrics->pageHeight, 1))} {}

    void draw(const Glyph& glyph, Rect place) {
        if (glyph.width > 0 && glyph.height > 0) {
            const Vec2 corner{glyph.x, glyph.y};
            m_material.texture = m_font.textureOf(glyph);
            m_quads.use(m_material, {m_entry, glyph.code});
            m_quads.facing(m_anchor, place,
                           {corner * m_share, (corner + Vec2{glyph.width, glyph.height}) * m_share},
                           m_colour);
        }
    }

private:
    DrawList& m_quads;
    const FontAsset& m_font;
    Material m_material;
    Ref m_entry;
    Vec3 m_anchor;
    Colour m_colour;
    Vec2 m_share; ///< Of the page, for one pixel.
};

} // namespace feelsmith
