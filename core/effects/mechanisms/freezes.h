#pragma once

#include "feelsmith/effects/clock.h"

#include <algorithm>

namespace feelsmith {

/// Keeps hit-stops that follow each other from freezing the game for good. Time spent frozen is a debt that
/// running pays off, and until it is paid only a much longer stop may begin. All times are real seconds.
class Freezes {
public:
    /// Whether a stop of this length may begin now; if so it is counted. `share` is the most that may be
    /// frozen.
    bool admit(double length, double now, double share) {
        constexpr double kMuchLonger = 1.5;
        constexpr double kOneBlow = 0.15; // Stops that overlap within this are felt as one.
        const bool frozen = !reached(now, m_end);
        if (!frozen && reached(0, m_debt)) {
            m_longest = 0;
        }
        const bool joins =
            frozen && (now == m_start || reached(std::max(m_end, m_start + kOneBlow), now + length));
        if (!joins && length < kMuchLonger * m_longest && share < 1) {
            return false;
        }
        m_start = frozen ? m_start : now;
        m_end = std::max(m_end, now + length);
        m_longest = std::max(m_longest, length);
        return true;
    }

    /// Counts the step that has just ended at `now`.
    void pass(double step, double now, double share) {
        m_debt =
            reached(now - step, m_end) ? std::max(m_debt - step, 0.0) : m_debt + step * (1 - share) / share;
    }

private:
    double m_debt = 0;
    double m_longest = 0; ///< Of the stops since there was no debt.
    double m_start = 0;
    double m_end = 0;
};

} // namespace feelsmith
