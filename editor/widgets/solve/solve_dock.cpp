#include "feelsmith/widgets/solve/solve_dock.h"

#include "feelsmith/document/workspace.h"
#include "feelsmith/theme/theme.h"
#include "feelsmith/widgets/solve/solve_panel.h"
#include "feelsmith/widgets/timeline/measures_panel.h"
#include "feelsmith/widgets/window/docks.h"

#include <QAction>
#include <QDockWidget>

namespace feelsmith {

QAction* mountSolvePanel(Workspace& workspace, Docks& docks, MeasuresPanel& measures) {
    auto* panel = new SolvePanel(workspace);
    QDockWidget* dock = docks.add("solve", SolvePanel::tr("Solve"), panel, Qt::CTRL | Qt::Key_Equal);
    const auto open = [&docks] { docks.open("solve"); };
    QObject::connect(&measures, &MeasuresPanel::goalTyped, panel, &SolvePanel::setGoal);
    QObject::connect(panel, &SolvePanel::goalsChanged, &measures, &MeasuresPanel::setGoals);
    QObject::connect(panel, &SolvePanel::needed, dock, open);
    QObject::connect(panel, &SolvePanel::finished, dock, &QWidget::hide);
    QObject::connect(dock->toggleViewAction(), &QAction::toggled, panel, [panel, dock] {
        if (dock->isHidden()) {
            panel->clear();
        }
    });
    // It shares its place with the inspector.
    QObject::connect(&workspace, &Workspace::selected, dock, [&docks, dock] {
        if (!dock->isHidden()) {
            docks.raise("inspector");
        }
    });
    auto* budgets = new QAction(theme::icon("gauge"), SolvePanel::tr("Meet every budget"), panel);
    QObject::connect(budgets, &QAction::triggered, panel, &SolvePanel::meetBudgets);
    QObject::connect(budgets, &QAction::triggered, dock, open);
    return budgets;
}

} // namespace feelsmith
