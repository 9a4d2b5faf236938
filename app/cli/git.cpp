#include "commands.h"
#include "feelsmith/files/files.h"
#include "feelsmith/review/compare/reports.h"
#include "feelsmith/review/value_text.h"
#include "output.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace feelsmith {
namespace {

/// Git names a temporary file and the hash of its content, so the revision, and with it the assets, must be
/// looked up. Content that is in no revision, such as a staged edit, plays with the working tree's assets.
Version sideOf(const QString& label, const QString& path, const QString& file, const QString& blob) {
    if (blob == ".") {
        return {label + path + " (absent)"};
    }
    const QString revision = blob.count('0') == blob.size() ? QString() : revisionOfBlob(blob, path);
    Version version =
        revision.isEmpty()
            ? Version{{}, inFile(path, [&] { return loadPreset(file); }), folderOf(path), folderOf(path)}
            : loadRevision(revision, path);
    version.name = label + path;
    return version;
}

} // namespace

void declareGitSetup(Command& command) {
    command.run = [] {
        const QString attributes =
            QString::fromUtf8(runGit(".", {"rev-parse", "--git-path", "info/attributes"})).trimmed();
        const QString program =
            '\'' + QCoreApplication::applicationFilePath().replace('\'', R"('\'')") + '\'';
        const auto set = [](const QString& key, const QString& value) {
            runGit(".", {"config", "--local", key, value});
        };
        set("diff.feelsmith.command", program + " git-diff --");
        set("merge.feelsmith.name", "Feelsmith presets, by parameter");
        set("merge.feelsmith.driver", QString(program).replace('%', "%%") + " merge --name=%P %O %A %B");
        const std::string rule = "*.feel.json diff=feelsmith merge=feelsmith\n";
        const std::string old = QFileInfo::exists(attributes) ? readFile(attributes) : "";
        if (old.find(rule) == std::string::npos) {
            writeFile(attributes, old + (old.empty() || old.ends_with('\n') ? "" : "\n") + rule);
        }
        print("git diff and git merge now use Feelsmith for *.feel.json in this repository\n");
        return Exit::Fine;
    };
}

void declareGitDiff(Command& command) {
    const auto& given = command.arguments(
        "ARGUMENTS", "PATH OLD-FILE OLD-HASH OLD-MODE NEW-FILE NEW-HASH NEW-MODE [NEW-PATH …]");
    command.run = [&] {
        const auto at = [&](std::size_t index) { return qtText(given[index]); };
        // Git stops altogether if a driver fails, so even a broken preset is only reported.
        try {
            print(given.size() < 7
                      ? given[0] + ": unmerged\n"
                      : textReport(compare(sideOf("a/", at(0), at(1), at(2)),
                                           sideOf("b/", at(given.size() > 7 ? 7 : 0), at(4), at(5)), 0)));
        } catch (const Refusal& refusal) {
            print(std::string(refusal.what()) + "\nFor the lines that differ, run git diff --no-ext-diff\n");
        }
        return Exit::Fine;
    };
}

} // namespace feelsmith
