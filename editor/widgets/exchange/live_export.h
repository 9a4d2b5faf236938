#pragma once

#include "feelsmith/exports/export.h"

#include <QTimer>

#include <future>

namespace feelsmith {

class Document;
class Workspace;

/// While on, replaces the baked file of each of a document's targets after every edit: at once, but no more
/// than once a frame, and on a worker so that a drag never waits for the disk. When a document that it has
/// written goes, it writes that document's saved state, so that no discarded edit stays in a game.
class LiveExport : public QObject {
    Q_OBJECT

public:
    LiveExport(Workspace& workspace, QObject* parent);

    bool isOn() const { return m_document != nullptr; }
    /// It follows the current document, and goes off when another one is shown.
    void setOn(bool on);
    /// Returns once no write is under way.
    void settle();
    /// Every document is about to go.
    void finish();
    /// The edits that a crash left of this preset have been discarded.
    void takeBackLost(const QString& path);

signals:
    void toggled(bool on);
    void failed(const QString& reason);
    void notTakenBack(const QString& reason);

private:
    /// A document whose edits may be in a game, and all that it takes to put its saved state there.
    struct Loan {
        const Document* document = nullptr;
        QString path;
        QString folder;
        Preset saved;
        std::vector<ExportOrder> orders;
    };
    struct Outcome {
        std::vector<ExportNames> names; ///< For each order.
        QString obstacle;               ///< Why it must stop; empty if it need not.
    };

    void request();
    void advance();
    void begin();
    void lend(const Document& document);
    void followDocuments();
    void takeBack(const Loan& loan);

    Workspace& m_workspace;
    Document* m_document = nullptr;
    bool m_stale = false;
    QString m_exported; ///< The folders, and the assets that are in them already.
    std::vector<ExportNames> m_names;
    int m_failures = 0; ///< In a row.
    std::vector<Loan> m_loans;
    QTimer m_frame;
    QTimer m_retry;
    std::future<Outcome> m_writing;
};

} // namespace feelsmith
