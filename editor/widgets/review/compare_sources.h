#pragma once

#include "feelsmith/review/compare/version.h"

class QWidget;

/// Ways to get the other side of a comparison. Each asks what it needs, gives nothing if the user cancels,
/// and throws a Refusal if it fails.
namespace feelsmith {

class Workspace;

std::optional<Version> askForFile(Workspace& workspace, QWidget* parent);
std::optional<Version> askForRevision(Workspace& workspace, QWidget* parent);

/// Merges into the current preset, as an undo step: git's unfinished merge of its file if there is one, or
/// else two files that the user picks. Gives the same merge with their side of each conflict.
std::optional<Version> startMerge(Workspace& workspace, QWidget* parent);

} // namespace feelsmith
