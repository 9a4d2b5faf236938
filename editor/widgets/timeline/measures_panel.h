#pragma once

#include "feelsmith/scenes/take.h"
#include "feelsmith/widgets/common/background.h"

#include <QHash>
#include <QTreeWidget>

namespace feelsmith {

class Workspace;

/// The measures of the playing scene, each with how far the unsaved edits have moved it. A value can be
/// typed over, to ask for that result.
class MeasuresPanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit MeasuresPanel(Workspace& workspace);

    QSize sizeHint() const override { return {230, 240}; }
    /// Shows these beside their measures.
    void setGoals(const QHash<QString, QString>& goals);

signals:
    void goalTyped(const QString& measure, const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    /// The path of the entry or stand-in that a measure is about; empty if there is none.
    std::string entryOf(std::string_view measure) const;
    Background::Work playSaved();
    Background::Work listen();
    void setBaseline(const std::vector<Measure>& measures);
    void refresh();

    Workspace& m_workspace;
    std::optional<Setup> m_baselineSetup;
    std::vector<std::string> m_baselineSolo;
    QHash<QString, double> m_baseline; ///< The same take's measures under the saved file.
    QHash<QString, QString> m_goals;
    std::vector<Measure> m_heard; ///< Those of the sound, which come later than the take.
    Background m_savedTake;
    Background m_listener;
};

} // namespace feelsmith
