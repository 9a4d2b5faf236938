#pragma once

#include <QPushButton>

namespace feelsmith {

class Workspace;

/// Names the preset that the current one extends, with a menu of what can be done about that. It is hidden
/// for a preset that stands alone.
class BaseButton : public QPushButton {
    Q_OBJECT

public:
    explicit BaseButton(Workspace& workspace);

private:
    void refresh();
    void fill(QMenu& menu);

    Workspace& m_workspace;
};

} // namespace feelsmith
