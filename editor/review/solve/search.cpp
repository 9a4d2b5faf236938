#include "feelsmith/review/solve/search.h"

#include "feelsmith/review/value_text.h"

#include <nlopt.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace feelsmith::solving {
namespace {

constexpr double kWidestTurn = 12;

/// What NLopt calls back. Nothing may be thrown through it.
struct Searcher {
    Trials& trials;
    const Dials& dials;
    const Trial& from;
    nlopt_opt optimizer;
    const Trial* best = &from;
    std::exception_ptr stopped;

    const Trial& at(const double* turns) {
        try {
            Point point = from.point;
            for (std::size_t index = 0; index < dials.size(); ++index) {
                point = trials.with(point, dials[index], trials.dial(dials[index]).valueAt(turns[index]));
            }
            const Trial& trial = stopped ? *best : trials.at(point);
            best = trial.beats(*best) ? &trial : best;
            if (best->reached()) {
                nlopt_force_stop(optimizer);
            }
            return trial;
        } catch (...) {
            stopped = std::current_exception();
            nlopt_force_stop(optimizer);
            return *best;
        }
    }

    static double miss(unsigned /*count*/, const double* turns, double* /*gradient*/, void* self) {
        return static_cast<Searcher*>(self)->at(turns).miss;
    }
    static double change(unsigned count, const double* turns, double* /*gradient*/, void* /*self*/) {
        return std::inner_product(turns, turns + count, turns, 0.0);
    }
    /// Two for each want: its gap is neither above zero nor below.
    static void gaps(unsigned count, double* result, unsigned /*dials*/, const double* turns,
                     double* /*gradient*/, void* self) {
        const Trial& trial = static_cast<Searcher*>(self)->at(turns);
        for (unsigned index = 0; index < count; ++index) {
            result[index] = trial.gaps[index / 2] * (index % 2 == 0 ? 1 : -1);
        }
    }
};

/// The values on either side with one digit, then those that end in a 5, then with two digits, and so on.
std::vector<std::array<double, 2>> roundings(const Dial& dial, double value) {
    constexpr int kMostDigits = 7;
    std::vector<std::array<double, 2>> pairs;
    double step = std::pow(10, std::floor(std::log10(std::abs(value))));
    for (int level = 0; level < 2 * kMostDigits && (step >= 1 || !dial.whole); ++level) {
        const auto times = [step](double count) { return shortNumber(count * step, 12).toDouble(); };
        pairs.push_back({times(std::floor(value / step + 1e-9)), times(std::ceil(value / step - 1e-9))});
        step /= level % 2 == 0 ? 2 : 5;
    }
    return pairs;
}

class Tidier {
public:
    Tidier(Trials& trials, const Trial& found) : m_trials(trials), m_found(found), m_best(&found) {}

    const Trial& run() {
        for (const int dial : changed()) {
            Dials others = changed();
            std::erase(others, dial);
            const Trial& without = mended(valued(dial, m_trials.dial(dial).start), others);
            // One number that moves a little further is less change than two.
            m_best = isAsGood(without) && without.change <= 2 * m_best->change ? &without : m_best;
        }
        for (const int dial : changed()) {
            pullBack(dial);
        }
        for (Dials open = changed(); !open.empty();) {
            const int dial = open.front();
            open.erase(open.begin());
            round(dial, open);
        }
        return *m_best;
    }

private:
    /// Small values first: a large one has finer round neighbours with which to make up for them.
    Dials changed() const {
        Dials dials;
        for (const auto& [dial, value] : m_best->point) {
            dials.push_back(dial);
        }
        std::ranges::stable_sort(dials, {}, [this](int dial) { return std::abs(m_best->point.at(dial)); });
        return dials;
    }

    bool isAsGood(const Trial& trial) const {
        const auto staysMet = [](double before, double now) { return before != 0 || now == 0; };
        return trial.miss <= m_found.miss * 1.002 && std::ranges::equal(m_found.gaps, trial.gaps, staysMet);
    }

    const Trial& valued(int dial, double value) {
        return m_trials.at(m_trials.with(m_best->point, dial, value));
    }

    /// Lets the other dials make up for a change to one.
    const Trial& mended(const Trial& trial, const Dials& others) {
        if (isAsGood(trial) || others.empty() || others.size() > 3) {
            return m_trials.at(trial.point);
        }
        return search(m_trials, trial, others, m_found.reached() ? Method::Linear : Method::Simplex, 0.06,
                      5 + 5 * static_cast<int>(others.size()));
    }

    void pullBack(int dial) {
        double near = 0;
        double far = m_trials.turnOf(m_best->point, dial);
        // Most values are on their edge already, so the first step is small.
        double turn = far - std::clamp(far, -0.02, 0.02);
        while (std::abs(far - near) > 0.021) {
            const Trial& trial = valued(dial, m_trials.dial(dial).valueAt(turn));
            const bool holds =
                isAsGood(trial) && trial.miss <= m_found.miss && trial.error <= m_best->error + 1e-6;
            m_best = holds ? &trial : m_best;
            (holds ? far : near) = turn;
            turn = (near + far) / 2;
        }
    }

    void round(int dial, const Dials& open) {
        const Dial& scale = m_trials.dial(dial);
        const double value = m_trials.valueOf(m_best->point, dial);
        if (value == 0 || value == scale.start) {
            return;
        }
        // A rounder value is worth a little more change, and no more.
        const double turn = std::abs(scale.turnOf(value));
        const double furthest = turn + std::max(turn / 4, 0.1);
        for (const auto& pair : roundings(scale, value)) {
            const Trial* choice = nullptr;
            for (const double each : pair) {
                if (scale.limits.contains(each) && std::abs(scale.turnOf(each)) <= furthest &&
                    std::abs(scale.turnOf(each) - scale.turnOf(value)) <= furthest - turn) {
                    const Trial& trial = mended(valued(dial, each), open);
                    choice = isAsGood(trial) && (choice == nullptr || trial.beats(*choice)) ? &trial : choice;
                }
            }
            if (choice != nullptr) {
                m_best = choice;
                return;
            }
        }
    }

    Trials& m_trials;
    const Trial& m_found;
    const Trial* m_best;
};

} // namespace

const Trial& search(Trials& trials, const Trial& from, const Dials& dials, Method method, double stride,
                    int mostTrials) {
    if (from.reached() || dials.empty()) {
        return trials.at(from.point);
    }
    constexpr std::array kAlgorithms{NLOPT_LN_COBYLA, NLOPT_LN_SBPLX, NLOPT_GN_DIRECT_L};
    const std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)> owner(
        nlopt_create(kAlgorithms[static_cast<std::size_t>(method)], static_cast<unsigned>(dials.size())),
        nlopt_destroy);
    nlopt_opt optimizer = owner.get();
    std::vector<double> turns;
    std::vector<double> lows;
    std::vector<double> highs;
    std::vector<double> steps;
    for (const int index : dials) {
        const Dial& dial = trials.dial(index);
        const double turn = turns.emplace_back(trials.turnOf(from.point, index));
        const double reach = method == Method::Global ? stride : kWidestTurn;
        lows.push_back(std::max(dial.turnOf(dial.limits.min), turn - reach));
        highs.push_back(std::min(dial.turnOf(dial.limits.max), turn + reach));
        const double one = dial.whole ? dial.turnOf(trials.valueOf(from.point, index) + 1) - turn : 0;
        steps.push_back(std::max(stride, one));
    }
    Searcher searcher{trials, dials, from, optimizer};
    nlopt_set_lower_bounds(optimizer, lows.data());
    nlopt_set_upper_bounds(optimizer, highs.data());
    nlopt_set_initial_step(optimizer, steps.data());
    nlopt_set_maxeval(optimizer, mostTrials);
    nlopt_set_xtol_abs1(optimizer, 2e-4);
    nlopt_set_min_objective(optimizer, method == Method::Linear ? Searcher::change : Searcher::miss,
                            &searcher);
    if (method == Method::Linear) {
        nlopt_add_inequality_mconstraint(optimizer, static_cast<unsigned>(2 * from.gaps.size()),
                                         Searcher::gaps, &searcher, nullptr);
    }
    double least = 0;
    nlopt_optimize(optimizer, turns.data(), &least); // However it ends, the best trial is the answer.
    if (searcher.stopped) {
        std::rethrow_exception(searcher.stopped);
    }
    return *searcher.best;
}

const Trial& stride(Trials& trials, const Trial& from, std::span<const Lean> leans) {
    const Trial* best = &from;
    const auto goesTooFar = [&](double turn) {
        const Trial& trial = trials.at(leaned(trials, from.point, leans, turn));
        best = trial.beats(*best) ? &trial : best;
        return !trial.valid || trial.miss > from.miss ||
               std::inner_product(from.gaps.begin(), from.gaps.end(), trial.gaps.begin(), 0.0) <= 0;
    };
    double near = 0;
    double far = kNudge;
    while (!goesTooFar(far)) {
        near = far;
        far *= 2;
        if (near > kWidestTurn) {
            return *best;
        }
    }
    while (far - near > 5e-4 && !best->reached()) {
        const double middle = (near + far) / 2;
        (goesTooFar(middle) ? far : near) = middle;
    }
    return *best;
}

const Trial& tidy(Trials& trials, const Trial& found) {
    return Tidier(trials, found).run();
}

} // namespace feelsmith::solving
