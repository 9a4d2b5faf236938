#include "feelsmith/document/runs.h"

namespace feelsmith {

SharedRun Runs::of(const std::string& scene) const {
    const auto found =
        std::ranges::find_if(m_runs, [&](const Kept& each) { return each.run->scene == scene; });
    return found != m_runs.end() ? found->run : nullptr;
}

std::vector<SharedRun> Runs::unsaved() const {
    std::vector<SharedRun> runs;
    for (const auto& [run, saved] : m_runs) {
        if (!saved) {
            runs.push_back(run);
        }
    }
    return runs;
}

void Runs::keep(const SharedRun& run) {
    std::erase_if(m_runs, [&](const Kept& each) { return each.run->scene == run->scene; });
    m_runs.push_back({run});
    emit changed();
}

void Runs::forget(const std::string& scene) {
    std::erase_if(m_runs, [&](const Kept& each) { return each.run->scene == scene; });
    emit changed();
}

void Runs::markSaved(const SharedRun& run) {
    if (const auto found = std::ranges::find(m_runs, run, &Kept::run); found != m_runs.end()) {
        found->saved = true;
        emit changed();
    }
}

} // namespace feelsmith
