#include "feelsmith/widgets/inspector/text_field.h"

#include "feelsmith/document/workspace.h"

#include <QKeyEvent>

namespace feelsmith {

TextField::TextField(const Workspace& workspace) {
    connect(this, &QLineEdit::editingFinished, this, &TextField::finishTyping);
    connect(&workspace, &Workspace::typingMustEnd, this, &TextField::finishTyping);
}

void TextField::finishTyping() {
    if (isModified()) {
        setModified(false);
        emit typed(text());
    }
}

bool TextField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && !isModified()) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo)) {
            return false;
        }
    }
    return QLineEdit::event(event);
}

} // namespace feelsmith
