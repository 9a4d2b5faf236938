#pragma once

#include "feelsmith/scenes/playthrough.h"
#include "feelsmith/scenes/take.h"
#include "feelsmith/work/job.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>

namespace feelsmith {

/// Keeps one setup's world at a tick, and its take. What is quick is done at once; the rest runs on a worker,
/// where the playhead comes first and the latest request wins.
class TakeRunner : public QObject {
    Q_OBJECT

public:
    explicit TakeRunner(QObject* parent);
    ~TakeRunner() override;

    /// Runs a setup again from its start to `tick`. Until that is done, the old world goes on, retuned, or
    /// a capture is run from a little before that tick.
    void rerun(const Setup& setup, int tick);
    /// Swaps in the setup's tuning and recording from the next tick on. The take is still run whole.
    void continueWith(const Setup& setup);
    void clear();
    void seek(int tick);
    void step();

    const Playthrough* playthrough() const { return m_playthrough ? &*m_playthrough : nullptr; }
    Playthrough playthroughAt(int tick) const;
    const std::shared_ptr<const Take>& take() const { return m_take; }
    const QString& problem() const { return m_problem; }
    /// The length of the latest setup's take.
    int ticks() const { return m_start ? m_start->length() : 0; }
    bool isPlayheadSettled() const { return m_exact; }
    bool isSettled() const { return !m_start || (m_takeRevision == m_revision && m_exact); }
    void settle();

signals:
    void playthroughChanged();
    void takeChanged();
    /// Cancelling the job leaves no take until the next `rerun`.
    void jobStarted(const std::shared_ptr<feelsmith::Job>& job);

private:
    /// False, with the problem noted, where the setup cannot play.
    bool open(const Setup& setup);
    const Playthrough& nearestBefore(int tick) const;
    /// Stands in for the exact world until that comes. False unless a capture plays.
    bool sketch();
    void dropJob();
    void work();
    void receive(int revision, const Playthrough& playthrough);
    void receive(int revision, std::shared_ptr<const Take> take);

    std::shared_ptr<const Playthrough> m_start; ///< The latest setup, before its first tick.
    std::optional<Playthrough> m_playthrough;
    bool m_exact =
        true; ///< `m_playthrough` is the latest setup's world at `m_tick`, or is being played by hand.
    int m_tick = 0;
    std::shared_ptr<const Take> m_take;
    QString m_problem;
    int m_revision = 0;
    int m_takeRevision = -1;
    int m_shownRevision = 0; ///< Results older than this are of no use.
    std::shared_ptr<Job> m_job;
    std::atomic<bool> m_closing = false;
    QThreadPool m_worker;
};

} // namespace feelsmith
