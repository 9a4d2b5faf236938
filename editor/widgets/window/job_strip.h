#pragma once

#include "feelsmith/work/job.h"

#include <QDeadlineTimer>
#include <QTimer>
#include <QWidget>

#include <memory>

class QLabel;
class QProgressBar;

namespace feelsmith {

class Workspace;

/// Shows the oldest of the jobs that have lasted, with its progress and a button that stops it.
class JobStrip : public QWidget {
    Q_OBJECT

public:
    explicit JobStrip(const Workspace& workspace);

private:
    struct Watched {
        std::shared_ptr<Job> job;
        QDeadlineTimer showsAt;
    };

    void refresh();

    std::vector<Watched> m_jobs;
    std::shared_ptr<Job> m_shown;
    QLabel* m_title;
    QProgressBar* m_bar;
    QTimer m_poll;
};

} // namespace feelsmith
