#include "feelsmith/exports/export.h"

#include "commands.h"
#include "feelsmith/files/files.h"
#include "output.h"
#include "progress_line.h"

#include <QDir>

namespace feelsmith {

void declareExport(Command& command) {
    const QString& file = command.file("PRESET", "A .feel.json file");
    const QString& to = command.requiredOption("--to", "TARGET", "json, cpp, unity, godot3 or godot4");
    const QString& folder = command.requiredOption("-o,--output", "DIR", "The folder to write to");
    const bool& check = command.flag("--check", "Write nothing; exit 1 if the export is stale");
    command.run = [&] {
        const std::vector<std::string> names(kTargetNames.begin(), kTargetNames.end());
        const auto found = std::ranges::find(names, to.toLower().toStdString());
        if (found == names.end()) {
            throw Refusal("--to", "there is no target " + quote(to.toStdString()) + "; " +
                                      suggestion(to.toStdString(), names));
        }
        const Preset preset = loadPreset(file);
        AssetLibrary library(folderOf(file));
        Export made = inFile(file, [&] {
            return makeExport(preset, library, presetName(file),
                              static_cast<ExportTarget>(found - names.begin()), lineProgress().part(0, 0.5));
        });
        made.sources.append(file);
        const QStringList changed = writeExport(made, folder, check, lineProgress().part(0.5, 1));
        if (check) {
            for (const QString& path : changed) {
                print(QDir(folder).filePath(path).toStdString() + " is stale\n");
            }
            return changed.isEmpty() ? Exit::Fine : Exit::Findings;
        }
        for (const std::string& note : made.notes) {
            print(note + "\n");
        }
        print(std::to_string(made.files.size()) + " files, " + std::to_string(changed.size()) + " changed\n");
        return Exit::Fine;
    };
}

} // namespace feelsmith
