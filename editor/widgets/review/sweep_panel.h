#pragma once

#include "feelsmith/review/sweep.h"
#include "feelsmith/widgets/common/background.h"

#include <QWidget>

class QComboBox;

namespace feelsmith {

class LinePlot;
class NumberField;
class Workspace;

/// Plots a measure of the playing scene or cue over a range of one parameter of the selected entry. A click
/// on the plot sets the parameter.
class SweepPanel : public QWidget {
    Q_OBJECT

public:
    explicit SweepPanel(Workspace& workspace);

    /// It runs only while it can be seen.
    void setWatched(bool watched);

private:
    void listParameters();
    void chooseParameter();
    Background::Work prepare();
    void receive(const Sweep& sweep);
    void plot();
    void saveCsv();

    Workspace& m_workspace;
    std::vector<SweepPlan> m_choices;
    bool m_watched = false;
    SweepPlan m_plan;
    Sweep m_sweep;
    QComboBox* m_parameters;
    std::array<NumberField*, 2> m_ends;
    QComboBox* m_measures;
    LinePlot* m_plot;
    Background m_sweeper;
};

} // namespace feelsmith
