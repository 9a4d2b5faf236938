#pragma once

#include <QPoint>
#include <QString>

class QLabel;
class QToolButton;
class QWidget;

/// Small controls in the editor's style. Qt guesses whether a string is rich text; these never do.
namespace feelsmith::theme {

/// A label that shows its text as it is. `role` picks a colour: `label`, `hint`, `warning` or `error`.
QLabel* plainLabel(const QString& text = {}, const char* role = "");

/// A tooltip that shows the text as it is, wrapped.
QString plainTip(const QString& text);

/// The text for a menu, tab or button, where `&` would mark a shortcut.
QString plainCaption(QString text);

/// A flat button whose `name` is its tooltip and accessible name.
QToolButton* iconButton(const QString& iconName, const QString& name);

/// Hides a control now and deletes it later. The change that ends it may come from its own signal, or from a
/// field that is handing it the focus.
void discard(QWidget* control);

/// The way that an arrow key points, with Y down; null for any other key.
QPoint arrowOf(int key);

} // namespace feelsmith::theme
