#pragma once

#include "feelsmith/preset/preset.h"

#include <QStringList>

/// The finished cues and the templates that come with the program. `presets/library/index.json` lists them.
namespace feelsmith {

/// An ordinary preset, and how a list shows it.
struct Exhibit {
    std::string name;
    QString title;
    QString description;
    QString file;
    std::string scene; ///< The one that shows it.
    std::string cue;   ///< The path of its main one.
    double still = 0;  ///< The second of that scene which stands for it.
};

struct Recipe : Exhibit {
    QString category;
    QString space;            ///< What it was made for: `2D`, `3D` or `HUD`.
    QString words;            ///< More that a search finds it by.
    bool loops = false;       ///< It plays until the game stops it.
    bool bringsScene = false; ///< It needs a stage, such as a counter or a panel with children.
};

/// In the order to show them, which keeps a category together. These throw a Refusal if the index is broken.
const std::vector<Recipe>& recipes();
const std::vector<Exhibit>& templates();
/// A wrong name is refused with the nearest right one.
const Recipe& recipeNamed(std::string_view name);

/// 0 unless every word of the search begins a word of the recipe's. Higher where those are in its title.
int relevance(const Recipe& recipe, const QString& search);

struct WithRecipe {
    Preset preset;
    std::string cue; ///< Its path.
    std::vector<std::string> added;
};

/// Adds a recipe's entries to a preset that lies in `folder`, under free names. A bus of the same name is
/// shared, since the game's own sounds play on it. The assets stay the shipped ones until
/// `copyShippedAssets`.
WithRecipe withRecipe(const Preset& preset, const Recipe& recipe, const QString& folder);

} // namespace feelsmith
