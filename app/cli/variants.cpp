#include "commands.h"
#include "feelsmith/files/files.h"
#include "feelsmith/files/preset_files.h"
#include "feelsmith/preset/lineage.h"
#include "output.h"

#include <QDir>

namespace feelsmith {
namespace {

/// Declares where a preset goes once it is stated over `base`, or with none over nothing.
void declareRegrounding(Command& command, const QString& file, const QString* base) {
    const QString& output = command.option("-o,--output", "FILE", "Where to write; over PRESET if left out");
    const bool& force = forceFlag(command);
    command.run = [&, base] {
        const QString& target = output.isEmpty() ? file : output;
        const Preset preset = relocated(loadPreset(file), folderOf(file), folderOf(target));
        const std::string text = inFile(target, [&] {
            if (base == nullptr) {
                return writePreset(regrounded(preset, {}));
            }
            const std::string link =
                QDir(folderOf(target)).relativeFilePath(QFileInfo(*base).absoluteFilePath()).toStdString();
            return writePreset(
                regrounded(preset, {link, std::make_shared<const Preset>(basesOf(target)(link))}));
        });
        writeOutput(target, text, FileKind::Preset, force, baseFiles(preset, folderOf(target)));
        return Exit::Fine;
    };
}

} // namespace

void declareExtend(Command& command) {
    const QString& file = command.file("PRESET", "A .feel.json file; it plays as before");
    declareRegrounding(command, file, &command.file("BASE", "The preset that it is to extend"));
}

void declareFlatten(Command& command) {
    declareRegrounding(command, command.file("PRESET", "A .feel.json file; it plays as before"), nullptr);
}

void declareRevert(Command& command) {
    const QString& file = command.file("PRESET", "A .feel.json file; on any error it is untouched");
    const auto& paths = command.arguments("PATH", "A value or an entry, one or more");
    command.run = [&] {
        Preset preset = loadPreset(file);
        for (const std::string& path : paths) {
            preset = inFile(file, [&] { return reverted(preset, path); });
        }
        savePreset(file, preset);
        return Exit::Fine;
    };
}

} // namespace feelsmith
