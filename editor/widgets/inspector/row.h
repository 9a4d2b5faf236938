#pragma once

#include "feelsmith/widgets/inspector/editors.h"

#include <QWidget>

class QToolButton;

namespace feelsmith {

/// One parameter: its name, its controls, and a marker and reset button while it differs from the saved file.
/// One that overrides what it would inherit has a blue mark, and a menu in place of that button.
/// Its object name is the parameter's path.
class Row : public QWidget {
    Q_OBJECT

public:
    Row(Workspace& workspace, std::string path);

    const std::string& path() const { return m_path; }
    /// Shows the current value. Returns false where the row no longer fits it, and must be made anew.
    bool refresh();

signals:
    void hovered();

protected:
    void paintEvent(QPaintEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    /// The saved value, or in an entry that the file lacks, the default of a value that is stated.
    Value baseline() const;
    void showMenu(QPoint place);

    Workspace& m_workspace;
    std::string m_path;
    std::size_t m_valueType;
    bool m_changed = false;
    bool m_overrides = false;
    Editor m_editor;
    QToolButton* m_reset;
};

} // namespace feelsmith
