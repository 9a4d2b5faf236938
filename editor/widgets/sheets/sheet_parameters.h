#pragma once

#include "feelsmith/assets/cut_sheet.h"

/// The parameters that stand beside a look's `file` or an effect's `picture`.
namespace feelsmith {

class Workspace;

/// The file of the look or the effect at a path, if it is one.
std::optional<AssetUse> artOf(const Preset& preset, std::string_view owner);

/// False for a parameter that its kind of file has no use for, such as the cell of a sheet that lists its
/// frames.
bool suitsItsFile(Workspace& workspace, const std::string& path);

/// Sets the animation, and for an effect the speed that its file gives it.
void chooseAnimation(Workspace& workspace, const AssetUse& art, const std::string& name);

} // namespace feelsmith
