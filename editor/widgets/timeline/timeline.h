#pragma once

#include "feelsmith/widgets/timeline/rows.h"

#include <QAbstractScrollArea>

namespace feelsmith {

class Workspace;

/// The take in time: plots, states and events, under the playhead and the loop range.
class Timeline : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit Timeline(Workspace& workspace);

    const GraphView& view() const { return m_view; }
    const std::vector<TimelineRow>& rows() const { return m_rows; }
    /// Where a row lies in the viewport.
    QRectF placeOf(const TimelineRow& row) const;

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Gesture { None, Scrubbing, Looping, Panning };

    void followTake();
    void showTimes(Range times);
    void redraw();
    void paintTracks(QPainter& painter) const;
    void paintHeading(QPainter& painter, const TimelineRow& row) const;
    const TimelineRow* rowAt(double y) const;
    int tickAt(double x) const;
    double xOf(int tick) const;
    void jumpToEvent(int direction);

    Workspace& m_workspace;
    std::shared_ptr<const Take> m_take;
    std::vector<TimelineRow> m_rows;
    GraphView m_view;
    QPixmap m_picture; ///< All but the playhead and the loop.
    int m_row = -1;    ///< The row that the arrow keys are on.
    Gesture m_gesture = Gesture::None;
    int m_loopAnchor = 0;
    double m_lastX = 0;
};

} // namespace feelsmith
