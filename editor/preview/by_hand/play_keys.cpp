#include "feelsmith/preview/by_hand/play_keys.h"

#include "feelsmith/document/player.h"
#include "feelsmith/scenes/playthrough.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QWindow>

namespace feelsmith {

bool takesButtons(const Player& player) {
    const Playthrough* playthrough = player.playthrough();
    return playthrough != nullptr &&
           (playthrough->world().platformer.level() || !playthrough->world().menu.controls().empty());
}

PlayKeys::PlayKeys(Player& player, QWidget& preview)
    : QObject(&preview), m_player(player), m_preview(preview) {
    preview.installEventFilter(this);
    // The whole application's events are looked at only for as long as a recording needs that.
    connect(&player, &Player::stateChanged, this,
            [this] { m_player.isLive() ? qApp->installEventFilter(this) : qApp->removeEventFilter(this); });
    // The releases of held keys will go to another window now.
    connect(qApp, &QGuiApplication::focusWindowChanged, this, [this] {
        for (const auto& [key, button] : std::exchange(m_held, {})) {
            release(button);
        }
    });
}

bool PlayKeys::isForTheHero(const QWidget& focused) const {
    if (&focused == &m_preview) {
        return true;
    }
    const auto* line = qobject_cast<const QLineEdit*>(&focused);
    const bool isTyping = line != nullptr ? !line->isReadOnly()
                                          : focused.testAttribute(Qt::WA_InputMethodEnabled) &&
                                                !focused.inherits("QAbstractItemView");
    // A floating panel is a tool window; a dialog or a menu keeps its keys.
    const QWidget* window = focused.window();
    const bool isOurs = window == m_preview.window() || window->inherits("QDockWidget");
    return m_player.isLive() && m_player.playthrough() != nullptr &&
           m_player.playthrough()->world().platformer.level() && isOurs && !isTyping;
}

std::optional<Button> PlayKeys::buttonFor(const QKeyEvent& event) const {
    if (!takesButtons(m_player) || (event.modifiers() & ~Qt::KeypadModifier) != Qt::NoModifier) {
        return {};
    }
    switch (event.key()) {
    case Qt::Key_Left:
    case Qt::Key_A:
        return Button::Left;
    case Qt::Key_Right:
    case Qt::Key_D:
        return Button::Right;
    case Qt::Key_Up:
    case Qt::Key_W:
        return Button::Up;
    case Qt::Key_Down:
    case Qt::Key_S:
        return Button::Down;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return Button::Jump;
    case Qt::Key_Space: // Until someone plays, Space still starts and stops playback.
        return m_player.isLive() ? std::optional(Button::Jump) : std::nullopt;
    default:
        return {};
    }
}

void PlayKeys::release(Button button) {
    if (m_player.isLive()) {
        m_player.addInput({.button = button, .action = Action::Release});
    }
}

bool PlayKeys::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    if ((type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride) ||
        !watched->isWidgetType()) {
        return false;
    }
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (type == QEvent::KeyRelease) {
        const auto held = key.isAutoRepeat() ? decltype(m_held)::node_type() : m_held.extract(key.key());
        if (held) {
            release(held.mapped());
        }
        return !held.empty();
    }
    // An event that a control passes up to its parents has been looked at already.
    const QWidget* focused = QApplication::focusWidget();
    if ((focused != nullptr && watched != focused) || !isForTheHero(*static_cast<QWidget*>(watched))) {
        return false;
    }
    const std::optional<Button> button = buttonFor(key);
    // During a drag, Esc takes that back.
    const bool stops =
        key.key() == Qt::Key_Escape && m_player.isLive() && QApplication::mouseButtons() == Qt::NoButton;
    if (!button && !stops) {
        return false;
    }
    event->accept();
    if (type == QEvent::KeyPress && stops) {
        m_player.setPlaying(false);
    } else if (type == QEvent::KeyPress && button && !key.isAutoRepeat()) {
        m_held[key.key()] = *button;
        m_player.addInput({.button = *button});
    }
    return true;
}

} // namespace feelsmith
