#include "feelsmith/widgets/window/job_strip.h"

#include "feelsmith/document/workspace.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace feelsmith {

JobStrip::JobStrip(const Workspace& workspace)
    : m_title(theme::plainLabel({}, "label")), m_bar(new QProgressBar) {
    m_bar->setAccessibleName(tr("Progress"));
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(120, 6);
    QToolButton* stop = theme::iconButton("x", tr("Stop"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 2 * theme::kGap, 0);
    row->setSpacing(theme::kGap);
    row->addWidget(m_title);
    row->addWidget(m_bar);
    row->addWidget(stop);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    hide();

    m_poll.setInterval(100);
    connect(&m_poll, &QTimer::timeout, this, &JobStrip::refresh);
    connect(stop, &QToolButton::clicked, this, [this] {
        if (m_shown) {
            m_shown->cancel();
        }
    });
    connect(&workspace, &Workspace::jobStarted, this, [this](const std::shared_ptr<Job>& job) {
        constexpr int kUnnoticedMs = 800;
        m_jobs.push_back({job, QDeadlineTimer(kUnnoticedMs)});
        if (!m_poll.isActive()) {
            m_poll.start();
        }
    });
}

void JobStrip::refresh() {
    std::erase_if(m_jobs, [](const Watched& each) { return !each.job->isRunning(); });
    m_shown = !m_jobs.empty() && m_jobs.front().showsAt.hasExpired() ? m_jobs.front().job : nullptr;
    if (m_shown) {
        m_title->setText(QString::fromStdString(m_shown->title()) + "…");
        m_bar->setValue(qRound(100 * m_shown->share()));
    }
    setVisible(m_shown != nullptr);
    if (m_jobs.empty()) {
        m_poll.stop();
    }
}

} // namespace feelsmith
