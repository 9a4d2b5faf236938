#pragma once

#include "feelsmith/preset/preset.h"

namespace feelsmith {

/// A place that both sides changed in different ways. A side with no value has no such entry.
struct Conflict {
    std::string path;
    std::optional<Value> ours;
    std::optional<Value> theirs;
    std::string reason; ///< Empty where the two values speak for themselves.
};

struct Merged {
    Preset preset; ///< Always valid. It has our side of each conflict.
    std::vector<Conflict> conflicts;
};

/// Joins two sets of edits by path. A curve or a vector is one value, and edits follow an entry whose rename
/// is certain. Whatever has two fair readings is a conflict.
Merged merge(const Preset& base, const Preset& ours, const Preset& theirs);

} // namespace feelsmith
