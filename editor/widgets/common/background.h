#pragma once

#include "feelsmith/work/job.h"

#include <QThreadPool>
#include <QTimer>

#include <memory>

namespace feelsmith {

class Workspace;

/// Redoes some long work on a thread once edits have paused. The latest request wins.
class Background : public QObject {
    Q_OBJECT

public:
    /// Shows a result, on the window's thread.
    using Result = std::function<void()>;
    /// Runs on the thread, so it must own all that it reads.
    using Work = std::function<Result(const Progress&)>;

    /// `title` stands beside the work's progress. `prepare` runs on the window's thread, and may return no
    /// work.
    Background(Workspace& workspace, const QString& title, std::function<Work()> prepare);
    ~Background() override;

    /// Drops the work in hand, and starts anew after the delay.
    void request(int delayMs);

signals:
    /// The work was refused, or the user stopped it.
    void failed(const QString& reason);

private:
    void dropJob();
    void start();

    Workspace& m_workspace;
    std::string m_title;
    std::function<Work()> m_prepare;
    std::shared_ptr<Job> m_job;
    QTimer m_delay;
    QThreadPool m_thread;
};

} // namespace feelsmith
