#include "feelsmith/widgets/solve/solve_panel.h"

#include "feelsmith/document/workspace.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/theme/controls.h"
#include "feelsmith/widgets/common/played_setup.h"
#include "feelsmith/widgets/common/wording.h"
#include "feelsmith/widgets/solve/solve_rows.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>

namespace feelsmith {
namespace {

constexpr int kPauseMs = 300;
constexpr std::size_t kMostLevers = 24;

/// The player's take is silent, so those of its sound are added.
std::vector<Measure> measuresOf(const Player& player) {
    std::vector<Measure> measures = player.take() ? player.take()->measures : std::vector<Measure>();
    if (!measures.empty()) {
        measures.push_back({"audio_peak_db", 0, "dB"});
        measures.push_back({"clipped_samples", 0, "samples"});
    }
    return measures;
}

} // namespace

SolvePanel::SolvePanel(Workspace& workspace)
    : m_workspace(workspace), m_title(theme::plainLabel()), m_goalList(new QVBoxLayout),
      m_leverHeader(new QWidget), m_leverList(new QVBoxLayout), m_headline(theme::plainLabel()),
      m_details(theme::plainLabel({}, "label")), m_apply(new QPushButton),
      m_solver(workspace, tr("Solving"), [this] { return prepare(); }) {
    layOut();
    connect(m_apply, &QPushButton::clicked, this, &SolvePanel::apply);
    connect(m_automatic, &QToolButton::clicked, this, [this] {
        m_byHand = false;
        restart(0);
    });
    connect(&m_solver, &Background::failed, this,
            [this](const QString& reason) { say(tr("Not solved"), reason, "warning"); });
    connect(&workspace, &Workspace::changed, this, &SolvePanel::followEdit);
    connect(&workspace.player(), &Player::stateChanged, this, &SolvePanel::followPlayer);
    connect(this, &SolvePanel::finished, this, &SolvePanel::clear);
    clear();
}

void SolvePanel::followEdit(const Change& change) {
    if (m_goals.empty()) {
        return;
    }
    if (m_document != &m_workspace.document()) {
        emit finished();
    } else if (change.touches("budgets") && std::ranges::any_of(m_goals, &GoalRow::isBudget)) {
        meetBudgets();
    } else {
        restart(kPauseMs);
    }
}

/// The goals stay with their scene or cue, and follow its seed and the way that it is auditioned.
void SolvePanel::followPlayer() {
    const Setup playing = playedSetup(m_workspace.player());
    if (!m_goals.empty() && playing.playsSameAs(m_setup) && !isSamePlay(playing, m_setup)) {
        m_setup = playing;
        restart(kPauseMs);
    }
    announceGoals();
}

void SolvePanel::offerMeasures(QMenu& menu) {
    menu.clear();
    for (const Measure& measure : measuresOf(m_workspace.player())) {
        if (!measure.idle || measure.name.find('.') == std::string::npos) {
            menu.addAction(theme::plainCaption(measureCaption(measure.name)), this,
                           [this, name = measure.name] { rowOf(name).setFocus(); });
        }
    }
}

GoalRow& SolvePanel::rowOf(const std::string& measure) {
    const Setup playing = playedSetup(m_workspace.player());
    if (!playing.playsSameAs(m_setup)) {
        dropGoals(std::not_fn(&GoalRow::isBudget));
        m_byHand = false;
    }
    m_setup = playing;
    const auto row =
        std::ranges::find(m_goals, measure, [](const GoalRow* each) { return each->want().name(); });
    if (row != m_goals.end()) {
        return **row;
    }
    const std::vector<Measure> measures = measuresOf(m_workspace.player());
    const auto known = std::ranges::find(measures, measure, &Measure::name);
    GoalRow& added = addGoal({measure}, known != measures.end() ? known->unit : "");
    added.dropGoal();
    return added;
}

GoalRow& SolvePanel::addGoal(const Want& want, const std::string& unit) {
    GoalRow* row = m_goals.emplace_back(new GoalRow(want, unit));
    m_document = &m_workspace.document();
    m_goalList->addWidget(row);
    row->show();
    connect(row, &GoalRow::typed, this, [this, row](const QString& text) { type(*row, text); });
    connect(row, &GoalRow::removed, this, [this, row] { type(*row, {}); });
    return *row;
}

void SolvePanel::dropGoals(const std::function<bool(const GoalRow&)>& which) {
    std::erase_if(m_goals, [&](GoalRow* row) {
        if (!which(*row)) {
            return false;
        }
        row->disconnect(this);
        theme::discard(row);
        return true;
    });
}

void SolvePanel::setGoal(const QString& measure, const QString& text) {
    type(rowOf(measure.toStdString()), text);
    if (m_goals.empty()) {
        emit finished();
    } else {
        emit needed();
    }
}

void SolvePanel::type(GoalRow& row, const QString& text) {
    bool drop = text.trimmed().isEmpty();
    try {
        drop ? row.dropGoal() : row.setGoal(text);
    } catch (const Refusal& refusal) {
        emit m_workspace.refused(QString::fromUtf8(refusal.what()));
        drop = !row.hasGoal();
    }
    dropGoals([&](const GoalRow& each) { return drop && &each == &row; });
    m_rankAnew = true;
    restart(0);
}

void SolvePanel::meetBudgets() {
    dropGoals(&GoalRow::isBudget);
    const std::vector<Want> budgets = budgetWants(*m_workspace.tuning());
    for (const Want& want : budgets) {
        addGoal(want, "");
    }
    m_rankAnew = true;
    restart(0);
    if (m_goals.empty()) {
        say(tr("This preset has no budgets"),
            tr("A budget is the range that a measure must stay in. Add one from the outline."));
    }
}

void SolvePanel::clear() {
    dropGoals([](const GoalRow&) { return true; });
    m_byHand = false;
    restart(0);
}

void SolvePanel::announceGoals() {
    QHash<QString, QString> goals;
    for (const GoalRow* row : m_goals) {
        if (!row->isBudget() && playedSetup(m_workspace.player()).playsSameAs(m_setup)) {
            goals.insert(qtText(row->want().measure), row->goal());
        }
    }
    emit goalsChanged(goals);
}

void SolvePanel::restart(int delayMs) {
    m_solution.reset();
    m_solver.request(delayMs);
    const bool own = !std::ranges::all_of(m_goals, &GoalRow::isBudget);
    m_title->setText(own ? tr("Goals for %1").arg(qtText(nameOf(playedName(m_setup)))) : tr("Goals"));
    for (GoalRow* row : m_goals) {
        row->setOutcome(nullptr);
    }
    if (std::ranges::any_of(m_goals, &GoalRow::hasGoal)) {
        say(tr("Solving…"));
    } else {
        std::ranges::for_each(std::exchange(m_levers, {}), theme::discard);
        m_byHand = false;
        say(tr("Say what you want"),
            tr("Click a value in Measures and type what it should be: 3, a bound such as < -3, or 2 to 4."));
    }
    announceGoals();
}

Background::Work SolvePanel::prepare() {
    SolvePlan plan{.setup = m_setup};
    for (const GoalRow* row : m_goals) {
        if (row->hasGoal()) {
            plan.wants.push_back(row->want());
        }
    }
    for (const LeverRow* row : m_levers) {
        if (m_byHand && row->isChecked() && m_workspace.preset().find(row->knob().path) != nullptr) {
            plan.vary.push_back(row->knob().name());
        }
    }
    if (m_byHand && plan.vary.empty()) {
        say(tr("Nothing may move"), tr("Tick a number, or let Feelsmith choose."));
        return {};
    }
    if (plan.wants.empty()) {
        return {};
    }
    return [this, plan,
            subject = Playable(m_workspace.preset(), m_workspace.library())](const Progress& progress) {
        return [this, solution = solve(subject, plan, progress)] { receive(solution); };
    };
}

LeverRow& SolvePanel::leverOf(const Knob& knob) {
    if (const auto known = std::ranges::find(m_levers, knob, &LeverRow::knob); known != m_levers.end()) {
        return **known;
    }
    LeverRow* row = m_levers.emplace_back(new LeverRow(knob));
    m_leverList->addWidget(row);
    connect(row, &QCheckBox::clicked, this, [this] {
        m_byHand = true;
        restart(kPauseMs);
    });
    return *row;
}

void SolvePanel::receive(const Solution& solution) {
    using Cause = Solution::Hold::Cause;
    const Preset& preset = m_workspace.preset();
    const bool anew = std::exchange(m_rankAnew, false) && !m_byHand;
    std::erase_if(m_levers, [&](LeverRow* row) {
        const bool gone = anew || preset.find(row->knob().path) == nullptr;
        if (gone) {
            theme::discard(row);
        }
        return gone;
    });
    for (const Solution::Move& move : solution.moves) {
        leverOf(move.knob);
    }
    for (const Lever& lever : solution.levers) {
        const bool listed = std::ranges::count(m_levers, lever.knob, &LeverRow::knob) > 0;
        const bool holds = std::ranges::count(solution.holds, lever.knob, &Solution::Hold::knob) > 0;
        if (listed ? !m_byHand : holds || m_levers.size() < kMostLevers) {
            leverOf(lever.knob).setStrength(lever.strength);
        }
    }
    for (LeverRow* row : m_levers) {
        const auto move = std::ranges::find(solution.moves, row->knob(), &Solution::Move::knob);
        const auto hold = std::ranges::find(solution.holds, row->knob(), &Solution::Hold::knob);
        const double before = valueOf(preset, row->knob());
        QString note;
        if (hold != solution.holds.end()) {
            note = hold->cause == Cause::Limit
                       ? tr("at its limit")
                       : (hold->cause == Cause::Other ? tr("holds it there") : tr("no effect"));
        }
        row->setValues(before, move != solution.moves.end() ? move->after : before,
                       preset.field(row->knob().path).quantity.unit, note);
        row->setChecked(m_byHand ? row->isChecked() : move != solution.moves.end());
    }
    for (GoalRow* row : m_goals) {
        const auto outcome =
            std::ranges::find(solution.outcomes, row->want().name(),
                              [](const Solution::Outcome& each) { return each.want.name(); });
        row->setOutcome(outcome != solution.outcomes.end() ? &*outcome : nullptr);
    }
    m_solution = solution;
    QStringList reasons;
    for (const Solution::Hold& hold : solution.holds) {
        reasons << hold.message + '.';
    }
    const auto count = std::ssize(solution.moves);
    if (!solution.reached) {
        say(tr("Out of reach; this is the nearest"), reasons.mid(0, 3).join('\n'), "warning");
    } else {
        say(count == 0 ? tr("Met as it is")
                       : (count == 1 ? tr("Reached by changing one value")
                                     : tr("Reached by changing %1 values").arg(count)),
            {}, "good");
    }
}

void SolvePanel::apply() {
    emit m_workspace.typingMustEnd(); // Which may edit, and so leave no solution.
    if (!m_solution) {
        return;
    }
    const Solution solution = *m_solution;
    QStringList names;
    for (const Solution::Outcome& outcome : solution.outcomes) {
        names << qtText(outcome.want.measure);
    }
    if (m_workspace.edit(tr("Solve for %1").arg(briefList(names)),
                         [&] { return m_workspace.preset().with(solution.edits); })) {
        names.clear();
        for (const Solution::Move& move : solution.moves) {
            names << tr("%1 to %2").arg(qtText(move.knob.name()), shortNumber(move.after, 8));
        }
        emit m_workspace.noted(tr("Set %1").arg(briefList(names)));
        emit finished();
    }
}

} // namespace feelsmith
