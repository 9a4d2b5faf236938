#pragma once

#include "feelsmith/formats/sheets/sprite_sheet.h"

#include <QWidget>

#include <memory>

namespace feelsmith {

/// A sheet's pictures with the outlines of its frames over them. It zooms and pans.
class SheetCanvas : public QWidget {
    Q_OBJECT

public:
    /// Where it lies in something that scrolls, the wheel zooms only with Ctrl.
    explicit SheetCanvas(bool takesWheel);

    /// `chosen` are the frames that play.
    void setSheet(std::shared_ptr<const SpriteSheet> sheet, const std::vector<int>& chosen);
    void zoomIn() { zoomAt(QRectF(rect()).center(), 2); }
    void fit();
    /// In the widget.
    QRectF placeOf(int frame) const;
    /// The height at which all of it shows at a width, between the two.
    int heightAt(int width, int least, int most) const;

signals:
    /// −1 for none.
    void hovered(int frame);
    void doubleClicked(int frame);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QRectF shown(const QRectF& box) const { return {m_origin + box.topLeft() * m_zoom, box.size() * m_zoom}; }
    double fittingZoom() const;
    void zoomAt(QPointF point, double factor);
    void moveTo(QPointF origin);
    int frameAt(QPointF point) const;
    void hover(int frame);

    bool m_takesWheel;
    std::shared_ptr<const SpriteSheet> m_sheet;
    std::vector<bool> m_chosen;
    std::vector<QPoint> m_corners; ///< Of the pictures, side by side.
    QSize m_extent{1, 1};
    double m_zoom = 1;
    QPointF m_origin;
    bool m_fitted = true;
    QPointF m_grip;
    int m_hovered = -1;
};

/// What clear pixels lie on.
QBrush checkerBrush();

} // namespace feelsmith
