#pragma once

#include "feelsmith/preset/differences.h"
#include "feelsmith/preset/value_tree.h"

#include <set>

/// What a file must come to say when its preset is edited.
namespace feelsmith {

using Paths = std::set<std::string, std::less<>>;

/// The preset's statements with the changes made, less any inherited entry of which nothing is left to say.
Statement restatedIn(const Preset& preset, std::span<const Restatement> changes);

/// Statements that take a preset towards the `after` of each gap. A value that may yet be inherited from
/// another gap waits for the next round.
std::vector<Restatement> closing(const Preset& preset, std::span<const Difference> gaps);

/// A step or other inner entry has an echo in each entry that is like its owner. These add the echoes.
Paths withEchoes(const Preset& preset, Paths entries);
Redirects withEchoes(const Preset& preset, Redirects moves);

/// The preset's statements, silent about entries that go. Those that were like one of them are added to
/// `bereft`, since they must come to state what they took from it.
Statement withoutEntries(const Preset& preset, const Paths& gone, std::vector<std::string>& bereft);

/// The statements of a preset with no base, less the removals that lie outside any entry with a `like`. It
/// passes over what they share with `earlier`, which has none.
Statement withoutIdleRemovals(const Statement& stated, const Statement& earlier);

/// The statements with entries under new names, and all that names them following. Each entry among
/// `inherited` becomes like its old self.
Statement withNewNames(const Statement& stated, const Redirects& moves, const Paths& inherited = {});

} // namespace feelsmith
