#include "feelsmith/widgets/review/compare_sources.h"

#include "feelsmith/dialogs/dialogs.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/files/git.h"
#include "feelsmith/review/compare/merge.h"

#include <QFileDialog>
#include <QInputDialog>

namespace feelsmith {
namespace {

std::optional<Version> pick(Workspace& workspace, QWidget* parent, const QString& title) {
    const QString file = QFileDialog::getOpenFileName(parent, title, workspace.document().folder(),
                                                      QObject::tr("Presets (*.json);;All files (*)"));
    if (file.isEmpty()) {
        return {};
    }
    Version version = loadVersion(file);
    version.name = QFileInfo(file).fileName();
    return version;
}

/// Git keeps the base, ours and theirs of an unfinished merge as stages 1 to 3.
std::optional<Version> mergeStage(const Document& document, int stage) {
    try {
        return loadRevision(QString(":%1").arg(stage), document.path());
    } catch (const Refusal&) {
        return {};
    }
}

} // namespace

std::optional<Version> askForFile(Workspace& workspace, QWidget* parent) {
    return pick(workspace, parent, QObject::tr("Compare with"));
}

std::optional<Version> askForRevision(Workspace& workspace, QWidget* parent) {
    const Document& document = workspace.document();
    if (document.path().isEmpty()) {
        throw Refusal("", "save the preset in a git repository first");
    }
    const QString log =
        runGit(document.folder(), {"log", "-30", "--format=%h %<(60,trunc)%s", "--", document.path()});
    bool chosen = false;
    const QString line = QInputDialog::getItem(
        parent, QObject::tr("Compare with a revision"), QObject::tr("A commit, branch or tag:"),
        QStringList("HEAD") + log.split('\n', Qt::SkipEmptyParts), 0, true, &chosen);
    std::optional<Version> version;
    if (chosen) {
        waitFor(parent, QObject::tr("Reading the revision"),
                [&, path = document.path()](const Progress& progress) {
                    version = loadRevision(line.trimmed().section(' ', 0, 0), path, progress);
                });
    }
    return version;
}

std::optional<Version> startMerge(Workspace& workspace, QWidget* parent) {
    const Document& document = workspace.document();
    std::optional<Version> theirs = document.path().isEmpty() ? std::nullopt : mergeStage(document, 3);
    std::optional<Version> base =
        theirs ? mergeStage(document, 1).value_or(Version()) : std::optional<Version>();
    if (!theirs) {
        theirs = pick(workspace, parent, QObject::tr("Choose their version"));
        base = theirs ? pick(workspace, parent, QObject::tr("Choose the version that both started from"))
                      : std::nullopt;
    }
    if (!base) {
        return {};
    }
    // Versions of one file mean the same by a path, wherever their copies lie.
    const Preset ours = workspace.preset();
    const Merged merged = merge(base->preset, ours, theirs->preset);
    workspace.document().edit(QObject::tr("Merge"), merged.preset);
    return Version{merged.conflicts.empty() ? QObject::tr("the merge, which has no conflicts")
                                            : QObject::tr("their side of the conflicts"),
                   merge(base->preset, theirs->preset, ours).preset, document.folder(), document.folder()};
}

} // namespace feelsmith
