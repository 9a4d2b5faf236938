#pragma once

#include <QLineEdit>

namespace feelsmith {

class Workspace;

/// A text box that leaves Undo and Redo to the document, except while something is being typed into it.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    explicit TextField(const Workspace& workspace);

signals:
    /// Typing has ended, and changed the text.
    void typed(const QString& text);

protected:
    bool event(QEvent* event) override;

private:
    void finishTyping();
};

} // namespace feelsmith
