#pragma once

#include <QDateTime>
#include <QHash>
#include <QTimer>

class QFileSystemWatcher;

namespace feelsmith {

/// Tells when files are saved, made or deleted by any means: written in place, replaced by a rename, or
/// absent for a while. A burst of writes gives one signal.
class FileWatcher : public QObject {
    Q_OBJECT

public:
    explicit FileWatcher(QObject* parent = nullptr);

    /// Call before reading the file, so that no save can slip in between. It need not exist yet.
    void watch(const QString& path);
    void clear();

signals:
    void changed(const QStringList& paths);

private:
    using Stamp = std::pair<QDateTime, qint64>;

    static Stamp stampOf(const QString& path);
    void look();

    QFileSystemWatcher* m_system = nullptr;
    QHash<QString, Stamp> m_stamps;
    QTimer m_settle;
};

} // namespace feelsmith
