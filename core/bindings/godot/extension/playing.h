#pragma once

#include "cast.h"

namespace feelsmith::godot {

/// Plays a cue with the options of `FeelsmithWorld.play`. Unless it `isPrepared`, it does nothing and gives
/// none where the scripts must first add a node, measure its art or look for its children.
std::optional<FsPlay> playOn(FsWorld world, Cast& cast, const std::string& cue, Id node,
                             const Variant& options, bool isPrepared);

} // namespace feelsmith::godot
