#pragma once

#include "feelsmith/preset/assets.h"
#include "feelsmith/preset/preset_json.h"
#include "feelsmith/preset/tuning.h"

#include <fstream>
#include <sstream>

// Presets and tunings for tests. Nothing here needs Qt, so the cross-compiled checks use it too.

/// Printable ASCII, each glyph 20 × 40 with an advance of 20, on lines of 40.
inline std::shared_ptr<const feelsmith::Font> blockFont() {
    auto font = std::make_shared<feelsmith::Font>(feelsmith::Font{40, 32, 2048, 64, {"blocks.png"}});
    for (char32_t code = ' '; code <= '~'; ++code) {
        font->glyphs.push_back(
            {.code = code, .x = 20.0F * (code - ' '), .width = 20, .height = 40, .xAdvance = 20});
    }
    return font;
}

/// Every font is the block font and every clip half a second long, so no result depends on a shipped file.
inline feelsmith::Assets standInAssets(const feelsmith::Preset& preset) {
    feelsmith::Assets assets;
    for (const feelsmith::AssetUse& use : assetUses(preset)) {
        if (use.kind == feelsmith::AssetKind::Font) {
            assets.fonts.emplace(use.file, blockFont());
        } else if (use.kind == feelsmith::AssetKind::Sound) {
            assets.clipSeconds.emplace(use.file, 0.5);
        } else if (use.kind == feelsmith::AssetKind::Picture) {
            assets.pictureSizes.emplace(use.file, feelsmith::Vec2{64, 32});
        }
    }
    return assets;
}

inline std::string shippedText(const std::string& name) {
    std::ostringstream text;
    text << std::ifstream(PRESETS_DIR "/" + name + ".feel.json", std::ios::binary).rdbuf();
    return text.str();
}

/// A shipped preset, with `PATH=JSON` assignments.
inline feelsmith::Preset shippedPreset(const std::string& name,
                                       const std::vector<std::string>& assignments = {}) {
    const auto base = [](const std::string& link) { return shippedPreset(link.substr(0, link.find('.'))); };
    return withAssignments(feelsmith::readPreset(std::string_view(shippedText(name)), base), assignments);
}

inline std::shared_ptr<const feelsmith::Tuning> tuningOf(const feelsmith::Preset& preset) {
    return bake(preset, standInAssets(preset));
}

inline std::shared_ptr<const feelsmith::Tuning>
shippedTuning(const std::string& name, const std::vector<std::string>& assignments = {}) {
    return tuningOf(shippedPreset(name, assignments));
}

inline double durationOf(const feelsmith::EffectsTuning& tuning, std::string_view effect) {
    return tuning.as(tuning.directory.find(feelsmith::keyOf(effect))).length(tuning);
}

inline const std::vector<std::string> kShippedPresets{"shooter",
                                                      "heavy",
                                                      "arcade",
                                                      "platformer",
                                                      "platformer-hard",
                                                      "platformer-floaty",
                                                      "platformer-snappy",
                                                      "platformer-heavy",
                                                      "sword",
                                                      "coin",
                                                      "menu",
                                                      "low-health"};
