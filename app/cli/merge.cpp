#include "feelsmith/review/compare/merge.h"

#include "commands.h"
#include "feelsmith/files/files.h"
#include "feelsmith/preset/preset_json.h"
#include "output.h"

#include <QFileInfo>

namespace feelsmith {

void declareMerge(Command& command) {
    const QString& base = command.file("BASE", "The preset that both sides started from");
    const QString& ours = command.file("OURS", "Our version, which wins each conflict");
    const QString& theirs = command.file("THEIRS", "Their version");
    const QString& output = command.option("-o,--output", "FILE", "Where to write; over OURS if left out");
    const QString& name = command.option("--name", "PATH", "What to call the file in messages");
    command.run = [&] {
        // Git gives an empty base for a file that both sides added.
        const bool noBase = QFileInfo(base).isFile() && QFileInfo(base).size() == 0;
        const Preset common = noBase ? Preset() : loadPreset(base);
        const Preset our = loadPreset(ours);
        const Merged merged = merge(common, our, loadPreset(theirs));
        const QString& target = output.isEmpty() ? ours : output;
        if (!merged.conflicts.empty()) {
            protectInput(theirs, target); // It holds the only copy of their side.
        }
        savePreset(target, merged.preset);
        const auto text = [](const std::optional<Value>& value) {
            return value ? writeJsonLine(toJson(*value)) : "(deleted)";
        };
        for (const Conflict& conflict : merged.conflicts) {
            print((name.isEmpty() ? target : name).toStdString() + ": conflict at " + conflict.path + '\n');
            print("  ours (kept): " + text(conflict.ours) + "\n  theirs:      " + text(conflict.theirs) +
                  '\n');
            print(conflict.reason.empty() ? "" : "  " + conflict.reason + '\n');
        }
        return merged.conflicts.empty() ? Exit::Fine : Exit::Findings;
    };
}

} // namespace feelsmith
