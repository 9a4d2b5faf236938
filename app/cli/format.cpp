#include "commands.h"
#include "feelsmith/files/files.h"
#include "feelsmith/preset/preset_json.h"
#include "output.h"

namespace feelsmith {

void declareFormat(Command& command) {
    const auto& files = command.arguments("PRESET", "One or more .feel.json files");
    const bool& check = command.flag("--check", "Write nothing; exit 1 if a file is not in canonical form");
    command.run = [&] {
        Exit status = Exit::Fine;
        for (const std::string& name : files) {
            const QString file = QString::fromStdString(name);
            const Preset preset = loadPreset(file);
            const std::string text = inFile(file, [&] { return writePreset(preset); });
            if (check) {
                status = std::max(status, checkUpToDate(file, text));
            } else {
                writeFile(file, text);
            }
        }
        return status;
    };
}

} // namespace feelsmith
