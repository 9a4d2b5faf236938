#pragma once

#include "feelsmith/work/progress.h"

#include <atomic>
#include <exception>
#include <string>

namespace feelsmith {

/// What work throws when its job has been cancelled.
struct Cancelled : std::exception {};

/// One run of long work, as both its thread and whoever waits for it see it.
class Job {
public:
    explicit Job(std::string title) : m_title(std::move(title)) {}

    /// For the work, which the job must outlive.
    Progress progress() {
        return Progress([this](double share) {
            m_share = share;
            if (m_cancelled) {
                throw Cancelled();
            }
        });
    }

    const std::string& title() const { return m_title; }
    double share() const { return m_share; }
    void cancel() { m_cancelled = true; }
    /// Called by the work when it ends, however it does.
    void finish() { m_finished = true; }
    bool isRunning() const { return !m_finished && !m_cancelled; }

private:
    std::string m_title;
    std::atomic<double> m_share = 0;
    std::atomic<bool> m_cancelled = false;
    std::atomic<bool> m_finished = false;
};

} // namespace feelsmith
