#pragma once

#include "feelsmith/schema/field.h"

namespace feelsmith {

/// Finds, in the collection of cues, a circle of cues that play each other, or one past a limit.
std::optional<Problem> checkNesting(const Group& cues);

} // namespace feelsmith
