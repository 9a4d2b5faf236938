#include "feelsmith/widgets/review/background.h"

namespace feelsmith {

Background::Background(std::function<Work()> prepare) : m_prepare(std::move(prepare)) {
    m_thread.setMaxThreadCount(1);
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &Background::start);
}

Background::~Background() {
    ++m_generation;
    m_thread.waitForDone();
}

void Background::request(int delayMs) {
    ++m_generation;
    m_delay.start(delayMs);
}

void Background::start() {
    const Cancelled cancelled = [this, generation = m_generation.load()] {
        return generation != m_generation;
    };
    if (const Work work = m_prepare()) {
        m_thread.start([this, work, cancelled] {
            Result result;
            try {
                result = work(cancelled);
            } catch (const Refusal& refusal) {
                result = [this, reason = QString::fromUtf8(refusal.what())] { emit refused(reason); };
            }
            QMetaObject::invokeMethod(
                this, [result, cancelled] { cancelled() ? void() : result(); }, Qt::QueuedConnection);
        });
    }
}

} // namespace feelsmith
