#pragma once

#include "feelsmith/review/solve/probe.h"

namespace feelsmith::solving {

/// Why the wants are not met at the nearest trial. `idle` are dials that were named and move nothing;
/// `helpers` may not move, and would bring it nearer.
std::vector<Solution::Hold> holdsAt(Trials& trials, const Trial& nearest, const Dials& allowed,
                                    const Dials& idle, std::span<const Lean> helpers);

} // namespace feelsmith::solving
