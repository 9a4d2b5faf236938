#pragma once

#include <QObject>

class QAction;
class QMenu;

namespace feelsmith {

class LiveExport;
class Workspace;
struct Destination;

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

signals:
    void done(const QString& message);

private:
    void exportAll(bool ask, bool live);
    /// Returns a summary for the status bar.
    QString exportTo(const std::vector<Destination>& destinations);

    Workspace& m_workspace;
    QWidget* m_window;
    LiveExport* m_live;
};

} // namespace feelsmith
