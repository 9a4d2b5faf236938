#include "feelsmith/widgets/window/refusal_note.h"

#include "feelsmith/document/workspace.h"

namespace feelsmith {

RefusalNote::RefusalNote(Workspace& workspace, QWidget& window) : QLabel(&window, Qt::ToolTip) {
    setAccessibleName(tr("Refusal"));
    setProperty("role", "refusal");
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setFixedWidth(320);
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
    connect(&workspace, &Workspace::refused, this, &RefusalNote::say);
    connect(&workspace, &Workspace::changed, this, &QWidget::hide);
    connect(&workspace, &Workspace::selected, this, &QWidget::hide);
}

void RefusalNote::say(const QString& reason) {
    setText(reason.section('\n', 0, 5));
    setFixedHeight(heightForWidth(width()));
    const QWidget* main = parentWidget();
    const QWidget* anchor = main->focusWidget() != nullptr ? main->focusWidget() : main;
    const QPoint below = anchor->mapTo(main, QPoint(0, std::min(anchor->height(), 48) + 4));
    move(main->mapToGlobal(QPoint(std::min(below.x(), main->width() - width() - 8),
                                  std::min(below.y(), main->height() - height() - 8))));
    show();
    m_timer.start(7000);
}

} // namespace feelsmith
