#pragma once

#include "feelsmith/schema/binder.h"
#include "feelsmith/schema/json.h"

#include <array>

namespace feelsmith {

struct EffectsTuning;

constexpr int kBakedFormat = 1;
constexpr std::size_t kMaxBakedBytes = 256U << 20U;

/// From the text of a baked file to what Effects run on; its combat, scenes and budgets are passed over.
/// Throws a Refusal.
std::shared_ptr<const EffectsTuning> loadEffects(std::string_view bakedText);

/// The part of a baked file that a schema declares, validated. Its curves have tables and no keys.
struct BakedValues {
    Group values;
    Assets assets;
};

bool isBaked(const Json& json);
/// These throw a Refusal. The last lists every problem.
void requireBakedSize(std::size_t bytes);
void requireRuntime(double needed);
Json parseBaked(std::string_view text);
BakedValues readBakedValues(Json json, const Field& schema);

/// The keys of a glyph in a baked file.
struct GlyphMetric {
    const char* key;
    float Glyph::* member;
};
inline constexpr std::array<GlyphMetric, 7> kGlyphMetrics{{{"x", &Glyph::x},
                                                           {"y", &Glyph::y},
                                                           {"width", &Glyph::width},
                                                           {"height", &Glyph::height},
                                                           {"xoffset", &Glyph::xOffset},
                                                           {"yoffset", &Glyph::yOffset},
                                                           {"xadvance", &Glyph::xAdvance}}};

} // namespace feelsmith
