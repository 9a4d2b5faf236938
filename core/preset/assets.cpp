#include "feelsmith/preset/assets.h"

#include "feelsmith/math/hasher.h"
#include "feelsmith/preset/tuning.h"

#include <utility>

namespace feelsmith {

std::vector<AssetUse> assetUses(const Preset& preset) {
    std::vector<AssetUse> uses;
    forEachParameter(preset, [&](const std::string& path, const Field& field, const Value& value) {
        if (field.kind == Kind::Asset && !std::get<std::string>(value).empty()) {
            uses.push_back({path, field.asset, std::get<std::string>(value)});
        }
    });
    return uses;
}

std::shared_ptr<const Tuning> bake(const Preset& preset, const Assets& assets) {
    return bound<Tuning>(presetSchema(), preset.root(), assets);
}

} // namespace feelsmith
