#pragma once

#include "feelsmith/scenes/recording.h"

#include <QTimer>

#include <map>
#include <memory>

class QWidget;

namespace feelsmith {

class Player;

/// Lets any gamepad play a scene by hand, and rumbles them all with the motors. They are looked at only while
/// a scene that has a use for them plays and the editor is in front, so a game beside it keeps its pad.
class Gamepads : public QObject {
    Q_OBJECT

public:
    Gamepads(Player& player, QWidget& preview);
    ~Gamepads() override;

    bool isPolling() const { return m_timer.isActive(); }

private:
    class Devices;

    Vec2 motors() const;
    void follow();
    void poll();
    /// Tells the player of each button that has changed.
    void push(const std::map<Button, float>& now);

    Player& m_player;
    QWidget& m_preview;
    QTimer m_timer;
    std::unique_ptr<Devices> m_devices; ///< Null until they are first wanted.
    std::map<Button, float> m_pushed;
};

} // namespace feelsmith
