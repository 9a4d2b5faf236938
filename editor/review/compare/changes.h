#pragma once

#include "feelsmith/preset/differences.h"

#include <QStringList>

namespace feelsmith {

class AssetLibrary;

/// One line of a comparison. Paths use the names of the later preset.
struct PresetChange : Difference {
    enum class Kind { Changed, Added, Removed, Renamed, Content };

    Kind kind =
        Kind::Changed;      ///< A rename's values are its two paths; `Content` is a file with the same name.
    BakeError curveGap;     ///< For a curve: its largest difference, and where.
    QString text;           ///< With units and percentages.
    bool inherited = false; ///< Both files say the same of it, so it came from a base or another entry.
};

std::string_view wordFor(PresetChange::Kind kind);

/// What differs by more than the tolerance. A curve counts by its shape. With the libraries of both
/// presets, an asset counts by its content and not by its name.
std::vector<PresetChange> changesBetween(const Preset& before, const Preset& after, double tolerance = 0,
                                         AssetLibrary* beforeAssets = nullptr,
                                         AssetLibrary* afterAssets = nullptr);

/// What each preset is based on, where that differs: it is no change in itself, but explains changes.
QStringList lineageNotes(const Preset& before, const Preset& after);

/// Takes one change back in the later preset. Throws a Refusal.
Preset withoutChange(const Preset& after, const PresetChange& change);

} // namespace feelsmith
