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

QString saveRecording(QWidget* parent, const QString& preset, Recordings& recordings,
                      const SharedRecording& recording) {
    const QString path = askForSceneFile(parent, QObject::tr("Save the recording"), preset, recording->scene,
                                         recording->seconds, "run.json");
    const bool saved = !path.isEmpty() && attempt(parent, QObject::tr("The recording cannot be saved"), [&] {
        saveOutput(parent, path, writeRecording(*recording), FileKind::Recording);
        recordings.markSaved(recording);
    });
    return saved ? path : QString();
}

bool mayDropRecording(QWidget* parent, const QString& preset, Recordings& recordings,
                      const SharedRecording& recording) {
    if (std::ranges::count(recordings.unsaved(), recording) == 0) {
        return true;
    }
    const auto answer = askToSave(
        parent, QObject::tr("Unsaved recording"),
        QObject::tr("Save the recording of what you played by hand?\n\nIt is %3 s of the scene “%2” in “%1”.")
            .arg(preset, QString::fromStdString(recording->scene),
                 QString::number(recording->seconds, 'f', 1)));
    return answer == QMessageBox::Discard ||
           (answer == QMessageBox::Save && !saveRecording(parent, preset, recordings, recording).isEmpty());
}

} // namespace feelsmith
