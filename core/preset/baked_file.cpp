#include "feelsmith/preset/baked_file.h"

#include "feelsmith/bindings/embedded.h"
#include "feelsmith/math/words.h"
#include "feelsmith/preset/preset_json.h"
#include "feelsmith/preset/tuning.h"
#include "feelsmith/schema/curve_json.h"

#include <algorithm>
#include <cmath>

namespace feelsmith {
namespace {

/// The fallback glyph is −1, as in BMFont.
std::int32_t signedCode(char32_t code) {
    return static_cast<std::int32_t>(code);
}

/// The values, with each curve moved into `tables` and its path left in its place.
Json withoutCurves(const Value& value, const std::string& path, Json::Object& tables) {
    if (const auto* curve = std::get_if<BakedCurve>(&value)) {
        tables.emplace_back(path, tableToJson(*curve));
        return path;
    }
    const auto* group = std::get_if<Group>(&value);
    if (group == nullptr) {
        return toJson(value);
    }
    Json::Object object;
    for (const Member& each : group->members()) {
        object.emplace_back(each.name, withoutCurves(each.value, joinPath(path, each.name), tables));
    }
    return object;
}

Json stripToJson(const Strip& strip) {
    Json::Array frames;
    for (const auto& [uv, place, end] : strip.frames) {
        Json::Array numbers;
        for (const float each : {uv.min.x, uv.min.y, uv.max.x, uv.max.y, place.min.x, place.min.y,
                                 place.max.x, place.max.y, end}) {
            numbers.emplace_back(widen(each));
        }
        frames.emplace_back(std::move(numbers));
    }
    return Json::Object{{"page", strip.page},
                        {"grid", strip.isGrid},
                        {"size", Json::Array{strip.size.x, strip.size.y}},
                        {"frames", std::move(frames)}};
}

} // namespace

int runtimeNeeded(const Preset& preset, const Assets& assets) {
    constexpr int kFirstWithStrips = 5;
    constexpr int kFirstWithLoopPoints = 5;
    constexpr int kFirstWithLongSuffixes = 5;
    const bool hasLongSuffix =
        std::ranges::any_of(preset.get<Group>("texts").members(), [](const Member& style) {
            return std::get<std::string>(member(std::get<Group>(style.value), "suffix")).size() > 24;
        });
    return std::max(
        {runtimeNeeded(presetSchema(), preset.root()), assets.strips.empty() ? 0 : kFirstWithStrips,
         assets.loopEnds.empty() ? 0 : kFirstWithLoopPoints, hasLongSuffix ? kFirstWithLongSuffixes : 0});
}

Json toJson(const Font& font) {
    Json::Object glyphs;
    for (const Glyph& glyph : font.glyphs) {
        Json::Object record;
        for (const GlyphMetric& metric : kGlyphMetrics) {
            record.emplace_back(metric.key, widen(glyph.*metric.member));
        }
        record.emplace_back("page", glyph.page);
        record.emplace_back("channel", glyph.channel);
        glyphs.emplace_back(std::to_string(signedCode(glyph.code)), std::move(record));
    }
    Json::Array kernings;
    for (const Kerning& pair : font.kernings) {
        kernings.emplace_back(
            Json::Array{signedCode(pair.first), signedCode(pair.second), widen(pair.amount)});
    }
    return Json::Object{{"line_height", widen(font.lineHeight)},
                        {"base", widen(font.base)},
                        {"page_width", font.pageWidth},
                        {"page_height", font.pageHeight},
                        {"pages", Json::Array(font.pages.begin(), font.pages.end())},
                        {"glyphs", std::move(glyphs)},
                        {"kernings", std::move(kernings)}};
}

std::string writeBaked(const Preset& preset, const Assets& assets) {
    Json::Object tables;
    Json values = withoutCurves(preset.root(), "", tables);
    Json::Object fonts;
    for (const auto& [file, font] : assets.fonts) {
        fonts.emplace_back(file, toJson(*font));
    }
    Json::Object baked{{"baked_format", kBakedFormat}, {"runtime", runtimeNeeded(preset, assets)}};
    baked.emplace_back("values", std::move(values));
    baked.emplace_back("tables", std::move(tables));
    baked.emplace_back("fonts", std::move(fonts));
    baked.emplace_back("clip_seconds", Json::Object(assets.clipSeconds.begin(), assets.clipSeconds.end()));
    Json::Object loops;
    for (const auto& [file, end] : assets.loopEnds) {
        loops.emplace_back(file, Json::Object{{"start", assets.loopStarts.at(file)}, {"end", end}});
    }
    if (!loops.empty()) {
        baked.emplace_back("clip_loops", std::move(loops));
    }
    Json::Object pictures;
    for (const auto& [file, size] : assets.pictureSizes) {
        pictures.emplace_back(file, Json::Array{size.x, size.y});
    }
    baked.emplace_back("picture_sizes", std::move(pictures));
    if (!assets.strips.empty()) {
        Json::Object strips;
        for (const Strip& strip : assets.strips) {
            strips.emplace_back(strip.entry, stripToJson(strip));
        }
        baked.emplace_back("strips", std::move(strips));
    }
    std::string text = writeJson(std::move(baked));
    requireBakedSize(text.size());
    return text;
}

Baked readBaked(const Json& json) {
    BakedValues baked = readBakedValues(json, presetSchema());
    return {Preset(baked.values), std::move(baked.assets)};
}

std::shared_ptr<const Tuning> loadTuning(std::string_view bakedText) {
    const BakedValues baked = readBakedValues(parseBaked(bakedText), presetSchema());
    return bound<Tuning>(presetSchema(), baked.values, baked.assets);
}

std::shared_ptr<const Tuning> embeddedTuning(const EmbeddedPreset& preset) {
    const BakedValues baked = readEmbedded(presetSchema(), preset);
    return bound<Tuning>(presetSchema(), baked.values, baked.assets);
}

} // namespace feelsmith
