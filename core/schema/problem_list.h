#pragma once

#include "feelsmith/schema/problem.h"

namespace feelsmith {

/// Gathers problems during a walk over a tree, and keeps track of the dotted path.
class ProblemList {
public:
    explicit ProblemList(std::string_view path = {}) : m_path(path) {}

    /// Runs `visit` one step further down the path.
    template <class Visit>
    void within(std::string_view name, Visit visit) {
        const std::size_t size = m_path.size();
        m_path.append(size > 0 ? "." : "").append(name);
        visit();
        m_path.resize(size);
    }

    /// Notes a problem at the current path. A flood of them ends the walk with a Refusal.
    void add(std::string message) {
        m_problems.push_back({m_path, std::move(message)});
        if (m_problems.size() == kMostProblems) {
            m_problems.push_back({"", "stopped after " + std::to_string(kMostProblems) + " problems"});
            refuseIfAny();
        }
    }

    void refuseIfAny() const {
        if (!m_problems.empty()) {
            throw Refusal(m_problems);
        }
    }

    bool empty() const { return m_problems.empty(); }
    const std::string& path() const { return m_path; }
    void moveTo(std::string_view path) { m_path = path; }

private:
    static constexpr std::size_t kMostProblems = 100;
    std::string m_path;
    std::vector<Problem> m_problems;
};

} // namespace feelsmith
