#pragma once

#include "feelsmith/assets/asset_library.h"
#include "feelsmith/review/compare/comparison.h"
#include "feelsmith/widgets/common/background.h"

#include <QWidget>

class QLabel;
class QMenu;
class QTreeWidget;

namespace feelsmith {

class Document;
class LinePlot;
class PreviewWidget;
class Workspace;

/// Compares the current preset with another version: both play in the preview, and the list has
/// what changed and which measures moved. Merge conflicts are resolved the same way.
class ComparePanel : public QWidget {
    Q_OBJECT

public:
    ComparePanel(Workspace& workspace, PreviewWidget& preview);

    QMenu* menu() const { return m_menu; }

signals:
    void started();

private:
    void makeSources(QMenu& sources);
    QList<QAction*> makeCommands(PreviewWidget& preview);
    void compareWith(std::optional<Version> other);
    void playOther();
    Background::Work prepare();
    void listChanges();
    void listScenes();
    const PresetChange* currentChange() const;
    void showCurrent();
    /// The other as it would be written in this preset's folder.
    Preset otherHere() const;
    void takeCurrent();

    Workspace& m_workspace;
    const Document* m_document = nullptr;
    std::optional<Version> m_other;
    bool m_followsSaved = false; ///< The other is the saved file, whatever that holds by now.
    AssetLibrary m_otherAssets;
    Comparison m_comparison;
    QMenu* m_menu;
    QList<QAction*> m_commands; ///< Those that need a comparison.
    QAction* m_take = nullptr;
    QAction* m_hear = nullptr;
    QLabel* m_title;
    QTreeWidget* m_list;
    LinePlot* m_overlay;
    Background m_comparer;
};

} // namespace feelsmith
