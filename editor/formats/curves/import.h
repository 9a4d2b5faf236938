#pragma once

#include "feelsmith/preset/preset.h"
#include "feelsmith/work/progress.h"

#include <QString>

namespace feelsmith {

struct ImportedCurve {
    std::string name; ///< Readable, fit for a preset, and distinct within its file.
    Curve curve;
    bool inUse = true; ///< False for one that a particle system keeps while it is switched off.
};

/// Every curve of a Unity or Godot text file. Throws a Refusal that names the file, also if there is none.
std::vector<ImportedCurve> importCurves(const QString& path, const Progress& progress = {});

struct Import {
    Preset preset;
    std::vector<std::string> paths; ///< Of each curve, in order.
};

/// Adds the curves under `curves`; a name that is taken gets a suffix. Throws a Refusal.
Import withCurves(const Preset& preset, std::span<const ImportedCurve> curves);

/// `fileName` names curves that have no better name.
std::vector<ImportedCurve> readUnityCurves(std::string_view bytes, const std::string& fileName,
                                           const Progress& progress = {});
std::vector<ImportedCurve> readGodotCurves(std::string_view bytes, const std::string& fileName,
                                           const Progress& progress = {});

} // namespace feelsmith
