#pragma once

#include "feelsmith/review/solve/solve.h"
#include "feelsmith/widgets/common/background.h"

#include <QHash>
#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;
class QToolButton;
class QVBoxLayout;

namespace feelsmith {

struct Change;
class Document;
class GoalRow;
class LeverRow;
class Workspace;

/// The results that the designer has typed, the numbers that may move, and the values that reach them.
/// Nothing changes until they are applied.
class SolvePanel : public QWidget {
    Q_OBJECT

public:
    explicit SolvePanel(Workspace& workspace);

    /// Sets the goal of a measure of what is playing, as it was typed. No text drops the goal.
    void setGoal(const QString& measure, const QString& text);
    void meetBudgets();
    /// Drops every goal.
    void clear();

signals:
    /// There is something to look at.
    void needed();
    /// The values were applied, or the goals dropped.
    void finished();
    /// The goals of the measures of what is playing, as they are shown.
    void goalsChanged(const QHash<QString, QString>& goals);

private:
    void layOut();
    void followEdit(const Change& change);
    void followPlayer();
    void offerMeasures(QMenu& menu);
    /// The row of a measure of what is playing. It is made, with no goal yet, if there is none.
    GoalRow& rowOf(const std::string& measure);
    GoalRow& addGoal(const Want& want, const std::string& unit);
    void type(GoalRow& row, const QString& text);
    void dropGoals(const std::function<bool(const GoalRow&)>& which);
    void announceGoals();
    void restart(int delayMs);
    Background::Work prepare();
    void receive(const Solution& solution);
    LeverRow& leverOf(const Knob& knob);
    void say(const QString& headline, const QString& details = {}, const char* role = "label");
    void apply();

    Workspace& m_workspace;
    const Document* m_document = nullptr; ///< The one that the goals are for.
    Setup m_setup;
    std::vector<GoalRow*> m_goals;
    std::vector<LeverRow*> m_levers;
    bool m_byHand = false; ///< The ticks say what may move; otherwise they show what was chosen.
    bool m_rankAnew = true;
    std::optional<Solution> m_solution;
    QLabel* m_title;
    QVBoxLayout* m_goalList;
    QWidget* m_leverHeader;
    QToolButton* m_automatic = nullptr;
    QVBoxLayout* m_leverList;
    QLabel* m_headline;
    QLabel* m_details;
    QPushButton* m_apply;
    Background m_solver;
};

} // namespace feelsmith
