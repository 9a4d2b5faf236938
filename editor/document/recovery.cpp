#include "feelsmith/document/recovery.h"

#include "feelsmith/document/document.h"
#include "feelsmith/files/files.h"
#include "feelsmith/preset/preset_json.h"
#include "feelsmith/review/value_text.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace feelsmith {
namespace {

constexpr int kIntervalMs = 1500;

QDir recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery";
}

} // namespace

RecoveryCopy::RecoveryCopy(Document& document)
    : QObject(&document), m_document(document),
      m_file(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json")),
      m_lock(m_file + ".lock") {
    m_timer.setSingleShot(true);
    m_timer.setInterval(kIntervalMs);
    connect(&m_timer, &QTimer::timeout, this, &RecoveryCopy::write);
    // Never restarted by a change, so that a long drag is copied too.
    connect(&document, &Document::changed, this, [this] {
        if (!m_timer.isActive()) {
            m_timer.start();
        }
    });
    connect(&document, &Document::fileChanged, this, &RecoveryCopy::write);
}

RecoveryCopy::~RecoveryCopy() {
    m_writing = {}; // Waits for it.
    QFile::remove(m_file);
}

bool RecoveryCopy::writeNow() {
    write();
    return !m_writing.valid() || m_writing.get();
}

void RecoveryCopy::write() {
    m_writing = {};
    if (!m_document.isModified()) {
        QFile::remove(m_file);
        return;
    }
    if (!m_lock.isLocked()) {
        recoveryFolder().mkpath(".");
        m_lock.tryLock();
    }
    // On a thread, because a large preset takes longer to write than a frame lasts.
    m_writing = std::async(std::launch::async, [this, file = m_file, path = m_document.path(),
                                                folder = m_document.folder(), preset = m_document.preset()] {
        try {
            writeFile(file, writeJson(Json::Object{{"path", path.toStdString()},
                                                   {"folder", folder.toStdString()},
                                                   {"preset", writePreset(preset)}}));
            return true;
        } catch (const Refusal& refusal) {
            emit failed(tr("Unsaved edits would not outlive a crash: %1").arg(refusal.what()));
            return false;
        }
    });
}

std::vector<LostWork> findLostWork() {
    std::vector<LostWork> found;
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        QLockFile lock(file.filePath() + ".lock");
        lock.setStaleLockTime(0); // Stale only when its process is gone, however old it is.
        if (!lock.tryLock()) {
            continue;
        }
        try {
            const Json json = parseJson(readFile(file.filePath()));
            found.push_back({file.filePath(), qtText(json.textOf("path")), qtText(json.textOf("folder")),
                             file.lastModified(), readPreset(std::string_view(json.textOf("preset")))});
        } catch (const Refusal& refusal) {
            // It stays on disk: a newer release may have written it.
            qWarning("Cannot read %s: %s", qPrintable(file.filePath()), refusal.what());
        }
    }
    return found;
}

} // namespace feelsmith
