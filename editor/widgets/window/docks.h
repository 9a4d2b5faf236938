#pragma once

#include <QHash>
#include <QKeySequence>
#include <QObject>

class QDockWidget;
class QMainWindow;
class QMenu;

namespace feelsmith {

/// The window's panels: where they start out, the commands that show them, and their remembered layout.
class Docks : public QObject {
    Q_OBJECT

public:
    /// `menu` gets a command for each panel.
    Docks(QMainWindow& window, QMenu& menu);

    /// `name` is the key in saved layouts. The panel is shown and focused by `key`, or else by Ctrl and the
    /// next free digit. That command is named `show NAME`.
    QDockWidget* add(const QString& name, const QString& title, QWidget* content,
                     const QKeySequence& key = {});
    /// Brings a panel to the front, if it is open.
    void raise(const QString& name);
    /// Opens it too.
    void open(const QString& name);

    void resetLayout();
    void restoreLayout();
    void saveLayout() const;

private:
    void hideRedundantTitles();

    QMainWindow& m_window;
    QMenu& m_menu;
    QHash<QString, QDockWidget*> m_docks;
    int m_numbered = 0;
};

} // namespace feelsmith
