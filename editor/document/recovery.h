#pragma once

#include "feelsmith/preset/preset.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

#include <future>

namespace feelsmith {

class Document;

/// Keeps a copy of a document's unsaved edits on disk, a few seconds old at most, for as long as the
/// document is open. A copy that outlives its program is the trace of a crash.
class RecoveryCopy : public QObject {
    Q_OBJECT

public:
    /// Becomes a child of the document.
    explicit RecoveryCopy(Document& document);
    ~RecoveryCopy() override;

    /// Brings the copy up to date before it returns. False if it could not be written.
    bool writeNow();

signals:
    /// From the thread that writes.
    void failed(const QString& reason);

private:
    void write();

    Document& m_document;
    QString m_file;
    QLockFile m_lock;
    QTimer m_timer;
    std::future<bool> m_writing;
};

/// Unsaved edits that a crashed editor left behind.
struct LostWork {
    QString file;   ///< The copy; delete it once the work is safe or unwanted.
    QString path;   ///< The preset's own file; empty if it had none.
    QString folder; ///< What its asset paths are relative to.
    QDateTime time;
    Preset preset;
};

/// Leaves out the copies of editors that are still running.
std::vector<LostWork> findLostWork();

} // namespace feelsmith
