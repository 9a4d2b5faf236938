#include "commands.h"
#include "feelsmith/files/files.h"
#include "feelsmith/files/preset_files.h"
#include "feelsmith/review/solve/knobs.h"

namespace feelsmith {

void declareSet(Command& command) {
    const QString& file = command.file("PRESET", "A .feel.json file; on any error it is untouched");
    const auto& assignments = command.arguments(
        "ASSIGNMENTS", "PATH=JSON, one or more; a whole object creates an entry, and null removes one");
    command.run = [&] {
        const Preset preset = loadPreset(file);
        savePreset(file,
                   inFile(file, [&] { return withKnobAssignments(preset, assignments, basesOf(file)); }));
        return Exit::Fine;
    };
}

} // namespace feelsmith
