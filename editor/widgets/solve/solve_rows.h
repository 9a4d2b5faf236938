#pragma once

#include "feelsmith/review/solve/solve.h"

#include <QCheckBox>

class QLabel;
class QLineEdit;

namespace feelsmith {

/// `time_to_apex_tap` gives `Time to apex tap`.
QString measureCaption(std::string_view measure);

/// One wanted result: its goal, to edit, and what the proposal makes of it.
class GoalRow : public QWidget {
    Q_OBJECT

public:
    explicit GoalRow(const Want& want, std::string unit);

    const Want& want() const { return m_want; }
    QString goal() const;
    bool isBudget() const { return !m_want.budget.empty(); }
    bool hasGoal() const { return m_hasGoal; }
    /// Throws a Refusal.
    void setGoal(const QString& text);
    void dropGoal();
    /// Null while there is none.
    void setOutcome(const Solution::Outcome* outcome);

signals:
    void typed(const QString& text);
    void removed();

private:
    Want m_want;
    std::string m_unit;
    bool m_hasGoal = true;
    QLineEdit* m_goal;
    QLabel* m_mark;
    QLabel* m_outcome;
};

/// A number that may be allowed to move: how strongly it moves the measures, and its proposed value.
class LeverRow : public QCheckBox {
    Q_OBJECT

public:
    explicit LeverRow(Knob knob);

    const Knob& knob() const { return m_knob; }
    void setStrength(double strength);
    /// `note` stands under the value, as a warning.
    void setValues(double before, double after, std::string_view unit, const QString& note);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool hitButton(const QPoint& point) const override { return rect().contains(point); }

private:
    Knob m_knob;
    double m_strength = 0;
    QString m_unmoved;
    QString m_before;
    QString m_after; ///< Empty if it stays.
    QString m_note;
};

} // namespace feelsmith
