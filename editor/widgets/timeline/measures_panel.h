#pragma once

#include <QHash>
#include <QTreeWidget>

namespace feelsmith {

class Workspace;

/// The measures of the playing scene, each with how far the unsaved edits have moved it.
class MeasuresPanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit MeasuresPanel(Workspace& workspace);

    QSize sizeHint() const override { return {230, 240}; }

private:
    void refresh();

    Workspace& m_workspace;
    std::string m_baselineScene;
    QHash<QString, double> m_baseline; ///< As they were when the scene last played with nothing unsaved.
};

} // namespace feelsmith
