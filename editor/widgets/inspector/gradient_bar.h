#pragma once

#include "feelsmith/schema/gradient.h"

#include <QWidget>

namespace feelsmith {

class Workspace;

/// Edits a gradient: click the bar to add a stop, drag one to move it, and double-click it for its colour.
class GradientBar : public QWidget {
    Q_OBJECT

public:
    GradientBar(Workspace& workspace, std::string path);

    void setGradient(Gradient gradient);
    /// The middle of a stop's handle.
    QPointF handleOf(std::size_t stop) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRectF band() const;
    float placeAt(double x) const;
    void store(const Gradient& gradient);
    void addStop(float at);
    void moveStop(float to);
    void removeStop();
    void pickStopColour();
    void endDrag(bool kept);

    Workspace& m_workspace;
    std::string m_path;
    Gradient m_gradient;
    std::size_t m_selected = 0;
    bool m_dragging = false;
};

} // namespace feelsmith
