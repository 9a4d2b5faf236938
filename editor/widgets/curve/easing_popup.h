#pragma once

#include "feelsmith/curve/curve.h"

#include <QFrame>

class QLineEdit;
class QListWidget;

namespace feelsmith {

class CurveSet;

/// The searchable library of easings. The one under the pointer or the arrow keys plays at once; a click or
/// Enter keeps it, and closing any other way takes it back. It deletes itself when closed.
class EasingPopup : public QFrame {
    Q_OBJECT

public:
    EasingPopup(CurveSet& curves, QWidget* anchor);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void search(const QString& text);
    void keep();

    CurveSet& m_curves;
    Curve m_original;
    QLineEdit* m_search;
    QListWidget* m_list;
};

} // namespace feelsmith
