#pragma once

#include "feelsmith/effects/baked.h"
#include "feelsmith/preset/assets.h"
#include "feelsmith/schema/json.h"

namespace feelsmith {

/// The content of a baked file. Its curves have tables and no keys.
struct Baked {
    Preset preset;
    Assets assets;
};

/// The number of the oldest runtime that plays it rightly.
int runtimeNeeded(const Preset& preset, const Assets& assets);

/// The file that games load: values, tables, glyph metrics and clip lengths.
std::string writeBaked(const Preset& preset, const Assets& assets);

/// Throws a Refusal that lists every problem.
Baked readBaked(const Json& json);

/// From the text of a baked file to what a World runs on. Throws a Refusal.
std::shared_ptr<const Tuning> loadTuning(std::string_view bakedText);

/// `{"line_height", "base", "page_width", "page_height", "pages", "glyphs", "kernings"}`
Json toJson(const Font& font);

} // namespace feelsmith
