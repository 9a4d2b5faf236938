#pragma once

#include "feelsmith/schema/field.h"

#include <QLineEdit>

namespace feelsmith {

/// A slider and a text box in one: drag to scrub, click or start typing to enter a number or arithmetic.
/// It only proposes values; its owner answers with `setValue`.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    explicit NumberField(QWidget* parent = nullptr);

    /// `whole` allows only integers. Durations also show in ticks of `tickRate`.
    void setQuantity(const Quantity& quantity, bool whole, double tickRate);
    /// Makes it one part of a vector, marked with the colour of that axis.
    void setAxis(int axis) { m_axis = axis; }
    void setValue(double value);
    double value() const { return m_value; }
    /// Proposes what has been typed, if anything.
    void finishTyping();
    void dropTyping();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void dragBegan();
    void proposed(double value);
    void dragEnded(bool kept);
    void refused(const QString& reason);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    enum class Mode { Idle, Pressed, Dragging, Typing };

    void setMode(Mode mode);
    void endDrag(bool kept);
    double coarseStep() const;
    QString aside() const;

    Quantity m_quantity;
    bool m_whole = false;
    double m_tickRate = 60;
    int m_axis = -1;
    double m_value = 0;
    Mode m_mode = Mode::Idle;
    double m_lastX = 0;
    double m_dragged = 0; ///< The drag's value before rounding.
    Range m_dragRange;
};

} // namespace feelsmith
