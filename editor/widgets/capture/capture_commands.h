#pragma once

#include "feelsmith/files/file_watcher.h"

class QWidget;

namespace feelsmith {

class Workspace;

/// Plays a capture as a scene, which the preset does not keep until it is told to. Says why if it cannot.
void openCapture(Workspace& workspace, const QString& file);
/// Asks where to put a copy of the capture that plays, or of its looped part, and keeps that as the scene.
void keepCapture(Workspace& workspace, QWidget* parent, bool trimmed);

/// Opens each capture that a game saves into the folders of a Live export.
class CaptureInbox : public QObject {
    Q_OBJECT

public:
    CaptureInbox(Workspace& workspace, QObject* parent);

    /// Takes no notice of the captures that are there already.
    void setOn(bool on);

private:
    /// The newest capture that has come or changed since the last look.
    QString look();

    Workspace& m_workspace;
    FileWatcher m_watcher;
    QHash<QString, QDateTime> m_seen;
};

} // namespace feelsmith
