#pragma once

#include "feelsmith/audio/soundtrack.h"

#include <QObject>

namespace feelsmith {

class AssetLibrary;
class Player;
class Speaker;

/// Makes a Player audible. Sounds come only from the events that playback crosses, so an edit, a re-run or a
/// scrub is silent; music follows the playhead and rests while it is paused.
class SoundOutput : public QObject {
    Q_OBJECT

public:
    SoundOutput(Player& player, AssetLibrary& library);
    ~SoundOutput() override;

    /// Plays a clip at once, in place of the last one auditioned.
    void audition(std::string_view file, float volume, float pitch);
    void stopAudition();
    Speaker& speaker() { return *m_speaker; }

signals:
    /// Something may have begun to sound.
    void started();

private:
    void followLoops(bool keepPlace);

    Player& m_player;
    ClipSource m_clips;
    std::unique_ptr<Speaker> m_speaker;
    std::shared_ptr<const Clip> m_auditioned;
};

} // namespace feelsmith
