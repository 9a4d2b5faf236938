#include "feelsmith/document/player.h"
#include "feelsmith/preview/grip_edits.h"
#include "feelsmith/preview/viewport.h"
#include "feelsmith/scenes/playthrough.h"
#include "feelsmith/theme/controls.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QQuickView>

namespace feelsmith {

// What the mouse and keys do in the Viewport.

bool Viewport::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (key.key() == Qt::Key_Escape && m_drag == Drag::Grip) {
            event->accept();
            return true;
        }
    } else if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) {
        emit m_owner.hinted(hint());
    }
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave) {
        requestFrame(); // Stand-ins' grips come and go.
    }
    return QWidget::event(event);
}

/// Where the window system gives the embedded view the mouse after all, it is passed on.
bool Viewport::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Expose && !m_drawing && m_view->isExposed()) {
        startDrawing(*event);
        return true;
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse != nullptr) {
        QMouseEvent passed(mouse->type(), mouse->position() + frame().topLeft(), mouse->globalPosition(),
                           mouse->button(), mouse->buttons(), mouse->modifiers());
        QCoreApplication::sendEvent(this, &passed);
    } else if (event->type() == QEvent::Wheel) {
        wheelEvent(static_cast<QWheelEvent*>(event));
    } else if (event->type() == QEvent::Enter || event->type() == QEvent::Leave) {
        requestFrame();
    }
    return mouse != nullptr;
}

QString Viewport::hint() const {
    const Playthrough* playthrough = m_player.playthrough();
    if (playthrough == nullptr) {
        return {};
    }
    QString play =
        playthrough->world().shootout.shooters.empty() ? "Click a stand-in to play its cue" : "Click to fire";
    if (m_player.audition()) {
        play = "Drop a picture on a stand-in to dress it";
    } else if (captureOf(playthrough->setup()) != nullptr) {
        play = "Drop a picture on an object to dress all of its name";
    } else if (playthrough->world().platformer.level()) {
        play = "←/→ or a gamepad runs, ↑ or Space jumps, Esc stops  ·  Ctrl snaps a dragged arc";
    } else if (m_player.scene() == "hud") {
        play = "Click, or use the arrows and Enter";
    }
    return play + "  ·  Click a thing to select it  ·  Right-drag orbits, middle-drag pans, the wheel zooms";
}

const Grip* Viewport::gripAt(const Picture& picture, QPointF point) const {
    constexpr double kReach = 11; // Pixels.
    const auto distance = [&](const Grip& grip) { return QLineF(toWidget(grip.place), point).length(); };
    const auto nearest = std::ranges::min_element(picture.grips, {}, distance);
    return nearest != picture.grips.end() && distance(*nearest) < kReach ? &*nearest : nullptr;
}

std::string Viewport::standInAt(const Picture& picture, QPointF point) const {
    std::string path;
    for (const Pickable& pickable : picture.pickables) {
        path = pickable.path.starts_with("scenes.") && pickable.place.contains(toScreen(point))
                   ? pickable.path
                   : path;
    }
    return path;
}

/// The pointer counts as input only where it starts or ends a hover cue, or any move would begin a run.
void Viewport::hover(QPointF point) {
    const Playthrough* playthrough = m_player.playthrough();
    if (playthrough == nullptr || !m_player.isPlaying() ||
        std::ranges::none_of(playthrough->cast().standIns,
                             [](const StandIn& each) { return static_cast<bool>(each.hoverCue); })) {
        return;
    }
    const Picture picture = probe();
    const StandIn* under = playthrough->cast().standIns.find(nameOf(standInAt(picture, point)));
    if (const std::string name = under != nullptr && under->hoverCue ? under->name : ""; name != m_hovered) {
        m_dragLens = picture.lens;
        sendPointer(Action::Move, point, name);
    }
}

void Viewport::sendPointer(Action action, QPointF point, std::string standIn) {
    m_hovered = standIn;
    const Vec2 screen = toScreen(point);
    m_player.addInput({.action = action,
                       .point = m_dragLens.pointAt(screen),
                       .hud = m_dragLens.toHud(screen),
                       .standIn = std::move(standIn)});
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    setFocus(Qt::MouseFocusReason);
    if (m_player.playthrough() == nullptr || m_drag != Drag::None) {
        return;
    }
    const Picture picture = probe();
    m_lastPoint = event->position();
    m_dragLens = picture.lens;
    if (event->button() != Qt::LeftButton || event->modifiers().testFlag(Qt::AltModifier)) {
        m_drag = event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::ShiftModifier)
                     ? Drag::Pan
                     : Drag::Orbit;
        return;
    }
    if (const Grip* grip = gripAt(picture, m_lastPoint)) {
        m_player.setPlaying(false);
        m_drag = Drag::Grip;
        m_grip = *grip;
        m_dragTuning = m_player.tuning();
        emit m_owner.dragStarted(labelOf(m_grip));
        return;
    }
    std::string picked;
    const std::string standIn(nameOf(standInAt(picture, m_lastPoint)));
    for (const Pickable& pickable : picture.pickables) {
        if (pickable.place.contains(toScreen(m_lastPoint))) {
            picked = pickable.path;
        }
    }
    const World& world = m_player.playthrough()->world();
    if (m_player.isPlaying() &&
        (!world.shootout.shooters.empty() || !world.menu.controls().empty() || !standIn.empty())) {
        m_drag = Drag::Pointer;
        sendPointer(Action::Press, m_lastPoint, standIn);
    }
    if (!picked.empty()) {
        emit m_owner.picked(QString::fromStdString(picked));
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (m_drag == Drag::None) {
        setCursor(gripAt(m_pictures[0], point) != nullptr ? Qt::OpenHandCursor : Qt::ArrowCursor);
        hover(point);
    } else if (m_drag == Drag::Pointer) {
        sendPointer(Action::Move, point, m_hovered);
    } else if (m_drag == Drag::Grip) {
        const Vec2 hud = m_dragLens.toHud(toScreen(point));
        emit m_owner.dragged(
            editsFor(m_grip, m_grip.onHud ? Vec3{hud.x, hud.y, 0} : m_dragLens.pointAt(toScreen(point)),
                     *m_dragTuning, event->modifiers().testFlag(Qt::ControlModifier)));
    } else {
        turnView(point - m_lastPoint, m_drag == Drag::Pan);
    }
    m_lastPoint = point;
}

void Viewport::turnView(QPointF movement, bool pan) {
    constexpr float kDegreesPerPixel = 0.3F;
    const Lens& lens = m_pictures[0].lens;
    change([&](Settings& settings) {
        ViewOffset& view = settings.view;
        if (pan) {
            view.pan += lens.unproject(toScreen({})) - lens.unproject(toScreen(movement));
        } else {
            view.yaw += static_cast<float>(movement.x()) * kDegreesPerPixel;
            view.pitch =
                std::clamp(view.pitch + static_cast<float>(movement.y()) * kDegreesPerPixel, -90.0F, 90.0F);
        }
    });
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (event->buttons() == Qt::NoButton) {
        m_lastPoint = event->position();
        endDrag(false);
    }
}

void Viewport::endDrag(bool cancelled) {
    const Drag drag = std::exchange(m_drag, Drag::None);
    if (drag == Drag::Grip) {
        emit m_owner.dragEnded(cancelled);
    } else if (drag == Drag::Pointer && m_player.isLive()) {
        sendPointer(Action::Release, m_lastPoint, std::string(nameOf(standInAt(probe(), m_lastPoint))));
    }
}

void Viewport::wheelEvent(QWheelEvent* event) {
    zoom(std::pow(1.0015F, static_cast<float>(event->angleDelta().y())));
    event->accept();
}

void Viewport::zoom(float factor) {
    change([&](Settings& settings) {
        settings.view.zoom = std::clamp(settings.view.zoom * factor, 0.05F, 20.0F);
    });
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    constexpr double kKeyStep = 24; // Pixels of a drag.
    const QPointF arrow = theme::arrowOf(event->key()) * kKeyStep;
    if (event->key() == Qt::Key_Escape && m_drag == Drag::Grip) {
        endDrag(true);
    } else if (!arrow.isNull() && event->modifiers().testAnyFlags(Qt::AltModifier | Qt::ShiftModifier)) {
        turnView(arrow, event->modifiers().testFlag(Qt::ShiftModifier));
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace feelsmith
