#include "commands.h"
#include "feelsmith/files/files.h"
#include "feelsmith/preset/lineage.h"
#include "feelsmith/preset/preset_json.h"
#include "output.h"

namespace feelsmith {

void declareGet(Command& command) {
    const QString& file = command.file("PRESET", "A .feel.json file");
    const std::string& path = command.argument("PATH", "Such as bounces.squash.duration");
    command.run = [&] {
        const Preset preset = loadPreset(file);
        print(inFile(file, [&] {
            const std::optional<Value> value =
                path == kExtends ? preset.base().link : valueOrLike(preset, path);
            return writeJson(toJson(value ? *value : preset.at(isLike(path) ? parentOf(path) : path)));
        }));
        return Exit::Fine;
    };
}

} // namespace feelsmith
