#include "commands.h"
#include "feelsmith/files/files.h"
#include "feelsmith/preset/preset_json.h"
#include "output.h"

namespace feelsmith {

void declareGet(Command& command) {
    const QString& file = command.file("PRESET", "A .feel.json file");
    const std::string& path = command.argument("PATH", "Such as bounces.squash.duration");
    command.run = [&] {
        const Preset preset = loadPreset(file);
        print(inFile(file, [&] { return writeJson(toJson(preset.at(path))); }));
        return Exit::Fine;
    };
}

} // namespace feelsmith
