#pragma once

#include "feelsmith/formats/fonts/atlas.h"
#include "feelsmith/preset/preset.h"
#include "feelsmith/scenes/recording.h"
#include "feelsmith/schema/json.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

#include <future>

namespace feelsmith {

class Document;

/// Keeps a copy of unsaved work on disk, a few seconds old at most, for as long as that work is open. A copy
/// that outlives its program is the trace of a crash.
class RecoveryCopy : public QObject {
    Q_OBJECT

public:
    /// Makes the copy's content, on a thread, so it must own all that it reads. Empty when all is saved.
    using Content = std::function<Json()>;

    /// Of whatever `snapshot` gives. Call `writeSoon` at each change.
    explicit RecoveryCopy(std::function<Content()> snapshot, QObject* parent = nullptr);
    /// Of a preset's edits and recordings. It follows the document, and becomes its child.
    explicit RecoveryCopy(Document& document);
    ~RecoveryCopy() override;

    void writeSoon();
    /// Brings the copy up to date before it returns. False if it could not be written.
    bool writeNow();

signals:
    /// From the thread that writes.
    void failed(const QString& reason);

private:
    void write();

    std::function<Content()> m_snapshot;
    QString m_file;
    QLockFile m_lock;
    QTimer m_timer;
    std::future<bool> m_writing;
};

/// The content for a font with unsaved edits to `saved`.
RecoveryCopy::Content recoveryContent(const Atlas& edited, const Descriptor& saved);

/// Unsaved work that a crashed editor left behind: a preset with its recordings, or a font.
struct LostWork {
    QString file;   ///< The copy; delete it once the work is safe or unwanted.
    QString path;   ///< The work's own file; empty if it had none.
    QString folder; ///< What a preset's asset paths are relative to.
    QDateTime time;
    Preset preset;
    std::optional<Preset> saved; ///< What the edits were made to; the earliest copies do not say.
    std::vector<Recording> recordings;
    std::optional<Atlas> font;
    Descriptor savedFont;
};

/// The newest first. Leaves out the copies of editors that are still running.
std::vector<LostWork> findLostWork();

} // namespace feelsmith
