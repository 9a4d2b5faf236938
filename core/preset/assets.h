#pragma once

#include "feelsmith/preset/preset.h"
#include "feelsmith/schema/binder.h"
#include "feelsmith/text/font.h"

#include <map>

namespace feelsmith {

struct AssetUse {
    std::string parameter; ///< Such as `texts.damage.font`.
    AssetKind kind = AssetKind::Font;
    std::string file; ///< Relative to the preset.
};

/// Every asset parameter that names a file.
std::vector<AssetUse> assetUses(const Preset& preset);

struct Tuning;

/// Builds what a World runs on.
std::shared_ptr<const Tuning> bake(const Preset& preset, const Assets& assets);

} // namespace feelsmith
