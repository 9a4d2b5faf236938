#include "feelsmith/assets/recipes.h"

#include "feelsmith/assets/asset_paths.h"
#include "feelsmith/files/files.h"
#include "feelsmith/schema/json.h"

#include <QRegularExpression>

#include <algorithm>

namespace feelsmith {
namespace {

struct Index {
    std::vector<Recipe> recipes;
    std::vector<Exhibit> templates;
};

template <class T>
T valueOf(const Json& object, const char* key) {
    const Json* found = object.find(key);
    return found != nullptr && found->as<T>() != nullptr ? *found->as<T>() : T();
}

QString wordsOf(const Json& object, const char* key) {
    return QString::fromStdString(object.textOf(key));
}

Index readIndex() {
    const QString folder = shippedPresetsFolder() + "/library";
    const QString file = folder + "/index.json";
    const std::string text = readText(file);
    const Json json = inFile(file, [&] { return parseJson(text); });
    Index index;
    for (const auto& [name, facts] : valueOf<Json::Object>(json, "recipes")) {
        index.recipes.push_back(
            {{name, wordsOf(facts, "title"), wordsOf(facts, "description"),
              absoluteIn(folder, name + ".feel.json"), name, "cues." + name, valueOf<double>(facts, "still")},
             wordsOf(facts, "category"),
             wordsOf(facts, "space"),
             wordsOf(facts, "words"),
             valueOf<bool>(facts, "loops"),
             valueOf<bool>(facts, "brings_scene")});
    }
    for (const auto& [name, facts] : valueOf<Json::Object>(json, "templates")) {
        index.templates.push_back({name, wordsOf(facts, "title"), wordsOf(facts, "description"),
                                   absoluteIn(folder, facts.textOf("file")), facts.textOf("scene"),
                                   facts.textOf("cue"), valueOf<double>(facts, "still")});
    }
    return index;
}

const Index& shippedIndex() {
    static const Index kIndex = readIndex();
    return kIndex;
}

/// Only scenes use free curves.
bool isStage(std::string_view collection) {
    return collection == "scenes" || collection == "curves";
}

QStringList wordsIn(const QString& text) {
    static const QRegularExpression kBetween("[^\\p{L}\\p{N}]+");
    return text.toLower().split(kBetween, Qt::SkipEmptyParts);
}

} // namespace

const std::vector<Recipe>& recipes() {
    return shippedIndex().recipes;
}

const std::vector<Exhibit>& templates() {
    return shippedIndex().templates;
}

const Recipe& recipeNamed(std::string_view name) {
    if (const auto found = std::ranges::find(recipes(), name, &Recipe::name); found != recipes().end()) {
        return *found;
    }
    const auto fit = [&](const Recipe& each) {
        return relevance(each, QString::fromUtf8(QByteArrayView(name)));
    };
    const auto best = std::ranges::max_element(recipes(), {}, fit);
    std::vector<std::string> names;
    std::ranges::transform(recipes(), std::back_inserter(names), &Recipe::name);
    throw Refusal("",
                  "the library has no cue " + quote(name) + "; " +
                      (best != recipes().end() && fit(*best) > 1 ? "did you mean " + quote(best->name) + '?'
                                                                 : suggestion(name, names)));
}

int relevance(const Recipe& recipe, const QString& search) {
    const QStringList wanted = wordsIn(search);
    const QStringList title = wordsIn(recipe.title + ' ' + QString::fromStdString(recipe.name));
    const QStringList tags = wordsIn(recipe.category + ' ' + recipe.space + ' ' + recipe.words);
    const QStringList description = wordsIn(recipe.description);
    int score = wanted == wordsIn(recipe.title) ? 2 : 1;
    for (const QString& word : wanted) {
        const auto begins = [&](const QStringList& words) {
            return std::ranges::any_of(words, [&](const QString& each) { return each.startsWith(word); });
        };
        if (begins(title)) {
            score += 4;
        } else if (begins(tags)) {
            score += 2;
        } else if (!begins(description)) {
            return 0;
        }
    }
    return score;
}

WithRecipe withRecipe(const Preset& preset, const Recipe& recipe, const QString& folder) {
    const Preset whole = relocated(loadPreset(recipe.file), folderOf(recipe.file), folder);
    WithRecipe result{.cue = joinPath("cues", freeName(preset, "cues", recipe.name))};
    std::vector<Rename> renames;
    for (const Member& top : whole.root().members()) {
        if (fieldAt(top.name).kind != Kind::Collection || (isStage(top.name) && !recipe.bringsScene)) {
            continue;
        }
        for (const Member& entry : std::get<Group>(top.value).members()) {
            const std::string path = joinPath(top.name, entry.name);
            if (preset.find(path) == nullptr) {
                result.added.push_back(path);
            } else if (top.name != "buses") {
                result.added.push_back(joinPath(top.name, freeName(preset, top.name, entry.name)));
                renames.push_back({path, result.added.back()});
            }
        }
    }
    const Preset renamed = whole.renamed(renames);
    std::vector<Edit> edits;
    edits.reserve(result.added.size() + 1);
    for (const std::string& path : result.added) {
        edits.push_back({path, renamed.at(path)});
    }
    if (preset.get<std::string>("hud.font")
            .empty()) { // For captions, and the count of what flies to the HUD.
        edits.push_back({"hud.font", whole.at("hud.font")});
    }
    result.preset = preset.with(edits);
    return result;
}

} // namespace feelsmith
