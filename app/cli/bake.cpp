#include "commands.h"
#include "feelsmith/assets/asset_library.h"
#include "feelsmith/files/files.h"
#include "feelsmith/preset/baked_file.h"
#include "output.h"

namespace feelsmith {

void declareBake(Command& command) {
    const QString& file = command.file("PRESET", "A .feel.json file");
    const QString& output =
        command.option("-o,--output", "FILE", "Where to write; standard output if left out");
    const bool& check = command.flag("--check", "Write nothing; exit 1 if the output is stale");
    const bool& force = forceFlag(command);
    command.run = [&] {
        if (check && output.isEmpty()) {
            throw Refusal("--check", "needs -o FILE to compare with");
        }

        const Preset preset = loadPreset(file);
        AssetLibrary library(folderOf(file));
        const std::string baked =
            inFile(file, [&] { return writeBaked(preset, library.resolveAll(preset)); });
        if (output.isEmpty()) {
            print(baked);
            return Exit::Fine;
        }
        if (check) {
            return checkUpToDate(output, baked);
        }
        writeOutput(output, baked, FileKind::Baked, force, library.sourcesOf(preset) << file);
        return Exit::Fine;
    };
}

} // namespace feelsmith
