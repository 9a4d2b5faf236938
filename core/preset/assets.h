#pragma once

#include "feelsmith/preset/preset.h"
#include "feelsmith/text/font.h"

#include <map>

namespace feelsmith {

/// What the core needs to know about a preset's files, by the path that the preset gives. A font that is
/// absent draws nothing, and a sound whose clip is absent is refused at its "no clip" gate.
struct Assets {
    std::map<std::string, std::shared_ptr<const Font>, std::less<>> fonts;
    std::map<std::string, double, std::less<>> clipSeconds;
};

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
