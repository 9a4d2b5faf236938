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

/// Bakes a preset edit after edit. Where only values have changed, the new tuning shares with the last one
/// each collection that the edit left alone.
class Baker {
public:
    /// Plays exactly as the result of `feelsmith::bake` does.
    std::shared_ptr<const Tuning> bake(const Preset& preset, Assets assets);

private:
    Group m_values;
    Assets m_assets;
    std::shared_ptr<const Tuning> m_tuning;
};

} // namespace feelsmith
