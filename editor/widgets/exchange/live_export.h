#pragma once

#include <QTimer>

#include <future>

namespace feelsmith {

class Document;
class Workspace;

/// While on, replaces the baked file of each of a document's targets after every edit: at once, but no more
/// than once a frame, and on a worker so that a drag never waits for the disk.
class LiveExport : public QObject {
    Q_OBJECT

public:
    LiveExport(Workspace& workspace, QObject* parent);

    bool isOn() const { return m_document != nullptr; }
    /// It follows the current document, and goes off when another one is shown.
    void setOn(bool on);
    /// Returns once no write is under way.
    void settle();

signals:
    void toggled(bool on);
    void failed(const QString& reason);

private:
    void request();
    void advance();
    void begin();

    Workspace& m_workspace;
    Document* m_document = nullptr;
    bool m_stale = false;
    std::string m_exportedAssets; ///< The assets that are in the folders already.
    QTimer m_frame;
    std::future<void> m_writing;
};

} // namespace feelsmith
