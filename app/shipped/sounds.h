#pragma once

#include "synth.h"

#include <map>

namespace feelsmith {

std::map<QString, Samples> shippedSounds();

/// A quiet loop of eight bars.
Clip theme();

} // namespace feelsmith
