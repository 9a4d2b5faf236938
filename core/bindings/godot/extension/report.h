#pragma once

#include "cast.h"

/// What the runtime gives, as values that the scripts read.
namespace feelsmith::godot {

/// All of a frame but its quads, and the poses that need only a transform.
Variant reportOf(const FsFrame& frame, FsWorld world, Cast& cast, Variant batches);

Variant reportOf(const FsPose& pose, Cast& cast);

Variant reportOf(const FsMover& mover, std::span<const FsFeat> feats, FsWorld world);

/// The tuning's lists, which a frame's numbers point into.
Variant contentsOf(FsWorld world);

} // namespace feelsmith::godot
