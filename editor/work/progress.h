#pragma once

#include <cstddef>
#include <functional>

namespace feelsmith {

/// Where long work tells how far it has come. Telling may throw, which is how the work is stopped.
class Progress {
public:
    /// Nobody listens.
    Progress() = default;
    /// `listener` gets a share from 0 to 1, on any thread.
    explicit Progress(std::function<void(double)> listener) : m_listener(std::move(listener)) {}

    void tell(double share) const;
    void tell(std::size_t done, std::size_t total) const;
    /// For a step that takes the work from one share to another.
    Progress part(double from, double to) const;
    /// For one of `count` equal steps.
    Progress step(std::size_t index, std::size_t count) const;

private:
    std::function<void(double)> m_listener;
};

/// Calls `work` with 0 to `count` − 1 on all cores, and passes on what it throws.
void onAllCores(std::size_t count, const Progress& progress,
                const std::function<void(std::size_t, const Progress&)>& work);

} // namespace feelsmith
