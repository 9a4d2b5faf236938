#pragma once

#include "feelsmith/scenes/recording.h"

#include <QObject>

#include <map>
#include <optional>

class QKeyEvent;

namespace feelsmith {

class Player;

/// Whether the scene at the playhead has a hero or a menu that buttons steer.
bool takesButtons(const Player& player);

/// The keys that play a scene by hand. A recording begins in the preview. While a hero is recorded they are
/// his, whichever control of the window has the focus, unless text is being typed there.
class PlayKeys : public QObject {
    Q_OBJECT

public:
    PlayKeys(Player& player, QWidget& preview);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool isForTheHero(const QWidget& focused) const;
    std::optional<Button> buttonFor(const QKeyEvent& event) const;
    void release(Button button);

    Player& m_player;
    QWidget& m_preview;
    std::map<int, Button> m_held;
};

} // namespace feelsmith
