#pragma once

#include "feelsmith/widgets/window/matches.h"

#include <QFrame>

class QLineEdit;
class QMenuBar;
class QTreeWidget;

namespace feelsmith {

/// Finds any parameter, entry or menu command by a few words of its path or help. It deletes itself when
/// closed.
class Finder : public QFrame {
    Q_OBJECT

public:
    Finder(Workspace& workspace, const QMenuBar& menus, QWidget* window);

signals:
    /// A parameter or entry has been selected.
    void found();

private:
    void addCommands(const QList<QAction*>& actions, const QString& prefix);
    void search(const QString& typed);
    void choose();

    Workspace& m_workspace;
    std::vector<Findable> m_commands;
    std::vector<Findable> m_results; ///< One for each row.
    QLineEdit* m_input;
    QTreeWidget* m_list;
};

} // namespace feelsmith
