#pragma once

#include <QKeyEvent>
#include <QLineEdit>

namespace feelsmith {

/// A text box that leaves Undo and Redo to the document, except while something is being typed into it.
class TextField : public QLineEdit {
public:
    using QLineEdit::QLineEdit;

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride && !isModified()) {
            const auto& key = *static_cast<QKeyEvent*>(event);
            if (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo)) {
                return false;
            }
        }
        return QLineEdit::event(event);
    }
};

} // namespace feelsmith
