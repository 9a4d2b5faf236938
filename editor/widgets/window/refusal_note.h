#pragma once

#include <QLabel>
#include <QTimer>

namespace feelsmith {

class Workspace;

/// Says why an edit was refused, next to the control that has the keyboard, until the next edit or a click.
class RefusalNote : public QLabel {
    Q_OBJECT

public:
    RefusalNote(Workspace& workspace, QWidget& window);

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override { hide(); }

private:
    void say(const QString& reason);

    QTimer m_timer;
};

} // namespace feelsmith
