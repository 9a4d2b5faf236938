#include "commands.h"
#include "feelsmith/assets/asset_paths.h"
#include "feelsmith/assets/recipes.h"
#include "feelsmith/files/files.h"
#include "feelsmith/preset/preset_json.h"
#include "output.h"

#include <QFileInfo>

namespace feelsmith {
namespace {

void list(bool json) {
    Json::Array items;
    std::vector<std::vector<std::string>> rows;
    for (const Recipe& recipe : recipes()) {
        items.emplace_back(Json::Object{{"name", recipe.name},
                                        {"category", recipe.category.toStdString()},
                                        {"title", recipe.title.toStdString()},
                                        {"description", recipe.description.toStdString()},
                                        {"space", recipe.space.toStdString()},
                                        {"words", recipe.words.toStdString()},
                                        {"loops", recipe.loops}});
        rows.push_back({recipe.name, recipe.category.toStdString(), recipe.space.toStdString(),
                        recipe.description.toStdString()});
    }
    json ? print(writeJson(Json::Object{{"recipes", std::move(items)}})) : printTable(rows);
}

void add(const Recipe& recipe, const QString& output, bool json) {
    if (isShipped(output)) {
        refuseFile(output, "this folder holds the presets that come with Feelsmith; name another folder");
    }
    const QString folder = folderOf(output);
    const WithRecipe result =
        withRecipe(QFileInfo::exists(output) ? loadPreset(output) : Preset(), recipe, folder);
    Writes writes;
    const Preset standing =
        withCopies(result.preset, folder, copyShippedAssets(result.preset, folder, folder, writes));
    writes.put(output, inFile(output, [&] { return writePreset(standing); }));
    writes.commit();
    const Json::Array added(result.added.begin(), result.added.end());
    print(json ? writeJson(Json::Object{{"cue", result.cue}, {"added", added}})
               : "Added " + result.cue + " and " + std::to_string(added.size() - 1) + " more entries to " +
                     output.toStdString() + '\n');
}

} // namespace

void declareLibrary(Command& command) {
    const QString& name =
        command.option("--add", "NAME", "Add this cue, with its effects, pictures and sounds");
    const QString& output = command.option("-o,--output", "PRESET", "The preset to add to, or to create");
    const bool& json = command.flag("--json", "Print JSON in place of a table");
    command.run = [&] {
        if (name.isEmpty() != output.isEmpty()) {
            throw Refusal(name.isEmpty() ? "--output" : "--add", "use both together: --add NAME -o PRESET");
        }
        name.isEmpty() ? list(json) : add(recipeNamed(name.toStdString()), output, json);
        return Exit::Fine;
    };
}

} // namespace feelsmith
