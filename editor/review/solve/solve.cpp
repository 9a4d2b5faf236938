#include "feelsmith/review/solve/solve.h"

#include "feelsmith/preset/lineage.h"
#include "feelsmith/preset/resolving.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/review/solve/holds.h"
#include "feelsmith/review/solve/search.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace feelsmith {
namespace {

using namespace solving;

constexpr int kMostRounds = 16;
constexpr int kMostHelpers = 3;
constexpr std::size_t kFewDials = 6; // So few can all be searched together.

/// Changing these would change the test, and not what is tested. A step's chance only rolls the dice again.
bool isYardstick(const Knob& knob) {
    return knob.path == "world.tick_rate" || isWithin(knob.path, "scenes") || isWithin(knob.path, "levels") ||
           isWithin(knob.path, "budgets") || (isWithin(knob.path, "cues") && nameOf(knob.path) == "chance");
}

/// The entries and records that can bear on a trial: all but the cues and effects that nothing leads to.
std::set<std::string> subjectsInReach(const Playable& subject, const Trials& trials) {
    std::map<std::string, std::vector<std::string>> leads;
    forEachParameter(subject.preset, [&](const std::string& path, const Field& field, const Value& value) {
        if (field.kind == Kind::Reference) {
            leads[subjectOf(path)].push_back(std::get<std::string>(value));
        }
    });
    for (const auto& [entry, model] : likesIn(subject.preset.resolved().flat)) {
        leads[subjectOf(entry)].push_back(subjectOf(model));
    }
    const Tuning& tuning = *subject.tuning;
    std::vector<std::string> open{playedName(trials.plan().setup)};
    for (const Member& top : subject.preset.root().members()) {
        for (const Member& each : std::get<Group>(top.value).members()) {
            std::string path = subjectOf(joinPath(top.name, each.name));
            if (tuning.playable(tuning.directory.find(keyOf(path))) == nullptr || trials.plays(path)) {
                open.push_back(std::move(path));
            }
        }
    }
    std::set<std::string> reached;
    while (!open.empty()) {
        const auto [path, isNew] = reached.insert(std::move(open.back()));
        open.pop_back();
        if (isNew) {
            std::ranges::move(leads[*path], std::back_inserter(open));
        }
    }
    return reached;
}

/// Takes up the dials that help most, turns them, and looks again from where that leads: another one may
/// hold the measure there.
class Solver {
public:
    Solver(Trials& trials, Dials allowed) : m_trials(trials), m_allowed(std::move(allowed)) {}

    const Trial& run() {
        takeUpDials(kMostRounds);
        if (!m_best->reached()) {
            tryHarder();
        }
        return *m_best;
    }

    /// Goes on with more dials, to see which of them hold the measures where they are.
    const Trial& runWith(Dials allowed) {
        m_allowed = std::move(allowed);
        takeUpDials(kMostHelpers);
        return *m_best;
    }

    /// For each want that is missed, a trial that meets it alone if there is one. Conflicts show in these.
    void tryEachAlone() {
        for (std::size_t want = 0; want < m_best->gaps.size() && m_best->gaps.size() > 1; ++want) {
            SolvePlan one = m_trials.plan();
            one.wants = {one.wants[want]};
            if (m_best->gaps[want] != 0) {
                Trials alone(m_trials, one);
                m_trials.at(Solver(alone, m_taken).run().point);
            }
        }
    }

    bool isIdle(int dial) const { return !strengths.contains(dial) && !m_best->point.contains(dial); }

    std::map<int, double> strengths; ///< Of each dial that has been seen to move a wanted measure.

private:
    void takeUpDials(int rounds) {
        for (int fruitless = 0; rounds > 0 && fruitless < 3 && !m_best->reached(); --rounds) {
            const double missBefore = m_best->miss;
            const Trial& from = eased();
            const std::vector<Lean> leans = leansAt(from, without(m_allowed, m_taken));
            if (leans.empty()) {
                break;
            }
            std::ranges::transform(leans, std::back_inserter(m_taken), &Lean::dial);
            m_leans.insert(m_leans.end(), leans.begin(), leans.end());
            turn(from, leans);
            fruitless = m_best->miss < 0.97 * missBefore ? 0 : fruitless + 1;
        }
    }

    /// The best trial, with the dials that no longer matter turned further still. That shows what else does.
    const Trial& eased() {
        const Trial* trial = m_best;
        for (const auto& [dial, value] : m_best->point) {
            const double way = std::copysign(1, m_trials.dial(dial).turnOf(value));
            const Trial& further = m_trials.at(m_trials.turned(trial->point, dial, way * 2 * kNudge));
            trial = further.miss <= trial->miss ? &further : trial;
        }
        return *trial;
    }

    std::vector<Lean> leansAt(const Trial& from, const Dials& dials) {
        // A zero mostly means that something is off, and switching it on is the last resort.
        Dials on = dials;
        std::erase_if(on, [this](int dial) { return m_trials.dial(dial).start == 0; });
        for (const auto& [some, turn] : {std::pair(on, kNudge), {on, kShove}, {without(dials, on), kNudge}}) {
            const std::vector<Response> responses = probe(m_trials, from, some, turn);
            for (const Response& response : responses) {
                strengths[response.dial] = std::max(strengths[response.dial], response.strength());
            }
            std::vector<Lean> leans = bestLeans(from, responses);
            leans = leans.empty() ? jointLeans(m_trials, from, responses) : leans;
            if (!leans.empty()) {
                return leans;
            }
        }
        return {};
    }

    static Dials without(Dials dials, const Dials& some) {
        std::erase_if(dials, [&](int dial) { return std::ranges::count(some, dial) > 0; });
        return dials;
    }

    void keep(const Trial& trial) { m_best = trial.beats(*m_best) ? &trial : m_best; }

    int budget(int each) const { return each * (1 + static_cast<int>(m_taken.size())); }

    void turn(const Trial& from, std::span<const Lean> leans) {
        const bool several = from.gaps.size() > 1;
        if (several) {
            keep(search(m_trials, from, m_taken, Method::Linear, kNudge, budget(12)));
        }
        if (!m_best->reached()) {
            keep(stride(m_trials, from, leans));
        }
        if (m_leans.size() > leans.size()) { // Sharing the change evenly may take less of it.
            keep(stride(m_trials, m_trials.start(), m_leans));
        }
        keep(search(m_trials, *m_best, m_taken, Method::Simplex, kNudge / 2, budget(several ? 30 : 12)));
    }

    void tryHarder() {
        if (m_allowed.size() <= kFewDials) {
            m_taken = m_allowed;
        }
        for (const int dial : m_taken) {
            for (const double way : {-1, 1}) {
                keep(m_best->reached() ? *m_best : stride(m_trials, *m_best, std::array{Lean{dial, way}}));
            }
        }
        std::erase_if(m_taken, [this](int dial) { return isIdle(dial); });
        keep(search(m_trials, *m_best, m_taken, Method::Linear, kNudge / 3, budget(12)));
        if (m_taken.size() <= kFewDials) {
            keep(search(m_trials, *m_best, m_taken, Method::Global, 1, budget(40)));
        }
        keep(search(m_trials, *m_best, m_taken, Method::Simplex, kNudge / 6, budget(30)));
    }

    Trials& m_trials;
    Dials m_allowed;
    Dials m_taken;
    std::vector<Lean> m_leans;
    const Trial* m_best = &m_trials.start();
};

Solution solutionAt(Trials& trials, const Trial& trial, const std::map<int, double>& strengths) {
    Solution solution{.reached = trial.reached(), .edits = trials.editsAt(trial.point)};
    for (const auto& [dial, value] : trial.point) {
        solution.moves.push_back({trials.dial(dial).knob, trials.dial(dial).start, value});
    }
    for (std::size_t want = 0; want < trial.values.size(); ++want) {
        solution.outcomes.push_back({trials.plan().wants[want], trials.unit(want),
                                     trials.start().values[want], trial.values[want], trial.gaps[want] == 0});
    }
    double strongest = 0;
    for (const auto& [dial, strength] : strengths) {
        strongest = std::max(strongest, strength);
    }
    for (const auto& [dial, strength] : strengths) {
        solution.levers.push_back({trials.dial(dial).knob, strength / strongest});
    }
    std::ranges::stable_sort(solution.levers, std::greater<>(), &Lever::strength);
    return solution;
}

} // namespace

Solution solve(const Playable& subject, const SolvePlan& plan, const Progress& progress) {
    if (plan.wants.empty()) {
        throw Refusal("", "there is nothing to reach; name a measure and the value that it should have");
    }
    std::vector<Knob> knobs;
    std::set<Knob> named;
    for (const std::string& name : plan.vary) {
        std::ranges::copy_if(knobsOf(subject.preset, name), std::back_inserter(knobs),
                             [&](const Knob& knob) { return named.insert(knob).second; });
    }
    std::ranges::copy_if(knobsOf(subject.preset, ""), std::back_inserter(knobs),
                         [&](const Knob& knob) { return !isYardstick(knob) && !named.contains(knob); });
    Trials trials(subject, plan, knobs, progress);
    const std::set<std::string> inReach = subjectsInReach(subject, trials);
    Dials all;
    for (int dial = 0; dial < std::ssize(knobs); ++dial) {
        if (dial < std::ssize(named) || inReach.contains(subjectOf(knobs[dial].path))) {
            all.push_back(dial);
        }
    }
    const Dials allowed(all.begin(), named.empty() ? all.end() : all.begin() + std::ssize(named));

    Solver solver(trials, allowed);
    const Trial& nearest = tidy(trials, solver.run());
    std::vector<Solution::Hold> holds;
    if (!nearest.reached()) {
        Dials idle = allowed.size() <= kFewDials ? allowed : Dials();
        std::erase_if(idle, [&](int dial) { return !solver.isIdle(dial); });
        solver.tryEachAlone();
        const Trial& free = named.empty() ? nearest : tidy(trials, solver.runWith(all));
        std::vector<Lean> helpers;
        for (const auto& [dial, value] : free.isNearerThan(nearest) ? free.point : Point()) {
            if (dial >= std::ssize(allowed)) {
                helpers.push_back({dial, value > trials.dial(dial).start ? 1.0 : -1.0});
            }
        }
        holds = holdsAt(trials, nearest, allowed, idle, helpers);
    }
    Solution solution = solutionAt(trials, nearest, solver.strengths);
    solution.holds = std::move(holds);
    return solution;
}

} // namespace feelsmith
