#pragma once

#include "feelsmith/work/progress.h"

namespace feelsmith {

/// From a second after this call, a terminal shows that the command is at work and how far it has come.
/// Pipes and logs get nothing.
void showProgressLine();

/// Wipes the line for good. It must come before any other output.
void hideProgressLine();

/// Moves the line's percentage.
Progress lineProgress();

} // namespace feelsmith
