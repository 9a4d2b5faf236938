#pragma once

#include "feelsmith/formats/fonts/recipe.h"

#include <QBrush>
#include <QPainterPath>
#include <QRawFont>

#include <set>

namespace feelsmith {

/// A glyph that has no place on a page yet.
struct DrawnGlyph {
    Glyph glyph;
    QImage ink; ///< Null for a space.
};

/// Draws characters by a recipe. Needs a QGuiApplication.
class GlyphPainter {
public:
    /// Throws a Refusal.
    explicit GlyphPainter(AtlasRecipe recipe);

    const QRawFont& face() const { return m_face; }
    /// Nothing if neither typeface has the character. `base` is from the top of the line.
    std::optional<DrawnGlyph> draw(char32_t code, float base) const;
    /// The pairs among a font's first glyphs that have one of the `fresh` characters in them.
    std::vector<Kerning> kerning(const std::set<char32_t>& all, const std::set<char32_t>& fresh,
                                 const Progress& progress) const;

private:
    struct Outline {
        QPainterPath path;
        double advance = 0;
    };

    QString shown(char32_t code) const;
    std::optional<Outline> outlineOf(char32_t code) const;
    QBrush fillBrush() const;
    /// The outline and shadow stay within `reach`.
    QImage paint(const QPainterPath& shape, QRect area, QRect reach) const;

    AtlasRecipe m_recipe;
    QRawFont m_face;
    QRawFont m_fallback;
    QBrush m_fill;
};

} // namespace feelsmith
