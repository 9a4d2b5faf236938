#pragma once

#include "feelsmith/preset/statement.h"
#include "feelsmith/schema/problem_list.h"

namespace feelsmith {

/// The most files that may lie under a preset, and the most entries under an entry.
constexpr std::size_t kMaxBases = 32;

/// The way from statements to values. Files are laid over each other first, so that an entry follows what a
/// variant changes in the one that it is like.
struct Resolved {
    Statement flat;     ///< Of the file and all its bases.
    Statement expanded; ///< Each entry has also what it takes from the one that it is like.
    Group root;         ///< With defaults for the rest.
};

/// Shares with `earlier` all that is the same, and does not look at that again. Notes each `like` that leads
/// nowhere or in a circle, and refuses a preset of too many values.
Resolved resolve(Statement flat, const Resolved& earlier, ProblemList& problems);

/// Refuses statements that `resolve` would find too large, were it to start from nothing.
void requireSmallEnough(const Statement& flat);

} // namespace feelsmith
