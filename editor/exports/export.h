#pragma once

#include "feelsmith/assets/asset_library.h"
#include "feelsmith/work/progress.h"

#include <array>

namespace feelsmith {

enum class ExportTarget { Json, Cpp, Unity, Godot3, Godot4 };

/// As the command line spells them, in the order of ExportTarget.
inline constexpr std::array<const char*, 5> kTargetNames{"json", "cpp", "unity", "godot3", "godot4"};

struct ExportFile {
    enum class Upkeep {
        Exact,  ///< Always as we write it.
        Seeded, ///< Written if absent; the engine rewrites it afterwards.
        Local,  ///< Differs from one computer to the next, so it is never called stale.
    };

    QString path; ///< Relative to the export's folder.
    std::string bytes;
    Upkeep upkeep = Upkeep::Exact;
};

struct Export {
    std::vector<ExportFile> files;
    std::vector<std::string> notes; ///< Where the target cannot hold something exactly.
    QString manifest;               ///< The name of the list by which a later export finds leftovers.
    QStringList sources;            ///< The assets' own files, which an export must never replace.
};

/// Everything for one target. The same input gives the same bytes. Throws a Refusal for a missing asset.
Export makeExport(const Preset& preset, AssetLibrary& library, const QString& name, ExportTarget target,
                  const Progress& progress = {});

/// Prepares only the baked file of that export, which is quick enough for every edit. The function that
/// makes it may run on any thread.
std::function<ExportFile()> bakedFileMaker(const Preset& preset, AssetLibrary& library, const QString& name,
                                           ExportTarget target);

/// Writes the files that differ, and deletes unchanged files that only an earlier export had. Returns the
/// paths of both; with `dryRun` it only finds them. Throws a Refusal.
QStringList writeExport(const Export& made, const QString& folder, bool dryRun = false,
                        const Progress& progress = {});

} // namespace feelsmith
