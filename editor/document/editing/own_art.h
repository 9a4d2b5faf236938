#pragma once

#include "feelsmith/document/editing/entries.h"
#include "feelsmith/formats/sheets/sheet_grid.h"

#include <QStringList>

namespace feelsmith {

class AssetLibrary;

/// What gives a look or an effect this grid.
std::vector<Edit> gridEdits(const std::string& owner, const SheetGrid& grid);
/// What makes an effect play an animation at the speed that its file gives, if it gives one.
std::vector<Edit> timingEdits(const Preset& preset, const std::string& owner, const SpriteSheet& sheet,
                              const SpriteSheet::Animation& animation);

/// Sets a look's `file` or an effect's `picture`, and what goes with it: the grid, or the animation and its
/// speed.
Preset withPicture(const Preset& preset, const std::string& parameter, const QString& file,
                   AssetLibrary& library);
/// Makes these the clips of a sound. A single one leaves the designer's other clips as they are.
Preset withClips(const Preset& preset, const std::string& sound, const QStringList& files,
                 const AssetLibrary& library);

/// Whether a stand-in wears a file that did not come with the program.
bool hasOwnArt(const Preset& preset, const std::string& standIn, const AssetLibrary& library);
/// Adds a stand-in beside those of a scene, which is made if its path is empty. With no name, it is called
/// after its role.
Added withStandIn(const Preset& preset, std::string scene, std::string_view name = {});

} // namespace feelsmith
