#include "feelsmith/widgets/capture/capture_commands.h"

#include "feelsmith/dialogs/dialogs.h"
#include "feelsmith/document/workspace.h"
#include "feelsmith/files/files.h"
#include "feelsmith/review/value_text.h"
#include "feelsmith/scenes/capture/capture.h"
#include "feelsmith/scenes/playthrough.h"
#include "feelsmith/widgets/exchange/destinations.h"

#include <QDir>

namespace feelsmith {

void openCapture(Workspace& workspace, const QString& file) {
    emit workspace.typingMustEnd();
    AssetLibrary& library = workspace.library();
    const std::string relative = library.relativePath(file);
    library.forget({library.absolutePath(relative)}); // The game may have saved over it only this moment.
    if (!library.capture(relative)) {
        emit workspace.refused(QFileInfo(file).fileName() + ": " +
                               qtText(library.problem(AssetKind::Capture, relative)));
        return;
    }
    workspace.showMoment(workspace.document().borrow(file), 0, 0);
    workspace.player().seek(0);
    workspace.player().setPlaying(true);
}

void keepCapture(Workspace& workspace, QWidget* parent, bool trimmed) {
    const Player& player = workspace.player();
    const std::string scene = player.scene();
    const CaptureAsset asset = player.playthrough()->cast().capture;
    const Player::Loop part = player.loop().value_or(Player::Loop{0, player.ticks()});
    const Document& document = workspace.document();
    const QString folder =
        document.needsPath() ? folderOf(workspace.library().absolutePath(asset.file)) : document.folder();
    const QString file = askWhereToSave(
        parent, trimmed ? QObject::tr("Save the looped part") : QObject::tr("Keep the capture"),
        folder + '/' + qtText(scene) + (trimmed ? "-part" : "") + qtText(kCaptureSuffix), "feelcap");
    const bool saved = !file.isEmpty() && attempt(parent, QObject::tr("The capture cannot be saved"), [&] {
        saveOutput(parent, file,
                   trimmed ? trimmedCapture(*asset.content, player.rate(), part.from, part.to)
                           : asset.content->bytes,
                   FileKind::Capture);
    });
    if (saved) {
        workspace.library().forget({QFileInfo(file).absoluteFilePath()});
        workspace.document().keep(scene, file);
        workspace.showMoment(scene, 0, 0);
    }
}

CaptureInbox::CaptureInbox(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace) {
    connect(&m_watcher, &FileWatcher::changed, this, [this] {
        if (const QString file = look(); !file.isEmpty()) {
            openCapture(m_workspace, file);
            emit m_workspace.noted(
                tr("Playing %1, which the game has just saved").arg(QFileInfo(file).fileName()));
        }
    });
}

void CaptureInbox::setOn(bool on) {
    m_watcher.clear();
    m_seen.clear();
    if (on) {
        look();
    }
}

QString CaptureInbox::look() {
    QFileInfo newest;
    for (const ExportOrder& order : exportOrdersOf(m_workspace.document(), true)) {
        // Unity's baked file lies a folder further down.
        for (const QString& folder : {order.folder, QDir(order.folder).filePath("Resources")}) {
            m_watcher.watch(folder);
            for (const QFileInfo& file :
                 QDir(folder).entryInfoList({'*' + qtText(kCaptureSuffix)}, QDir::Files)) {
                m_watcher.watch(file.filePath());
                const QDateTime time = file.lastModified();
                if (std::exchange(m_seen[file.filePath()], time) != time &&
                    (!newest.exists() || time > newest.lastModified())) {
                    newest = file;
                }
            }
        }
    }
    return newest.filePath();
}

} // namespace feelsmith
