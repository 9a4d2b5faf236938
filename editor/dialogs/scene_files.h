#pragma once

#include "feelsmith/document/recordings.h"

class QWidget;

/// Saving what comes of playing a scene: pictures, and recordings.
namespace feelsmith {

/// Where the last such file went.
QString lastSceneFolder();
/// Suggests a name made of the preset, the scene and a time. Empty if the user cancels.
QString askForSceneFile(QWidget* parent, const QString& title, const QString& preset,
                        const std::string& scene, double time, const QString& suffix);

/// Returns the file; empty if the user cancels or it cannot be written, which a dialog then explains.
QString saveRecording(QWidget* parent, const QString& preset, Recordings& recordings,
                      const SharedRecording& recording);
/// Offers to save a recording that is about to go, if it is in no file. False if the user wants it to stay.
bool mayDropRecording(QWidget* parent, const QString& preset, Recordings& recordings,
                      const SharedRecording& recording);

} // namespace feelsmith
