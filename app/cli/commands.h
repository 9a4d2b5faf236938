#pragma once

#include "command.h"

/// Each is in the file of its name, but for those of `git` and `variants`.
namespace feelsmith {

void declareGet(Command& command);
void declareSet(Command& command);
void declareFormat(Command& command);
void declareRevert(Command& command);
void declareExtend(Command& command);
void declareFlatten(Command& command);
void declareBake(Command& command);
void declareReference(Command& command);
void declareSim(Command& command);
void declareTrim(Command& command);
void declareFont(Command& command);
void declareImport(Command& command);
void declareLibrary(Command& command);
void declareExport(Command& command);
void declareDiff(Command& command);
void declareMerge(Command& command);
void declareCheck(Command& command);
void declareSweep(Command& command);
void declareSolve(Command& command);
void declareGitSetup(Command& command);
void declareGitDiff(Command& command);

} // namespace feelsmith
