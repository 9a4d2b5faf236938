#include "feelsmith/theme/controls.h"

#include "feelsmith/theme/theme.h"

#include <QLabel>
#include <QToolButton>

namespace feelsmith::theme {

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString plainCaption(QString text) {
    return text.replace('&', "&&");
}

QToolButton* iconButton(const QString& iconName, const QString& name) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setIconSize({kIconSize, kIconSize});
    button->setToolTip(plainTip(name));
    button->setAccessibleName(name);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

void discard(QWidget* control) {
    control->hide();
    control->deleteLater();
}

QPoint arrowOf(int key) {
    const auto along = [key](Qt::Key less, Qt::Key more) { return key == more ? 1 : (key == less ? -1 : 0); };
    return {along(Qt::Key_Left, Qt::Key_Right), along(Qt::Key_Up, Qt::Key_Down)};
}

} // namespace feelsmith::theme
