#pragma once

#include "feelsmith/preset/preset.h"
#include "feelsmith/scenes/picture/picture.h"

namespace feelsmith {

struct JumpValues;
struct Tuning;

/// What the undo history calls a drag of this grip.
const char* labelOf(const Grip& grip);

/// The edits that put a grip at a point of the world. `tuning` is as it was when the drag began.
/// With `snaps`, a jump takes round heights, times and distances.
std::vector<Edit> editsFor(const Grip& grip, Vec3 point, const Tuning& tuning, bool snaps = false);
std::vector<Edit> editsFor(const JumpValues& values);

} // namespace feelsmith
