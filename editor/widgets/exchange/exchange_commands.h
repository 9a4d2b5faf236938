#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace feelsmith {

class LiveExport;
class Workspace;
struct ExportOrder;

/// The ways into and out of games: import, export and Live.
class ExchangeCommands : public QObject {
    Q_OBJECT

public:
    ExchangeCommands(Workspace& workspace, QWidget* window);

    /// Adds the actions named `import`, `export`, `exportTo` and `live`.
    void fill(QMenu& menu);

    /// By its name alone.
    static bool mayHoldCurves(const QString& file);
    void importFrom(const QString& file);
    LiveExport& live() { return *m_live; }

signals:
    void done(const QString& message);

private:
    /// Exports the preset as it is, whole or only what Live keeps up to date, and leaves Live on or off.
    void exportAll(bool ask, bool live, bool whole = true);
    /// Returns a summary for the status bar.
    QString exportTo(std::vector<ExportOrder> orders);

    Workspace& m_workspace;
    QWidget* m_window;
    LiveExport* m_live;
};

} // namespace feelsmith
