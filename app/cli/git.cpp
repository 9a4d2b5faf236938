#include "git.h"

#include "commands.h"
#include "feelsmith/files/files.h"
#include "feelsmith/files/git.h"
#include "feelsmith/files/preset_files.h"
#include "feelsmith/review/compare/reports.h"
#include "feelsmith/review/value_text.h"
#include "output.h"
#include "progress_line.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>

namespace feelsmith {
namespace {

/// Git names a temporary file and the hash of its content, so the revision, and with it the assets, must be
/// looked up. Content that is in no revision, such as a staged edit, plays with the working tree's assets.
Version sideOf(const QString& label, const QString& path, const QString& file, const QString& blob) {
    if (blob == ".") {
        return {label + path + " (absent)"};
    }
    const QString revision = blob.count('0') == blob.size() ? QString() : revisionOfBlob(blob, path);
    Version version = revision.isEmpty() ? Version{{},
                                                   inFile(path, [&] { return loadPresetAs(file, path); }),
                                                   folderOf(path),
                                                   folderOf(path)}
                                         : loadRevision(revision, path);
    version.name = label + path;
    return version;
}

void configure(const QString& key, const QString& value) {
    runGit(".", {"config", "--local", key, value});
}

/// This program, for git's shell.
QString program() {
    return '\'' + QCoreApplication::applicationFilePath().replace('\'', R"('\'')") + '\'';
}

QString mergeDriver(const QString& option) {
    return program().replace('%', "%%") + " merge " + option + " %O %A %B";
}

void configureAncestorDriver() {
    configure("merge.feelsmith-ancestors.name",
              "Feelsmith presets, where branches have several common ancestors");
    configure("merge.feelsmith-ancestors.driver", mergeDriver("--ancestors --name=%P"));
    configure("merge.feelsmith.recursive", "feelsmith-ancestors");
}

/// Of the merge under way; none where git does not name the other branch, as in a rebase.
QStringList commonAncestors() {
    const QStringList others =
        QProcessEnvironment::systemEnvironment().keys().filter(QRegularExpression("^GITHEAD_"));
    const auto found = others.isEmpty()
                           ? std::nullopt
                           : tryGit(".", {"merge-base", "--all", "HEAD", others.front().section('_', 1)});
    return QString(found.value_or("")).split('\n', Qt::SkipEmptyParts);
}

} // namespace

AncestorGuard::AncestorGuard(const QString& ours) {
    if (!QFileInfo(ours).fileName().startsWith(".merge_file_") ||
        tryGit(".", {"config", "merge.feelsmith.recursive"}) ||
        !tryGit(".", {"config", "--local", "merge.feelsmith.driver"})) {
        return;
    }
    // The git that is running has read its settings, so while it needs this guard they must go on saying so.
    if (QStringList ancestors = commonAncestors(); ancestors.size() > 1) {
        m_ancestors = std::move(ancestors);
    } else {
        configureAncestorDriver();
    }
}

std::optional<Preset> AncestorGuard::soundBase(const QString& base, const QString& name) const {
    if (m_ancestors.isEmpty() || !readFile(base).ends_with("}\n" + mark())) {
        return {};
    }
    try {
        return loadRevision(runGit(".", QStringList{"merge-base", "--octopus"} + m_ancestors).trimmed(), name)
            .preset;
    } catch (const Refusal&) {
        return Preset(); // It had no such file.
    }
}

void declareGitSetup(Command& command) {
    command.run = [] {
        const QString attributes =
            QString::fromUtf8(runGit(".", {"rev-parse", "--git-path", "info/attributes"})).trimmed();
        configure("diff.feelsmith.command", program() + " git-diff --");
        configure("merge.feelsmith.name", "Feelsmith presets, by parameter");
        configure("merge.feelsmith.driver", mergeDriver("--name=%P"));
        configureAncestorDriver();

        const std::string rule = "*.feel.json diff=feelsmith merge=feelsmith\n";
        const std::string old = QFileInfo::exists(attributes) ? readFile(attributes) : "";
        if (withLineFeeds(old).find(rule) == std::string::npos) {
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
        // `git difftool` asks for its helper in this way, but a file's own driver comes first.
        if (qEnvironmentVariable("GIT_EXTERNAL_DIFF") == "git-difftool--helper") {
            QStringList arguments{"difftool--helper"};
            std::ranges::transform(given, std::back_inserter(arguments), qtText);
            QProcess helper;
            helper.setProcessChannelMode(QProcess::ForwardedChannels);
            helper.setInputChannelMode(QProcess::ForwardedInputChannel);
            hideProgressLine();
            helper.start("git", arguments);
            return helper.waitForFinished(-1) && helper.exitCode() == 0 ? Exit::Fine : Exit::BadInput;
        }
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
