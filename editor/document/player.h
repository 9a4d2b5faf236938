#pragma once

#include "feelsmith/document/recordings.h"
#include "feelsmith/scenes/take.h"
#include "feelsmith/work/job.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace feelsmith {

class TakeRunner;

/// Plays a scene under a tuning: the playhead, the loop, the player's own input, and the take that goes with
/// them. It makes no sound and draws nothing; the preview, the timeline and the speaker all follow it.
class Player : public QObject {
    Q_OBJECT

public:
    /// A range of ticks; `to` is one past the last.
    struct Loop {
        int from = 0;
        int to = 0;
        bool operator==(const Loop&) const = default;
    };

    explicit Player(QObject* parent = nullptr);
    ~Player() override;

    /// Ends any audition, or else shows an edit at the same moment of the scene. If the tuning cannot play
    /// the scene but can play another, that one is chosen.
    void setTuning(std::shared_ptr<const Tuning> tuning);
    const std::shared_ptr<const Tuning>& tuning() const { return m_tuning; }
    /// A second tuning that plays on the same playhead, seed and input, for comparison; null for none.
    void setRival(std::shared_ptr<const Tuning> tuning);
    /// Whether `crossed` gives the rival's events in place of our own.
    void setHearRival(bool rival);
    bool hearsRival() const { return m_hearRival && rivalPlaythrough() != nullptr; }

    /// Starts the scene from its beginning, with no loop, and with its recording if it has one.
    void setScene(const std::string& scene);
    /// During an audition, the scene that it has taken the place of.
    const std::string& scene() const { return m_scene; }
    /// Plays an audition in the scene's place, until `setScene` or `setTuning`. One of the entry that is
    /// playing keeps the playhead.
    void setAudition(std::shared_ptr<const Tuning> tuning, Audition audition);
    const std::optional<Audition>& audition() const { return m_audition; }
    /// Why there is nothing to play; empty when there is.
    QString problem() const;
    void setSeed(std::uint64_t seed);
    std::uint64_t seed() const { return m_seed; }
    /// Steps (`cues.NAME.steps.NAME`) that play alone within their cues. It changes no preset.
    void setSolo(std::vector<std::string> steps);
    const std::vector<std::string>& solo() const { return m_solo; }

    void setPlaying(bool playing);
    bool isPlaying() const { return m_playing; }
    void setSpeed(double speed);
    double speed() const { return m_speed; }
    /// Playback repeats this range, or with none the whole take.
    void setLoop(std::optional<Loop> loop);
    std::optional<Loop> loop() const { return m_loop; }

    /// Moves the playhead, silently.
    void seek(int tick);
    void seekTime(double seconds) { seek(qRound(qBound(0.0, seconds, kMaxSeconds) * rate())); }
    /// Plays on by that many ticks now, as the clock does during playback.
    void advance(int ticks);
    int tick() const { return m_tick; }
    double time() const { return static_cast<double>(m_tick) / rate(); }
    int rate() const;
    /// The length of the take, known before the take is.
    int ticks() const;

    /// Records what the player does at the playhead, dropping any later input, and plays on.
    void addInput(Input input);
    /// Null until someone has played by hand.
    const std::shared_ptr<const Recording>& recording() const { return m_recording; }
    /// Replays a recording from its start; null clears it. Refuses one of another scene.
    void setRecording(std::shared_ptr<const Recording> recording);
    /// Where recordings are kept from now on. It turns to the latest of them.
    void setRecordings(Recordings& recordings);
    Recordings& recordings() { return *m_recordings; }
    /// While someone plays by hand, edits apply between ticks and leave the past alone.
    bool isLive() const { return m_live; }

    /// The world at the playhead; null when there is a problem.
    const Playthrough* playthrough() const;
    const Playthrough* rivalPlaythrough() const;
    /// A copy of the world at another tick. There must be a `playthrough()`.
    Playthrough playthroughAt(int tick) const;
    /// The latest finished take, which may be one edit behind; null before the first.
    std::shared_ptr<const Take> take() const;
    std::shared_ptr<const Take> rivalTake() const;
    /// Whether the world at the playhead has caught up with the last change.
    bool isPlayheadSettled() const;
    /// Whether the playhead and the takes have caught up with the last change.
    bool isSettled() const;
    /// Waits until they have.
    void settle();

signals:
    /// The world at the playhead is another: it moved, or an edit changed it.
    void moved();
    /// Playback, and only playback, passed these events. Their entries belong to `tuning`.
    void crossed(const std::vector<feelsmith::Event>& events,
                 const std::shared_ptr<const feelsmith::Tuning>& tuning);
    /// The playhead was sought or looped, or the scene changed, so sound should pick up from the new place.
    void jumped();
    void takeChanged();
    /// A take is being run on a worker.
    void jobStarted(const std::shared_ptr<feelsmith::Job>& job);
    /// The scene, problem, playing, speed, loop, solo, rival or recording changed.
    void stateChanged();

private:
    Setup setupFor(const std::shared_ptr<const Tuning>& tuning) const;
    void startOver();
    void restart();
    void keepMoment(int rateBefore);
    void keep(std::shared_ptr<const Recording> recording);
    void rerun();
    void onTimer();
    void updateTimer();
    void keepRecordingOpen();
    void endLive();

    std::shared_ptr<const Tuning> m_tuning;
    std::shared_ptr<const Tuning> m_rivalTuning;
    std::string m_scene;
    std::optional<Audition> m_audition;
    std::uint64_t m_seed = 1;
    std::vector<std::string> m_solo;
    std::shared_ptr<const Recording> m_recording;
    Recordings m_ownRecordings;
    Recordings* m_recordings = &m_ownRecordings;
    TakeRunner* m_own;
    TakeRunner* m_rival;
    int m_tick = 0;
    std::optional<Loop> m_loop;
    double m_speed = 1;
    bool m_playing = false;
    bool m_live = false;
    bool m_hearRival = false;
    bool m_unheard = true; ///< The tick at the playhead was jumped to, so its events are still to be played.
    QTimer m_timer;
    QElapsedTimer m_sinceTimer;
    double m_owedTicks = 0;
};

} // namespace feelsmith
