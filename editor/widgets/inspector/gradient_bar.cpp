#include "feelsmith/widgets/inspector/gradient_bar.h"

#include "feelsmith/document/workspace.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/inspector/editors.h"

#include <QMouseEvent>
#include <QPainter>

namespace feelsmith {
namespace {

constexpr double kHandle = 6; // Its radius, in pixels.

QColor qtColour(Colour colour) {
    return QColor::fromRgbF(colour.r, colour.g, colour.b, colour.a);
}

} // namespace

GradientBar::GradientBar(Workspace& workspace, std::string path)
    : m_workspace(workspace), m_path(std::move(path)) {
    setFixedHeight(theme::kRow + 8);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setStatusTip(tr("Click: add a stop  ·  Drag or Shift+←/→: move it  ·  Double-click or Enter: its colour  "
                    "·  Right-click or Delete: remove it"));
}

void GradientBar::setGradient(Gradient gradient) {
    m_gradient = std::move(gradient);
    m_gradient.stops.front().at = m_gradient.stops.size() > 1 ? m_gradient.stops.front().at : 0;
    m_selected = std::min(m_selected, m_gradient.stops.size() - 1);
    update();
}

QRectF GradientBar::band() const {
    return QRectF(rect()).adjusted(kHandle + 1, 1, -kHandle - 1, -kHandle - 2);
}

QPointF GradientBar::handleOf(std::size_t stop) const {
    return {band().left() + band().width() * m_gradient.stops[stop].at, band().bottom()};
}

float GradientBar::placeAt(double x) const {
    return static_cast<float>(std::clamp((x - band().left()) / band().width(), 0.0, 1.0));
}

void GradientBar::store(const Gradient& gradient) {
    m_workspace.set(m_path, gradientText(gradient));
}

void GradientBar::addStop(float at) {
    if (Gradient next = m_gradient; next.stops.size() < Gradient::kMostStops) {
        const auto added = next.stops.insert(
            std::ranges::upper_bound(next.stops, at, {}, &Gradient::Stop::at), {at, m_gradient(at)});
        m_selected = added - next.stops.begin();
        store(next);
    }
}

/// It may pass its neighbours.
void GradientBar::moveStop(float to) {
    Gradient next = m_gradient;
    const Gradient::Stop moved{std::round(std::clamp(to, 0.0F, 1.0F) * 100) / 100,
                               next.stops[m_selected].colour};
    if (moved.at != next.stops[m_selected].at) {
        next.stops.erase(next.stops.begin() + static_cast<std::ptrdiff_t>(m_selected));
        const auto added =
            next.stops.insert(std::ranges::upper_bound(next.stops, moved.at, {}, &Gradient::Stop::at), moved);
        m_selected = added - next.stops.begin();
        store(next);
    }
}

void GradientBar::removeStop() {
    if (Gradient next = m_gradient; next.stops.size() > 1) {
        next.stops.erase(next.stops.begin() + static_cast<std::ptrdiff_t>(m_selected));
        store(next);
    }
}

void GradientBar::pickStopColour() {
    pickColour(
        m_workspace, window(), qtColour(m_gradient.stops[m_selected].colour), [this](const QColor& colour) {
            Gradient next = m_gradient;
            next.stops[m_selected].colour = {colour.redF(), colour.greenF(), colour.blueF(), colour.alphaF()};
            store(next);
        });
}

void GradientBar::endDrag(bool kept) {
    if (std::exchange(m_dragging, false)) {
        m_workspace.document().endGesture(kept);
    }
}

bool GradientBar::event(QEvent* event) {
    // Delete would otherwise take the whole entry.
    if (event->type() == QEvent::ShortcutOverride &&
        (m_dragging || QList<int>{Qt::Key_Delete, Qt::Key_Left, Qt::Key_Right}.contains(
                           static_cast<QKeyEvent*>(event)->key()))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide) {
        endDrag(true);
    }
    return QWidget::event(event);
}

void GradientBar::paintEvent(QPaintEvent* /*event*/) {
    constexpr int kCheck = 6;
    QPixmap checks(2 * kCheck, 2 * kCheck);
    checks.fill(theme::kField);
    QPainter checker(&checks);
    checker.fillRect(0, 0, kCheck, kCheck, theme::kHover);
    checker.fillRect(kCheck, kCheck, kCheck, kCheck, theme::kHover);
    checker.end();
    QLinearGradient colours(band().topLeft(), band().topRight());
    for (int percent = 0; percent <= 100; ++percent) { // As the runtime mixes them, hard edges included.
        colours.setColorAt(percent / 100.0, qtColour(m_gradient(static_cast<float>(percent) / 100)));
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const QBrush& brush : {QBrush(checks), QBrush(colours)}) {
        painter.setBrush(brush);
        painter.drawRoundedRect(band(), 4, 4);
    }
    for (std::size_t stop = 0; stop < m_gradient.stops.size(); ++stop) {
        painter.setPen(QPen(stop == m_selected && hasFocus() ? theme::kAccent : theme::kCanvas, 2));
        painter.setBrush(QColor(qtColour(m_gradient.stops[stop].colour).rgb()));
        painter.drawEllipse(handleOf(stop), kHandle - 0.5, kHandle - 0.5);
    }
}

void GradientBar::mousePressEvent(QMouseEvent* event) {
    const auto distance = [&](std::size_t stop) {
        return std::abs(handleOf(stop).x() - event->position().x());
    };
    for (std::size_t stop = 0; stop < m_gradient.stops.size(); ++stop) {
        m_selected = distance(stop) < distance(m_selected) ? stop : m_selected;
    }
    const bool onStop = distance(m_selected) <= kHandle + 1;
    if (event->button() == Qt::RightButton && onStop && !m_dragging) {
        removeStop();
    } else if (event->button() == Qt::LeftButton && !std::exchange(m_dragging, true)) {
        m_workspace.document().beginGesture();
        if (!onStop) {
            addStop(placeAt(event->position().x()));
        }
    }
    update();
}

void GradientBar::mouseMoveEvent(QMouseEvent* event) {
    if (m_dragging) {
        moveStop(placeAt(event->position().x()));
    }
}

void GradientBar::mouseReleaseEvent(QMouseEvent* /*event*/) {
    endDrag(true);
}

void GradientBar::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        pickStopColour();
    }
}

void GradientBar::keyPressEvent(QKeyEvent* event) {
    const int way = event->key() == Qt::Key_Left ? -1 : (event->key() == Qt::Key_Right ? 1 : 0);
    const std::vector<Gradient::Stop>& stops = m_gradient.stops;
    if (m_dragging) {
        endDrag(event->key() != Qt::Key_Escape);
    } else if (way != 0 && event->modifiers().testFlag(Qt::ShiftModifier)) {
        moveStop(stops[m_selected].at + 0.01F * static_cast<float>(way));
    } else if (way != 0) {
        m_selected = (m_selected + stops.size() + way) % stops.size();
        update();
    } else if (event->key() == Qt::Key_Insert || event->key() == Qt::Key_Plus) {
        addStop((stops[m_selected].at + (m_selected + 1 < stops.size() ? stops[m_selected + 1].at : 1)) / 2);
    } else if (event->key() == Qt::Key_Delete) {
        removeStop();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        pickStopColour();
    } else {
        event->ignore();
    }
}

} // namespace feelsmith
