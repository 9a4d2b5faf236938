#include "feelsmith/files/file_watcher.h"

#include <QFileInfo>
#include <QFileSystemWatcher>
#include <QSet>
#include <QThread>

namespace feelsmith {
namespace {

constexpr int kSettleMilliseconds = 25;

} // namespace

FileWatcher::FileWatcher(QObject* parent) : QObject(parent) {
    m_settle.setSingleShot(true);
    m_settle.setInterval(kSettleMilliseconds);
    connect(&m_settle, &QTimer::timeout, this, &FileWatcher::look);
}

void FileWatcher::watch(const QString& path) {
    // A worker thread has no event loop to be told in.
    if (!m_stamps.contains(path) && thread()->eventDispatcher() != nullptr) {
        m_stamps.insert(path, stampOf(path));
        m_settle.start(); // Asking the system waits for the event loop, so a command line never pays for it.
    }
}

void FileWatcher::clear() {
    m_stamps.clear();
    m_settle.start();
}

FileWatcher::Stamp FileWatcher::stampOf(const QString& path) {
    const QFileInfo info(path);
    return {std::max(info.lastModified(), info.metadataChangeTime()), info.size()};
}

void FileWatcher::look() {
    if (m_system == nullptr) {
        m_system = new QFileSystemWatcher(this);
        const auto lookSoon = [this] {
            if (!m_settle.isActive()) {
                m_settle.start();
            }
        };
        connect(m_system, &QFileSystemWatcher::fileChanged, this, lookSoon);
        connect(m_system, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    }
    // The system forgets a file that was replaced, so name them all again, each with its nearest folder.
    QSet<QString> places;
    for (auto file = m_stamps.keyBegin(); file != m_stamps.keyEnd(); ++file) {
        QFileInfo place(*file);
        if (place.exists()) {
            places.insert(*file);
        }
        do {
            place.setFile(place.absolutePath());
        } while (!place.exists() && !place.isRoot() && place.absolutePath() != place.filePath());
        places.insert(place.filePath());
    }
    if (const QStringList old = m_system->files() + m_system->directories(); !old.isEmpty()) {
        m_system->removePaths(old);
    }
    if (!places.isEmpty()) {
        m_system->addPaths(places.values());
    }

    QStringList paths;
    for (auto [path, stamp] : m_stamps.asKeyValueRange()) {
        if (const Stamp now = stampOf(path); now != stamp) {
            stamp = now;
            paths.append(path);
        }
    }
    if (!paths.isEmpty()) {
        emit changed(paths);
    }
}

} // namespace feelsmith
