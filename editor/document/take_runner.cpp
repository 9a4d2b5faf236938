#include "feelsmith/document/take_runner.h"

#include "feelsmith/schema/problem.h"

#include <QCoreApplication>

#include <utility>

namespace feelsmith {
namespace {

/// Whether stepping there takes no more than a few milliseconds, going by objects × ticks.
bool isQuick(const Playthrough& from, int tick) {
    constexpr std::int64_t kTickOverhead = 300; // In objects.
    return (tick - from.tick()) * (from.crowd() + kTickOverhead) < 700'000;
}

/// A capture's world at a tick, run from a little before it. None for any other scene.
std::optional<Playthrough> sketchOf(const Playthrough& start, int tick) {
    constexpr int kLeadSeconds = 2;
    if (captureOf(start.setup()) == nullptr) {
        return {};
    }
    Setup setup = start.setup();
    setup.sketchFrom = tick - kLeadSeconds * start.rate();
    Playthrough playthrough(std::move(setup));
    playthrough.stepTo(tick);
    return playthrough;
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
        m_start = std::make_shared<const Playthrough>(setup);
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
    m_playthrough.reset();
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
    } else if (m_exact || !m_playthrough || m_playthrough->setup().scene != setup.scene) {
        m_playthrough = *m_start;
        m_playthrough->stepTo(m_exact ? tick : 0);
        m_shownRevision = m_revision;
    } else {
        m_playthrough->retune(setup.tuning);
    }
    work();
}

void TakeRunner::continueWith(const Setup& setup) {
    if (!m_playthrough) {
        rerun(setup, m_tick);
    } else if (open(setup)) {
        if (m_playthrough->setup().tuning != setup.tuning) {
            m_playthrough->retune(setup.tuning);
        }
        m_playthrough->extend(setup.recording);
        work();
    }
}

const Playthrough& TakeRunner::nearestBefore(int tick) const {
    const Playthrough* nearest = m_start.get();
    if (m_take && m_takeRevision == m_revision) {
        for (const auto& snapshot : m_take->snapshots) {
            nearest = snapshot->tick() <= tick ? snapshot.get() : nearest;
        }
    }
    return m_exact && m_playthrough->tick() <= tick && m_playthrough->tick() > nearest->tick()
               ? *m_playthrough
               : *nearest;
}

bool TakeRunner::sketch() {
    std::optional<Playthrough> playthrough = sketchOf(*m_start, m_tick);
    const bool made = playthrough.has_value();
    if (made) {
        m_playthrough = std::move(playthrough);
    }
    return made;
}

Playthrough TakeRunner::playthroughAt(int tick) const {
    if (auto near = isQuick(nearestBefore(tick), tick) ? std::nullopt : sketchOf(*m_start, tick)) {
        return std::move(*near);
    }
    Playthrough playthrough = nearestBefore(tick);
    playthrough.stepTo(tick);
    return playthrough;
}

void TakeRunner::seek(int tick) {
    m_tick = tick;
    if (!m_start) {
        return;
    }
    if (isQuick(nearestBefore(tick), tick)) {
        m_playthrough = playthroughAt(tick);
        m_exact = true;
    } else {
        m_exact = false;
        sketch();
        work();
    }
}

void TakeRunner::step() {
    ++m_tick;
    if (m_playthrough) {
        m_playthrough->step();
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
        m_worker.start([this, playthrough = std::make_shared<Playthrough>(nearestBefore(m_tick)),
                        tick = m_tick, revision = m_revision] {
            while (playthrough->tick() < tick && !m_closing) {
                playthrough->step();
            }
            QMetaObject::invokeMethod(this,
                                      [this, revision, playthrough] { receive(revision, *playthrough); });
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

void TakeRunner::receive(int revision, const Playthrough& playthrough) {
    if (m_exact || revision < m_shownRevision) {
        return;
    }
    // Playback may have moved on meanwhile, or a scrub gone elsewhere.
    const bool reachable = playthrough.tick() <= m_tick && isQuick(playthrough, m_tick);
    m_playthrough = playthrough;
    m_playthrough->stepTo(reachable ? m_tick : 0);
    m_shownRevision = revision;
    m_exact = reachable && revision == m_revision;
    if (!m_exact && revision == m_revision) {
        seek(m_tick);
    }
    emit playthroughChanged();
}

void TakeRunner::settle() {
    while (!isSettled()) {
        m_worker.waitForDone();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
}

} // namespace feelsmith
