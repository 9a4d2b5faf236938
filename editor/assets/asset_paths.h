#pragma once

#include "feelsmith/files/preset_files.h"
#include "feelsmith/files/writes.h"

#include <QHash>
#include <QString>

/// Asset paths are relative to the preset, so they must be rewritten when a preset or an entry moves.
namespace feelsmith {

/// From the absolute path of an asset to that of its copy.
using AssetCopies = QHash<QString, QString>;

/// Whether a file is one of the templates that come with the program, or one of their assets.
bool isShipped(const QString& path);

/// The preset with its assets' copies in their place.
Preset withCopies(const Preset& preset, const QString& folder, const AssetCopies& copies);

/// The preset with all that it takes from a shipped base stated, so that it stands without the program.
Preset withoutShippedBase(const Preset& preset, const QString& folder);

/// Adds to `writes` copies of the shipped assets that a preset uses, in folder `to`, so that it stands
/// without the program. Never replaces a file. Throws a Refusal.
AssetCopies copyShippedAssets(const Preset& preset, const QString& from, const QString& to, Writes& writes);

} // namespace feelsmith
