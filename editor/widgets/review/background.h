#pragma once

#include "feelsmith/review/playable.h"

#include <QThreadPool>
#include <QTimer>

#include <atomic>

namespace feelsmith {

/// Redoes some long work on a thread once edits have paused. The latest request wins.
class Background : public QObject {
    Q_OBJECT

public:
    /// Shows a result, on the window's thread.
    using Result = std::function<void()>;
    /// Runs on the thread, so it must own all that it reads.
    using Work = std::function<Result(const Cancelled&)>;

    /// `prepare` runs on the window's thread, and may return no work.
    explicit Background(std::function<Work()> prepare);
    ~Background() override;

    /// Drops the work in hand, and starts anew after the delay.
    void request(int delayMs);

signals:
    void refused(const QString& reason);

private:
    void start();

    std::function<Work()> m_prepare;
    std::atomic<int> m_generation = 0;
    QTimer m_delay;
    QThreadPool m_thread;
};

} // namespace feelsmith
