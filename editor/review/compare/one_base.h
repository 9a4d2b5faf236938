#pragma once

#include "feelsmith/review/compare/merge.h"

#include <array>

namespace feelsmith {

/// The three presets of a merge, brought over the base that the result will have.
struct OverOneBase {
    Preset ancestor;
    std::array<Preset, 2> sides; ///< Ours and theirs.
    std::vector<Conflict> conflicts;
    std::vector<Edit> kept; ///< Entries that we edited and that base lacks, as we had them.
};

/// Each may extend another file, or another state of one file. Those states are merged in turn.
OverOneBase overOneBase(const Preset& ancestor, const Preset& ours, const Preset& theirs);

} // namespace feelsmith
