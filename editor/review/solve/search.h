#pragma once

#include "feelsmith/review/solve/probe.h"

namespace feelsmith::solving {

enum class Method {
    Linear,  ///< COBYLA: few trials, where the measures follow the dials smoothly.
    Simplex, ///< Subplex: for steps and corners.
    Global,  ///< DIRECT-L: covers a wide box evenly, for what moves by chance.
};

/// Turns the dials until every want is met or the trials are used up. `stride` is the first turn that is
/// tried, or half the box. Returns the best trial, which may be the first.
const Trial& search(Trials& trials, const Trial& from, const Dials& dials, Method method, double stride,
                    int mostTrials);

/// Turns the dials together, ever further, and closes in once they have gone too far. This crosses stretches
/// where nothing moves, and finds limits.
const Trial& stride(Trials& trials, const Trial& from, std::span<const Lean> leans);

/// The same result with each change taken back as far as it can be, and with the fewest digits.
const Trial& tidy(Trials& trials, const Trial& found);

} // namespace feelsmith::solving
