#pragma once

#include "feelsmith/preset/preset.h"

#include <QHash>
#include <QWidget>

#include <string>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace feelsmith {

class Document;
class Workspace;
struct Change;

/// The preset's entries as a tree, with the commands that add, rename, copy and delete them.
/// Its `actions()` are those commands.
class Outline : public QWidget {
    Q_OBJECT

public:
    explicit Outline(Workspace& workspace);

    QAction* addCommand() const { return m_add; }
    QSize sizeHint() const override { return {230, 460}; }

signals:
    /// A command works inside the panel, so it must be in view.
    void needed();

private:
    void makeActions();
    void startRenaming();
    void follow(const Change& change);
    void followSelection();
    void rebuild();
    void list(QTreeWidgetItem& parent, const std::vector<std::string>& paths);
    void listEntries(QTreeWidgetItem& item, const Group* listed);
    void forget(const QTreeWidgetItem& item);
    void markMissingAssets();
    void filter();

    Workspace& m_workspace;
    QLineEdit* m_filter;
    QTreeWidget* m_tree;
    QAction* m_add = nullptr;
    const Document* m_listed = nullptr; ///< Only to tell when another is shown.
    QHash<QString, QTreeWidgetItem*> m_items;
    Preset m_shown;                 ///< As it was when the items were last listed.
    QStringList m_marked;           ///< Paths with a warning.
    QList<QAction*> m_entryActions; ///< Those that need a selected entry.
};

} // namespace feelsmith
