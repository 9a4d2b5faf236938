#pragma once

#include "feelsmith/widgets/curve/curve_drag.h"

#include <QWidget>

namespace feelsmith {

class KeyEntry;

/// The graph of the curve editor, and what the mouse and the arrow keys do on it.
class CurveCanvas : public QWidget {
    Q_OBJECT

public:
    explicit CurveCanvas(CurveSet& curves);

    const GraphView& view() const { return m_view; }
    void showRanges(Range times, Range values);
    /// Shows the selected keys, or with fewer than two, all visible curves.
    void frame();
    /// About the middle of the view.
    void zoom(double factor);

    void setSnap(Snap snap) { m_snap = snap; }
    /// The active curve's time at the playhead, while its effect runs.
    void setPlayhead(std::optional<double> time);
    std::optional<double> playhead() const { return m_playhead; }
    /// The time at which the pointer last was.
    double pointerTime() const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    enum class Gesture { None, Gripping, Boxing, Panning };

    void pressKey(const CurveGrip& grip, bool extend);
    void selectBox();
    void nudge(QPoint arrow, Qt::KeyboardModifiers modifiers);
    void dragTo(Qt::KeyboardModifiers modifiers);
    void endGesture(bool kept);
    void hover();
    void redraw();

    CurveSet& m_curves;
    GraphView m_view;
    bool m_framed = true; ///< Whether the view is still as `frame` left it, and so follows resizes.
    Snap m_snap = Snap::Grid;
    std::optional<double> m_playhead;
    QPixmap m_picture; ///< All but the playhead, which moves every frame.
    KeyEntry* m_entry;

    Gesture m_gesture = Gesture::None;
    QPointF m_pressed;
    QPointF m_pointer;
    CurveGrip m_grip;
    std::optional<CurveDrag> m_drag;
    std::vector<KeyList> m_beforeBox;
};

} // namespace feelsmith
