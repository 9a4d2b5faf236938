#include "feelsmith/widgets/sheets/sheet_canvas.h"

#include "feelsmith/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace feelsmith {
namespace {

constexpr int kInset = 8;
constexpr double kMostZoom = 48;

/// Where a frame's pivot lies in its picture.
QPointF pivotIn(const SpriteSheet::Frame& frame, QPointF pivot) {
    const QPointF kept = pivot - frame.offset;
    return frame.box.topLeft() + (frame.turned ? QPointF(frame.box.width() - kept.y(), kept.x()) : kept);
}

} // namespace

QBrush checkerBrush() {
    QImage tile(12, 12, QImage::Format_RGB32);
    tile.fill(theme::kField);
    QPainter painter(&tile);
    painter.fillRect(0, 0, 6, 6, theme::kHover);
    painter.fillRect(6, 6, 6, 6, theme::kHover);
    painter.end();
    return {tile};
}

SheetCanvas::SheetCanvas(bool takesWheel) : m_takesWheel(takesWheel) {
    setAccessibleName(tr("Sheet"));
    setMouseTracking(true);
}

void SheetCanvas::setSheet(std::shared_ptr<const SpriteSheet> sheet, const std::vector<int>& chosen) {
    m_sheet = std::move(sheet);
    m_chosen.assign(m_sheet->frames.size(), false);
    for (const int frame : chosen) {
        m_chosen[frame] = true;
    }
    QSize room(1, 1);
    for (const QImage& picture : m_sheet->pictures) {
        room = room.expandedTo(picture.size());
    }
    const int gap = std::max(room.width() / 16, 1);
    const auto columns =
        static_cast<int>(std::ceil(std::sqrt(2.0 * static_cast<double>(m_sheet->pictures.size()))));
    m_corners.clear();
    QRect extent;
    for (int index = 0; const QImage& picture : m_sheet->pictures) {
        m_corners.emplace_back(index % columns * (room.width() + gap),
                               index / columns * (room.height() + gap));
        extent |= QRect(m_corners[index++], picture.size());
    }
    if (std::exchange(m_extent, extent.size()) != m_extent) {
        fit();
    }
    hover(-1);
    update();
}

int SheetCanvas::heightAt(int width, int least, int most) const {
    return std::clamp(qRound(1.0 * (width - 2 * kInset) * m_extent.height() / m_extent.width()) + 2 * kInset,
                      least, most);
}

double SheetCanvas::fittingZoom() const {
    const double zoom = std::clamp(std::min(1.0 * (width() - 2 * kInset) / m_extent.width(),
                                            1.0 * (height() - 2 * kInset) / m_extent.height()),
                                   1e-4, kMostZoom);
    return zoom >= 2 ? std::floor(zoom) : zoom; // Pixel art stays even.
}

void SheetCanvas::fit() {
    m_fitted = true;
    m_zoom = fittingZoom();
    moveTo({});
}

void SheetCanvas::zoomAt(QPointF point, double factor) {
    const double before = std::exchange(m_zoom, std::clamp(m_zoom * factor, fittingZoom(), kMostZoom));
    m_fitted = m_zoom == fittingZoom();
    moveTo(point - (point - m_origin) * (m_zoom / before));
}

void SheetCanvas::moveTo(QPointF origin) {
    const auto held = [](double wanted, double content, double view) {
        return std::round(content + 2 * kInset <= view
                              ? (view - content) / 2
                              : std::clamp<double>(wanted, view - content - kInset, kInset));
    };
    m_origin = {held(origin.x(), m_extent.width() * m_zoom, width()),
                held(origin.y(), m_extent.height() * m_zoom, height())};
    setCursor(m_fitted ? Qt::ArrowCursor : Qt::OpenHandCursor);
    update();
}

QRectF SheetCanvas::placeOf(int frame) const {
    const SpriteSheet::Frame& own = m_sheet->frames[frame];
    return shown(own.box.translated(m_corners[own.picture]));
}

int SheetCanvas::frameAt(QPointF point) const {
    int found = -1;
    for (int frame = 0; std::cmp_less(frame, m_chosen.size()); ++frame) {
        found = placeOf(frame).contains(point) && (found < 0 || (m_chosen[frame] && !m_chosen[found]))
                    ? frame
                    : found;
    }
    return found;
}

void SheetCanvas::hover(int frame) {
    if (std::exchange(m_hovered, frame) != frame) {
        emit hovered(frame);
        update();
    }
}

void SheetCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    QPainterPath outline;
    outline.addRoundedRect(rect(), theme::kRadius, theme::kRadius);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(outline, theme::kCanvas);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (!m_sheet) {
        return;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform, m_zoom < 1);
    const QBrush checks = checkerBrush();
    for (std::size_t index = 0; index < m_corners.size(); ++index) {
        const QImage& picture = m_sheet->pictures[index];
        if (const QRectF place = shown(picture.rect().translated(m_corners[index]));
            place.intersects(rect())) {
            painter.fillRect(place & rect(), checks);
            painter.drawImage(place, picture);
        }
    }
    const bool some = std::ranges::count(m_chosen, true) < std::ssize(m_chosen);
    for (const bool chosen : {false, true}) {
        painter.setPen(chosen && some ? theme::kAccent : theme::faded(theme::kPlayhead, 0.55));
        for (int frame = 0; std::cmp_less(frame, m_chosen.size()); ++frame) {
            const QRectF place = placeOf(frame);
            if (m_chosen[frame] == chosen && place.intersects(rect()) &&
                (place.width() >= 6 || (chosen && some))) {
                painter.drawRect(place.toRect().adjusted(0, 0, -1, -1));
            }
        }
    }
    if (m_hovered < 0) {
        return;
    }
    const SpriteSheet::Frame& frame = m_sheet->frames[m_hovered];
    painter.setPen(theme::kText);
    painter.setBrush(theme::faded(theme::kText, 0.15));
    painter.drawRect(placeOf(m_hovered).toRect().adjusted(0, 0, -1, -1));
    if (frame.pivot) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme::kCanvas);
        painter.setBrush(theme::kAccent);
        painter.drawEllipse(m_origin + (pivotIn(frame, *frame.pivot) + m_corners[frame.picture]) * m_zoom,
                            3.5, 3.5);
    }
}

void SheetCanvas::resizeEvent(QResizeEvent* /*event*/) {
    m_fitted ? fit() : zoomAt({}, 1);
}

void SheetCanvas::wheelEvent(QWheelEvent* event) {
    event->setAccepted(m_takesWheel || event->modifiers().testFlag(Qt::ControlModifier));
    if (event->isAccepted()) {
        zoomAt(event->position(), std::pow(2.0, event->angleDelta().y() / 360.0));
    }
}

void SheetCanvas::mousePressEvent(QMouseEvent* event) {
    m_grip = event->position() - m_origin;
}

void SheetCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton) {
        moveTo(event->position() - m_grip);
    }
    hover(frameAt(event->position()));
}

void SheetCanvas::mouseDoubleClickEvent(QMouseEvent* event) {
    m_grip = event->position() - m_origin;
    if (const int frame = frameAt(event->position()); frame >= 0) {
        emit doubleClicked(frame);
    }
}

void SheetCanvas::leaveEvent(QEvent* /*event*/) {
    hover(-1);
}

} // namespace feelsmith
