#pragma once

#include "feelsmith/formats/fonts/recipe.h"

namespace feelsmith {

/// Needs a QGuiApplication. The pages have no files until the atlas is saved. A character that the typeface
/// lacks is left out, with a remark. Throws a Refusal.
Atlas makeAtlas(const AtlasRecipe& recipe, const Progress& progress = {});

/// Cuts a picture into cells, left to right and then down, one for each character; a line break in
/// `characters` goes to the next row. Throws a Refusal.
Atlas makeGridFont(const QString& picture, QSize cell, const QString& characters);

} // namespace feelsmith
