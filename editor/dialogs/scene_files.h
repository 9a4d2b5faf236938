#pragma once

#include "feelsmith/document/runs.h"

class QWidget;

/// Saving what comes of playing a scene: pictures, and runs played by hand.
namespace feelsmith {

/// Where the last such file went.
QString lastSceneFolder();
/// Suggests a name made of the preset, the scene and a time. Empty if the user cancels.
QString askForSceneFile(QWidget* parent, const QString& title, const QString& preset,
                        const std::string& scene, double time, const QString& suffix);

/// Returns the file; empty if the user cancels or it cannot be written, which a dialog then explains.
QString saveRun(QWidget* parent, const QString& preset, Runs& runs, const SharedRun& run);
/// Offers to save a run that is about to go, if it is in no file. False if the user wants it to stay.
bool mayDropRun(QWidget* parent, const QString& preset, Runs& runs, const SharedRun& run);

} // namespace feelsmith
