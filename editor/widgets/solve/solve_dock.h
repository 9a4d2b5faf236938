#pragma once

class QAction;

namespace feelsmith {

class Docks;
class MeasuresPanel;
class Workspace;

/// Adds the Solve panel, which opens when a goal is typed into the measures and closes when it is done.
/// Returns the command that meets every budget.
QAction* mountSolvePanel(Workspace& workspace, Docks& docks, MeasuresPanel& measures);

} // namespace feelsmith
