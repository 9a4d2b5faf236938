#include "feelsmith/formats/curves/import.h"

#include "commands.h"
#include "feelsmith/files/files.h"
#include "output.h"
#include "progress_line.h"

#include <QFile>

namespace feelsmith {

void declareImport(Command& command) {
    const QString& file = command.file(
        "FILE", "Unity .anim, .asset, .prefab, .unity, .curves or .playable; Godot .tres or .tscn");
    const QString& output =
        command.requiredOption("-o,--output", "PRESET", "The preset to add to, or to create");
    command.run = [&] {
        const std::vector<ImportedCurve> curves = importCurves(file, lineProgress());
        const Preset preset = QFile::exists(output) ? loadPreset(output) : Preset();
        const Import import = inFile(file, [&] { return withCurves(preset, curves); });
        savePreset(output, import.preset);
        std::vector<std::vector<std::string>> rows;
        for (std::size_t index = 0; index < curves.size(); ++index) {
            const std::size_t keys = curves[index].curve.keys.size();
            rows.push_back({import.paths[index], std::to_string(keys) + (keys == 1 ? " key" : " keys")});
        }
        printTable(rows);
        return Exit::Fine;
    };
}

} // namespace feelsmith
