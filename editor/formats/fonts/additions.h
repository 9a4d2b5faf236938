#pragma once

#include "feelsmith/formats/fonts/recipe.h"

/// Adds to a font and leaves what it has where it is. All of these throw a Refusal.
namespace feelsmith {

/// Draws the characters that the font lacks, by its recipe. Returns those that no typeface has.
QString addCharacters(Atlas& atlas, const QString& characters, const Progress& progress = {});

/// Makes a picture the glyph of a free code, as high as the digits.
void addIcon(Atlas& atlas, const QString& picture, char32_t code);

/// The font drawn afresh by another recipe, with its name and its icons.
Atlas remade(const Atlas& atlas, const AtlasRecipe& recipe, const Progress& progress = {});

} // namespace feelsmith
