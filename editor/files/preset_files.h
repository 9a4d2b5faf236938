#pragma once

#include "feelsmith/preset/preset_json.h"

#include <QStringList>

/// Presets that extend other files. Everything here throws a Refusal.
namespace feelsmith {

/// Gives the text of the preset at an absolute path.
using PresetText = std::function<std::string(const QString& path)>;

/// Loads the bases of a preset that lies, or is taken to lie, at `path`; from the disk, unless told how.
LoadBase basesOf(const QString& path, const PresetText& textOf = {});

/// Reads one file as if it were another, as git's temporary copies must be.
Preset loadPresetAs(const QString& file, const QString& path);

/// The preset as it must be written in folder `to`, to name the same files as in `from`.
Preset relocated(const Preset& preset, const QString& from, const QString& to);

/// The absolute paths of its base, of that one's base, and so on.
QStringList baseFiles(const Preset& preset, const QString& folder);

/// Whether two paths name one file, which need not exist.
bool isSameFile(const QString& first, const QString& second);

/// The presets in a file's folder and below that extend it, however indirectly. It gives up on a folder of
/// many thousands of files.
QStringList variantsOf(const QString& path);

} // namespace feelsmith
