#include "commands.h"
#include "feelsmith/exports/export_plan.h"
#include "feelsmith/files/files.h"
#include "output.h"
#include "progress_line.h"

#include <QDir>

namespace feelsmith {

void declareExport(Command& command) {
    const QString& file = command.file("PRESET", "A .feel.json file");
    const QString& to = command.requiredOption("--to", "TARGET", "json, cpp, unity, godot3, godot4 or web");
    const QString& folder = command.requiredOption("-o,--output", "DIR", "The folder to write to");
    const bool& check = command.flag("--check", "Write nothing; exit 1 if the export is stale");
    const bool& force = forceFlag(command);
    command.run = [&] {
        const std::vector<std::string> names(kTargetNames.begin(), kTargetNames.end());
        const auto found = std::ranges::find(names, to.toLower().toStdString());
        if (found == names.end()) {
            throw Refusal("--to", "there is no target " + quote(to.toStdString()) + "; " +
                                      suggestion(to.toStdString(), names));
        }
        const Preset preset = loadPreset(file);
        AssetLibrary library(folderOf(file));
        const ExportOrder order{presetName(file), static_cast<ExportTarget>(found - names.begin()), folder,
                                QFileInfo(file).absoluteFilePath()};
        Export made =
            inFile(file, [&] { return makeExport(preset, library, order, lineProgress().part(0, 0.9)); });
        std::vector<std::string> notes = made.notes;
        if (constexpr std::size_t kMostNotes = 10; notes.size() > kMostNotes) {
            notes = {std::to_string(notes.size()) + " notes on what the engine cannot hold exactly are in " +
                     QDir(folder).filePath(order.name + ".notes.txt").toStdString()};
        }
        const std::size_t count = made.files.size();
        auto [writes, changed, remarks] = planExport(std::move(made));
        if (check) {
            for (const QString& path : changed) {
                print(QDir(folder).filePath(path).toStdString() + " is stale\n");
            }
            return changed.isEmpty() ? Exit::Fine : Exit::Findings;
        }
        commit(writes, force);
        notes.insert(notes.end(), remarks.begin(), remarks.end());
        for (const std::string& note : notes) {
            print(note + "\n");
        }
        print(std::to_string(count) + " files, " + std::to_string(changed.size()) + " changed\n");
        return Exit::Fine;
    };
}

} // namespace feelsmith
