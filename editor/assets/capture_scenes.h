#pragma once

#include "feelsmith/preset/preset.h"

#include <QString>

/// A capture plays as a scene whose `capture` names it.
namespace feelsmith {

class AssetLibrary;

/// By its content or its suffix.
bool isCaptureFile(const QString& path);

/// The name of the scene that plays a capture: the preset's own if it has one, or else a free one made from
/// the file's. `folder` is the preset's.
std::string sceneForCapture(const Preset& preset, const QString& folder, const QString& file);
/// The preset with that scene playing that file.
Preset withCapture(const Preset& preset, const std::string& scene, const QString& folder,
                   const QString& file);

/// Both steps, for a command line's `--input`. Throws a Refusal that names a file which cannot be played.
struct WithCapture {
    Preset preset;
    std::string scene;
};
WithCapture playingCapture(const Preset& preset, AssetLibrary& library, const QString& file);

/// The preset with each scene of `other` that plays a capture, where it has none of that name. Both have
/// their paths from one folder.
Preset withCapturesOf(const Preset& preset, const Preset& other);
/// Captures are for tuning and testing, so no game gets them.
Preset withoutCaptures(const Preset& preset);

} // namespace feelsmith
