#pragma once

#include <QFrame>

#include <string>

class QLabel;
class QMenu;
class QToolButton;

namespace feelsmith {

class Workspace;

/// Says what an entry inherits from, how much of that it overrides, and which entries are like it. It is
/// hidden where there is nothing to say.
class LineageNote : public QFrame {
    Q_OBJECT

public:
    LineageNote(Workspace& workspace, std::string path, QWidget* parent);

private:
    void refresh();
    void fill(QMenu& menu);

    Workspace& m_workspace;
    std::string m_path;
    QLabel* m_text;
    QToolButton* m_more;
};

} // namespace feelsmith
