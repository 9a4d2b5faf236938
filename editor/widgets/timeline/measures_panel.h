#pragma once

#include "feelsmith/scenes/take.h"
#include "feelsmith/widgets/common/background.h"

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
    /// The path of the entry or stand-in that a measure is about; empty if there is none.
    std::string entryOf(std::string_view measure) const;
    Background::Work playSaved();
    void setBaseline(const std::vector<Measure>& measures);
    void refresh();

    Workspace& m_workspace;
    std::optional<Setup> m_baselineSetup;
    std::vector<std::string> m_baselineSolo;
    QHash<QString, double> m_baseline; ///< The same take's measures under the saved file.
    Background m_savedTake;
};

} // namespace feelsmith
