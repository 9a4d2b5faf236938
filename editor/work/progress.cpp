#include "feelsmith/work/progress.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>
#include <thread>
#include <vector>

namespace feelsmith {

void Progress::tell(double share) const {
    if (m_listener) {
        m_listener(share);
    }
}

void Progress::tell(std::size_t done, std::size_t total) const {
    tell(static_cast<double>(done) / static_cast<double>(std::max<std::size_t>(total, 1)));
}

Progress Progress::part(double from, double to) const {
    return Progress([whole = *this, from, to](double share) { whole.tell(std::lerp(from, to, share)); });
}

Progress Progress::step(std::size_t index, std::size_t count) const {
    const double size = 1 / static_cast<double>(count);
    return part(static_cast<double>(index) * size, static_cast<double>(index + 1) * size);
}

void onAllCores(std::size_t count, const Progress& progress,
                const std::function<void(std::size_t, const Progress&)>& work) {
    constexpr std::size_t kParts = 1000; // Of one index's work.
    std::atomic<std::size_t> next = 0;
    std::atomic<std::size_t> partsDone = 0;
    const auto takeTurns = [&] {
        for (std::size_t index = next++; index < count; index = next++) {
            std::atomic<std::size_t> told = 0; // The work may have threads of its own.
            const Progress own([&](double share) {
                const auto parts = static_cast<std::size_t>(share * kParts);
                progress.tell(partsDone += parts - told.exchange(parts), count * kParts);
            });
            try {
                work(index, own);
                own.tell(1);
            } catch (...) {
                next = count;
                throw;
            }
        }
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(count, std::thread::hardware_concurrency())) {
        helpers.push_back(std::async(std::launch::async, takeTurns));
    }
    takeTurns();
    std::ranges::for_each(helpers, &std::future<void>::get);
}

} // namespace feelsmith
