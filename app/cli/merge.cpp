#include "feelsmith/review/compare/merge.h"

#include "commands.h"
#include "feelsmith/files/files.h"
#include "feelsmith/files/preset_files.h"
#include "feelsmith/review/compare/version.h"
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

/// Paths stay as they are written, since the three are often copies from elsewhere. But a variant whose base
/// only its own folder leads to moves to that of the result.
Preset loadFor(const QString& file, const QString& target) {
    const std::string text = readText(file, kMaxPresetBytes);
    const std::string link = inFile(file, [&] { return baseLinkIn(parseJson(text)); });
    if (link.empty() || (!QFileInfo::exists(absoluteIn(folderOf(file), link)) &&
                         QFileInfo::exists(absoluteIn(folderOf(target), link)))) {
        return inFile(file, [&] { return readPreset(std::string_view(text), basesOf(target)); });
    }
    return QFileInfo::exists(absoluteIn(folderOf(target), link))
               ? loadPreset(file)
               : relocated(loadPreset(file), folderOf(file), folderOf(target));
}

} // namespace

void declareMerge(Command& command) {
    const QString& base = command.file("BASE", "The preset that both sides started from");
    const QString& ours = command.file("OURS", "Our version, which wins each conflict");
    const QString& theirs = command.file("THEIRS", "Their version");
    const QString& output = command.option("-o,--output", "FILE", "Where to write; over OURS if left out");
    const QString& name = command.option(
        "--name", "PATH", "Where the three belong, if they are copies: for messages, and for their bases");
    const bool& ancestors = command.flag(
        "--ancestors", "For git, which merges common ancestors first: conflicts keep BASE's side");
    const bool& force = forceFlag(command);
    command.run = [&] {
        // Git gives an empty base for a file that both sides added.
        const bool noBase = QFileInfo(base).isFile() && QFileInfo(base).size() == 0;
        const AncestorGuard guard(ours);
        const QString& target = output.isEmpty() ? ours : output;
        const auto load = [&](const QString& file) {
            return name.isEmpty() ? loadFor(file, target) : loadGitCopy(file, name);
        };
        const Preset common = guard.soundBase(base, name).value_or(noBase ? Preset() : load(base));
        const Merged merged = merge(common, load(ours), load(theirs));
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
