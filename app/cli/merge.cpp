#include "feelsmith/review/compare/merge.h"

#include "commands.h"
#include "feelsmith/files/files.h"
#include "feelsmith/preset/preset_json.h"
#include "git.h"
#include "output.h"

#include <QFileInfo>

namespace feelsmith {

namespace {

/// The merge with the base's side of each conflict, so that the conflict comes up again in a merge from it.
Preset unsettled(const Preset& base, const Merged& merged) {
    std::vector<Edit> edits;
    for (const Conflict& conflict : merged.conflicts) {
        if (!conflict.reason.empty() || base.find(conflict.path) == nullptr) {
            return base;
        }
        edits.push_back({conflict.path, base.at(conflict.path)});
    }
    try {
        return merged.preset.with(edits);
    } catch (const Refusal&) {
        return base;
    }
}

} // namespace

void declareMerge(Command& command) {
    const QString& base = command.file("BASE", "The preset that both sides started from");
    const QString& ours = command.file("OURS", "Our version, which wins each conflict");
    const QString& theirs = command.file("THEIRS", "Their version");
    const QString& output = command.option("-o,--output", "FILE", "Where to write; over OURS if left out");
    const QString& name = command.option("--name", "PATH", "What to call the file in messages");
    const bool& ancestors = command.flag(
        "--ancestors", "For git, which merges common ancestors first: conflicts keep BASE's side");
    const bool& force = forceFlag(command);
    command.run = [&] {
        // Git gives an empty base for a file that both sides added.
        const bool noBase = QFileInfo(base).isFile() && QFileInfo(base).size() == 0;
        const AncestorGuard guard(ours);
        const Preset common = guard.soundBase(base, name).value_or(noBase ? Preset() : loadPreset(base));
        const Preset our = loadPreset(ours);
        const Merged merged = merge(common, our, loadPreset(theirs));
        const QString& target = output.isEmpty() ? ours : output;
        const bool clean = ancestors || merged.conflicts.empty();
        const std::string result = inFile(
            target, [&] { return writePreset(ancestors ? unsettled(common, merged) : merged.preset); });
        // After a conflict, THEIRS holds the only copy of their side.
        writeOutput(target, result + (clean ? "" : guard.mark()), FileKind::Preset, force,
                    clean ? QStringList() : QStringList(theirs));
        if (clean) {
            return Exit::Fine;
        }

        for (const Conflict& conflict : merged.conflicts) {
            const auto text = [&](const std::optional<Value>& value) {
                return value                                   ? writeJsonLine(toJson(*value))
                       : common.find(conflict.path) != nullptr ? "(deleted)"
                                                               : "(absent)";
            };
            print((name.isEmpty() ? target : name).toStdString() + ": conflict at " + conflict.path + '\n');
            print("  ours (kept): " + text(conflict.ours) + "\n  theirs:      " + text(conflict.theirs) +
                  '\n');
            print(conflict.reason.empty() ? "" : "  " + conflict.reason + '\n');
        }
        print(guard.mark().empty() ? ""
                                   : "  before you resolve it in the editor, run feelsmith-cli git-setup and "
                                     "start the merge again\n");
        return Exit::Findings;
    };
}

} // namespace feelsmith
