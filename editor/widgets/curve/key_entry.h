#pragma once

#include <QFrame>

#include <array>

class QLineEdit;

namespace feelsmith {

class CurveSet;

/// Fields for the exact time, value and slopes of the selected keys. Enter applies them, Esc drops them,
/// and Tab goes to the next field, then on to the next key.
class KeyEntry : public QFrame {
    Q_OBJECT

public:
    KeyEntry(CurveSet& curves, QWidget* canvas);

    /// Does nothing with no key selected.
    void open();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    bool commit();
    void dismiss();

    CurveSet& m_curves;
    std::array<QLineEdit*, 4> m_fields{};
};

/// Selects the key after (1) or before (-1) the selected ones in the active curve, wrapping round.
void stepSelection(CurveSet& curves, int direction, bool extend);

} // namespace feelsmith
