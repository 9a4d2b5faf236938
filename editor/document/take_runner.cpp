#include "feelsmith/document/take_runner.h"

#include "feelsmith/schema/problem.h"

#include <QCoreApplication>

#include <utility>

namespace feelsmith {
namespace {

/// Whether stepping there takes no more than a few milliseconds, going by objects × ticks.
bool isQuick(const SceneRun& from, int tick) {
    constexpr std::int64_t kTickOverhead = 300; // In objects.
    return (tick - from.tick()) * (from.crowd() + kTickOverhead) < 700'000;
}

/// A capture's world at a tick, run from a little before it. None for any other scene.
std::optional<SceneRun> sketchOf(const SceneRun& start, int tick) {
    constexpr int kLeadSeconds = 2;
    if (captureOf(start.setup()) == nullptr) {
        return {};
    }
    Setup setup = start.setup();
    setup.sketchFrom = tick - kLeadSeconds * start.rate();
    SceneRun run(std::move(setup));
    run.stepTo(tick);
    return run;
}

} // namespace

TakeRunner::TakeRunner(QObject* parent) : QObject(parent) {
    m_worker.setMaxThreadCount(1);
}

TakeRunner::~TakeRunner() {
    m_closing = true;
    dropJob();
    m_worker.waitForDone();
}

bool TakeRunner::open(const Setup& setup) {
    try {
        m_start = std::make_shared<const SceneRun>(setup);
    } catch (const Refusal& refusal) {
        clear();
        m_problem = refusal.what();
        return false;
    }
    m_problem.clear();
    ++m_revision;
    return true;
}

void TakeRunner::clear() {
    m_start.reset();
    m_run.reset();
    m_take.reset();
    m_problem.clear();
    m_shownRevision = ++m_revision;
    dropJob();
}

void TakeRunner::rerun(const Setup& setup, int tick) {
    if (!open(setup)) {
        return;
    }
    m_tick = tick;
    m_exact = isQuick(*m_start, tick);
    if (!m_exact && sketch()) {
        m_shownRevision = m_revision;
    } else if (m_exact || !m_run || m_run->setup().scene != setup.scene) {
        m_run = *m_start;
        m_run->stepTo(m_exact ? tick : 0);
        m_shownRevision = m_revision;
    } else {
        m_run->retune(setup.tuning);
    }
    work();
}

void TakeRunner::continueWith(const Setup& setup) {
    if (!m_run) {
        rerun(setup, m_tick);
    } else if (open(setup)) {
        if (m_run->setup().tuning != setup.tuning) {
            m_run->retune(setup.tuning);
        }
        m_run->extend(setup.recording);
        work();
    }
}

const SceneRun& TakeRunner::nearestBefore(int tick) const {
    const SceneRun* nearest = m_start.get();
    if (m_take && m_takeRevision == m_revision) {
        for (const auto& snapshot : m_take->snapshots) {
            nearest = snapshot->tick() <= tick ? snapshot.get() : nearest;
        }
    }
    return m_exact && m_run->tick() <= tick && m_run->tick() > nearest->tick() ? *m_run : *nearest;
}

bool TakeRunner::sketch() {
    std::optional<SceneRun> run = sketchOf(*m_start, m_tick);
    const bool made = run.has_value();
    if (made) {
        m_run = std::move(run);
    }
    return made;
}

SceneRun TakeRunner::runAt(int tick) const {
    if (auto near = isQuick(nearestBefore(tick), tick) ? std::nullopt : sketchOf(*m_start, tick)) {
        return std::move(*near);
    }
    SceneRun run = nearestBefore(tick);
    run.stepTo(tick);
    return run;
}

void TakeRunner::seek(int tick) {
    m_tick = tick;
    if (!m_start) {
        return;
    }
    if (isQuick(nearestBefore(tick), tick)) {
        m_run = runAt(tick);
        m_exact = true;
    } else {
        m_exact = false;
        sketch();
        work();
    }
}

void TakeRunner::step() {
    ++m_tick;
    if (m_run) {
        m_run->step();
    }
}

void TakeRunner::dropJob() {
    if (const auto job = std::exchange(m_job, {})) {
        job->cancel();
    }
    m_worker.clear();
}

void TakeRunner::work() {
    dropJob();
    if (!m_exact) {
        // A newer edit does not cancel the playhead, or a steady drag would never show anything.
        m_worker.start([this, run = std::make_shared<SceneRun>(nearestBefore(m_tick)), tick = m_tick,
                        revision = m_revision] {
            while (run->tick() < tick && !m_closing) {
                run->step();
            }
            QMetaObject::invokeMethod(this, [this, revision, run] { receive(revision, *run); });
        });
    }
    if (m_takeRevision == m_revision) {
        return;
    }
    m_job = std::make_shared<Job>(tr("Measuring the scene").toStdString());
    emit jobStarted(m_job);
    m_worker.start([this, job = m_job, revision = m_revision, setup = m_start->setup()] {
        try {
            const auto take = std::make_shared<const Take>(record(setup, {true, job->progress()}));
            QMetaObject::invokeMethod(this, [this, revision, take] {
                if (m_start && take->setup.playsSameAs(m_start->setup())) {
                    receive(revision, take);
                }
            });
        } catch (const Cancelled&) {
            QMetaObject::invokeMethod(this, [this, revision, job] {
                if (job == m_job) { // No newer job took its place, so the user stopped it.
                    receive(revision, nullptr);
                }
            });
        }
        job->finish();
    });
}

void TakeRunner::receive(int revision, std::shared_ptr<const Take> take) {
    m_take = std::move(take);
    m_takeRevision = revision;
    emit takeChanged();
}

void TakeRunner::receive(int revision, const SceneRun& run) {
    if (m_exact || revision < m_shownRevision) {
        return;
    }
    // Playback may have moved on meanwhile, or a scrub gone elsewhere.
    const bool reachable = run.tick() <= m_tick && isQuick(run, m_tick);
    m_run = run;
    m_run->stepTo(reachable ? m_tick : 0);
    m_shownRevision = revision;
    m_exact = reachable && revision == m_revision;
    if (!m_exact && revision == m_revision) {
        seek(m_tick);
    }
    emit runChanged();
}

void TakeRunner::settle() {
    while (!isSettled()) {
        m_worker.waitForDone();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
}

} // namespace feelsmith
