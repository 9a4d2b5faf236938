#pragma once

#include "feelsmith/widgets/common/graph_view.h"

#include <QWidget>

namespace feelsmith {

class Workspace;

/// The selected cue, with a lane for each step: drag a bar to delay the step, or its end to change how long
/// the effect lasts. It also mutes and solos steps.
class CueLanes : public QWidget {
    Q_OBJECT

public:
    explicit CueLanes(Workspace& workspace);

    /// Where a step's bar, and its mute and solo switches, are drawn.
    QRectF barOf(std::string_view step) const;
    QRectF muteOf(std::string_view step) const;
    QRectF soloOf(std::string_view step) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Lane {
        std::string step;
        std::string effect;
        std::string lengthPath; ///< Empty where the length is not a parameter.
        double delay = 0;
        double length = 0;
    };
    struct Drag {
        std::string parameter;
        double startValue = 0;
        double startX = 0;
    };

    void follow();
    void paintLane(QPainter& painter, const Lane& lane) const;
    QRectF rowOf(std::string_view step) const;
    const Lane* laneAt(QPointF pixel) const;
    /// The parameter that a drag from here would change; empty if none.
    std::string parameterAt(QPointF pixel) const;
    void setSeconds(const std::string& parameter, double seconds);
    void toggleMute(const std::string& step);
    void toggleSolo(const std::string& step);
    void endDrag(bool kept);

    Workspace& m_workspace;
    std::string m_cue;
    std::vector<Lane> m_lanes;
    GraphView m_view;
    std::optional<Drag> m_drag;
};

} // namespace feelsmith
