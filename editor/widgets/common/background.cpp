#include "feelsmith/widgets/common/background.h"

#include "feelsmith/document/workspace.h"

#include <utility>

namespace feelsmith {

Background::Background(Workspace& workspace, const QString& title, std::function<Work()> prepare)
    : m_workspace(workspace), m_title(title.toStdString()), m_prepare(std::move(prepare)) {
    m_thread.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Background::start);
}

Background::~Background() {
    dropJob();
    m_thread.waitForDone();
}

void Background::request(int delayMs) {
    dropJob();
    m_delay.start(delayMs);
}

void Background::dropJob() {
    if (const auto job = std::exchange(m_job, {})) {
        job->cancel();
    }
    m_thread.clear();
}

void Background::start() {
    const Work work = m_prepare();
    if (!work) {
        return;
    }
    m_job = std::make_shared<Job>(m_title);
    emit m_workspace.jobStarted(m_job);
    m_thread.start([this, work, job = m_job] {
        Result result;
        try {
            result = work(job->progress());
        } catch (const Refusal& refusal) {
            result = [this, reason = QString::fromUtf8(refusal.what())] { emit failed(reason); };
        } catch (const Cancelled&) {
            result = [this] { emit failed(tr("Stopped. The next edit starts it again.")); };
        }
        job->finish();
        QMetaObject::invokeMethod(this, [this, job, result] {
            if (job == m_job) {
                result();
            }
        });
    });
}

} // namespace feelsmith
