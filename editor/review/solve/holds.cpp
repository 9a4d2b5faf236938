#include "feelsmith/review/solve/holds.h"

#include "feelsmith/review/value_text.h"

#include <algorithm>
#include <cmath>

namespace feelsmith::solving {
namespace {

using Hold = Solution::Hold;
using Cause = Hold::Cause;

class Blame {
public:
    Blame(Trials& trials, const Trial& nearest, const Dials& allowed)
        : m_trials(trials), m_nearest(nearest), m_allowed(allowed) {
        for (std::size_t want = 0; want < nearest.gaps.size(); ++want) {
            if (nearest.gaps[want] != 0) {
                m_missed.push_back(want);
            }
        }
    }

    void limits() {
        for (const int index : m_allowed) {
            const Dial& dial = m_trials.dial(index);
            const double value = m_trials.valueOf(m_nearest.point, index);
            const bool lowest = value == dial.limits.min;
            // One that stood at its limit from the start counts only where there are few to blame.
            if ((lowest || value == dial.limits.max) && (value != dial.start || m_allowed.size() <= 4) &&
                m_nearest.isNearerThan(
                    m_trials.at(m_trials.turned(m_nearest.point, index, lowest ? kShove : -kShove)))) {
                add(Cause::Limit, dial.knob,
                    QString(lowest ? "%1 is at its lower limit, %2" : "%1 is at its upper limit, %2")
                        .arg(qtText(dial.knob.name()),
                             withUnit(value, m_trials.preset().field(dial.knob.path).quantity.unit)));
            }
        }
    }

    void idle(int dial) {
        const Knob& knob = m_trials.dial(dial).knob;
        add(Cause::NoEffect, knob, QString("%1 does not move %2").arg(qtText(knob.name()), names(m_missed)));
    }

    void helper(const Lean& lean) {
        const Knob& knob = m_trials.dial(lean.dial).knob;
        QString who = qtText(knob.name());
        for (const std::string& reference : referencesTo(m_trials.preset(), subjectOf(knob.path))) {
            if (const std::string_view step = parentOf(reference);
                nameOf(parentOf(step)) == "steps" && m_trials.plays(subjectOf(step))) {
                who +=
                    QString(" (the step %1 of %2)").arg(qtText(quote(nameOf(step))), qtText(subjectOf(step)));
                break;
            }
        }
        add(Cause::Other, knob,
            QString("%1 holds %2 there; let it %3")
                .arg(who, names(m_missed), lean.way > 0 ? "rise" : "fall"));
    }

    /// A want that some trial met was given up for the others.
    void conflicts() {
        for (const std::size_t want : m_missed) {
            const Trial* meeting = bestOf([&](const Trial& trial) { return trial.gaps[want] == 0; });
            std::vector<std::size_t> others;
            for (std::size_t other = 0; meeting != nullptr && other < meeting->gaps.size(); ++other) {
                if (std::abs(meeting->gaps[other]) > std::abs(m_nearest.gaps[other])) {
                    others.push_back(other);
                }
            }
            if (!others.empty()) {
                add(Cause::Conflict, {},
                    QString("%1 conflicts with %2: meeting it makes that %3")
                        .arg(goal(want), goal(others.front()), reading(*meeting, others.front())));
                return;
            }
        }
    }

    void steps() {
        const std::size_t want = m_missed.front();
        const auto side = [&](double sign) {
            return bestOf([&](const Trial& trial) {
                return trial.gaps[want] * sign > 0 && std::isfinite(trial.values[want]);
            });
        };
        if (side(-1) != nullptr && side(1) != nullptr) {
            add(Cause::Steps, {},
                QString("%1 moves in steps, and goes from %2 to %3")
                    .arg(names({want}), reading(*side(-1), want), reading(*side(1), want)));
        }
    }

    void endless() {
        const bool neverRests = std::ranges::any_of(m_missed, [this](std::size_t want) {
            return m_trials.plan().wants[want].measure == "time_to_rest" && m_nearest.values[want] == kNever;
        });
        for (const std::string& entry : neverRests ? m_trials.endless() : std::vector<std::string>()) {
            add(Cause::Other, {entry},
                qtText(entry) + " goes on until it is stopped, so nothing comes to rest");
        }
    }

    void nothing() {
        add(Cause::NoEffect, {},
            QString("no number of the preset brings %1 any nearer").arg(names(m_missed)));
    }

    std::vector<Hold> holds;

private:
    void add(Cause cause, const Knob& knob, const QString& message) {
        holds.push_back({cause, knob, message});
    }

    /// Among the trials that move only what may move.
    template <class Test>
    const Trial* bestOf(Test test) const {
        const Trial* best = nullptr;
        for (const auto& [point, trial] : m_trials.played()) {
            const bool fair = std::ranges::all_of(
                point, [&](const auto& each) { return std::ranges::binary_search(m_allowed, each.first); });
            best =
                fair && trial.valid && test(trial) && (best == nullptr || trial.beats(*best)) ? &trial : best;
        }
        return best;
    }

    QString names(const std::vector<std::size_t>& wants) const {
        QStringList words;
        for (const std::size_t want : wants) {
            words << qtText(m_trials.plan().wants[want].measure);
        }
        words.removeDuplicates();
        return briefList(words);
    }
    QString goal(std::size_t want) const {
        const Want& wanted = m_trials.plan().wants[want];
        return qtText(wanted.measure) + (wanted.isOneValue() ? " = " : " ") +
               goalText(wanted.range, m_trials.unit(want));
    }
    QString reading(const Trial& trial, std::size_t want) const {
        return withUnit(trial.values[want], m_trials.unit(want), 4);
    }

    Trials& m_trials;
    const Trial& m_nearest;
    const Dials& m_allowed;
    std::vector<std::size_t> m_missed;
};

} // namespace

std::vector<Hold> holdsAt(Trials& trials, const Trial& nearest, const Dials& allowed, const Dials& idle,
                          std::span<const Lean> helpers) {
    Blame blame(trials, nearest, allowed);
    blame.limits();
    blame.endless();
    blame.conflicts();
    if (blame.holds.empty()) {
        blame.steps();
    }
    for (const int dial : idle) {
        blame.idle(dial);
    }
    for (const Lean& lean : helpers) {
        blame.helper(lean);
    }
    if (blame.holds.empty()) {
        blame.nothing();
    }
    return std::move(blame.holds);
}

} // namespace feelsmith::solving
