#include "feelsmith/preset/assets.h"

#include "feelsmith/math/hasher.h"
#include "feelsmith/preset/tuning.h"

#include <utility>

namespace feelsmith {

std::shared_ptr<const Tuning> bake(const Preset& preset, const Assets& assets) {
    return bound<Tuning>(presetSchema(), preset.root(), assets);
}

} // namespace feelsmith
