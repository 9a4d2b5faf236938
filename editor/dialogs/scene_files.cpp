#include "feelsmith/dialogs/scene_files.h"

#include "feelsmith/dialogs/dialogs.h"
#include "feelsmith/files/files.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>

namespace feelsmith {
namespace {

constexpr const char* kFolderKey = "preview/folder";

} // namespace

QString lastSceneFolder() {
    return QSettings().value(kFolderKey, QDir::homePath()).toString();
}

QString askForSceneFile(QWidget* parent, const QString& title, const QString& preset,
                        const std::string& scene, double time, const QString& suffix) {
    static const QRegularExpression unsafe(R"([<>:"/\\|?*\x00-\x1f])");
    QString name = preset + '_' + QString::fromStdString(scene) + '_' + QString::number(time, 'f', 2) + 's';
    const QString path = askWhereToSave(
        parent, title, QDir(lastSceneFolder()).filePath(name.replace(unsafe, "_") + '.' + suffix), suffix);
    if (!path.isEmpty()) {
        QSettings().setValue(kFolderKey, folderOf(path));
    }
    return path;
}

QString saveRun(QWidget* parent, const QString& preset, Runs& runs, const SharedRun& run) {
    const QString path =
        askForSceneFile(parent, QObject::tr("Save the run"), preset, run->scene, run->seconds, "run.json");
    const bool saved = !path.isEmpty() && attempt(parent, QObject::tr("The run cannot be saved"), [&] {
        saveOutput(parent, path, writeRecording(*run), FileKind::Run);
        runs.markSaved(run);
    });
    return saved ? path : QString();
}

bool mayDropRun(QWidget* parent, const QString& preset, Runs& runs, const SharedRun& run) {
    if (std::ranges::count(runs.unsaved(), run) == 0) {
        return true;
    }
    const auto answer = askToSave(
        parent, QObject::tr("Unsaved run"),
        QObject::tr("Save the run that you played by hand?\n\nIt is %3 s of the scene “%2” in “%1”.")
            .arg(preset, QString::fromStdString(run->scene), QString::number(run->seconds, 'f', 1)));
    return answer == QMessageBox::Discard ||
           (answer == QMessageBox::Save && !saveRun(parent, preset, runs, run).isEmpty());
}

} // namespace feelsmith
