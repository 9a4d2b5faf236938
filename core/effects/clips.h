#pragma once

#include "feelsmith/effects/effects_tuning.h"

namespace feelsmith {

/// The file, length and loop points of the clip that an event numbers; null where the tuning has no such
/// clip.
const ClipAsset* clipNumbered(const EffectsTuning& tuning, int clip);

} // namespace feelsmith
