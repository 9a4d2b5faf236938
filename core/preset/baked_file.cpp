#include "feelsmith/preset/baked_file.h"

#include "feelsmith/math/words.h"
#include "feelsmith/preset/preset_json.h"
#include "feelsmith/schema/curve_json.h"

#include <algorithm>
#include <cmath>

namespace feelsmith {
namespace {

constexpr const char* kTooLarge = "the baked file passes the limit of 256 MB";

struct GlyphMetric {
    const char* key;
    float Glyph::* member;
};
constexpr std::array<GlyphMetric, 7> kGlyphMetrics{{{"x", &Glyph::x},
                                                    {"y", &Glyph::y},
                                                    {"width", &Glyph::width},
                                                    {"height", &Glyph::height},
                                                    {"xoffset", &Glyph::xOffset},
                                                    {"yoffset", &Glyph::yOffset},
                                                    {"xadvance", &Glyph::xAdvance}}};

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

[[noreturn]] void refuseDamaged(std::string_view place) {
    throw Refusal(std::string(place),
                  "this part of the baked file is missing or damaged; bake the preset again");
}

template <class T>
const T& require(const Json* json, std::string_view place) {
    if (json == nullptr || json->as<T>() == nullptr) {
        refuseDamaged(place);
    }
    return *json->as<T>();
}

/// A number that fits a 32-bit integer.
double requireNumber(const Json* json, std::string_view place) {
    const double number = require<double>(json, place);
    if (std::abs(number) > 2147483647) {
        refuseDamaged(place);
    }
    return number;
}

char32_t requireCode(const Json& json, std::string_view place) {
    return static_cast<char32_t>(static_cast<std::int32_t>(requireNumber(&json, place)));
}

Font readFont(const Json& json, const std::string& place) {
    Font font{.lineHeight = static_cast<float>(requireNumber(json.find("line_height"), place)),
              .base = static_cast<float>(requireNumber(json.find("base"), place)),
              .pageWidth = static_cast<int>(requireNumber(json.find("page_width"), place)),
              .pageHeight = static_cast<int>(requireNumber(json.find("page_height"), place))};
    for (const Json& page : require<Json::Array>(json.find("pages"), place)) {
        font.pages.push_back(require<std::string>(&page, place));
    }
    for (const auto& [code, record] : require<Json::Object>(json.find("glyphs"), place)) {
        Glyph& glyph = font.glyphs.emplace_back();
        glyph.code = requireCode(parseNumber(code).value_or(HUGE_VAL), place);
        for (const GlyphMetric& metric : kGlyphMetrics) {
            glyph.*metric.member = static_cast<float>(requireNumber(record.find(metric.key), place));
        }
        glyph.page = static_cast<int>(requireNumber(record.find("page"), place));
        glyph.channel = static_cast<int>(requireNumber(record.find("channel"), place));
    }
    for (const Json& item : require<Json::Array>(json.find("kernings"), place)) {
        const auto& pair = require<Json::Array>(&item, place);
        if (pair.size() != 3) {
            refuseDamaged(place);
        }
        font.kernings.push_back({requireCode(pair[0], place), requireCode(pair[1], place),
                                 static_cast<float>(requireNumber(&pair[2], place))});
    }
    font.sort();
    return font;
}

} // namespace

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
    Json::Object baked{{"baked_format", kBakedFormat}};
    baked.emplace_back("values", std::move(values));
    baked.emplace_back("tables", std::move(tables));
    baked.emplace_back("fonts", std::move(fonts));
    baked.emplace_back("clip_seconds", Json::Object(assets.clipSeconds.begin(), assets.clipSeconds.end()));
    std::string text = writeJson(std::move(baked));
    if (text.size() > kMaxBakedBytes) {
        throw Refusal("", kTooLarge);
    }
    return text;
}

bool isBaked(const Json& json) {
    return json.find("baked_format") != nullptr;
}

Baked readBaked(const Json& json) {
    if (!isBaked(json)) {
        throw Refusal("", "this is not a baked file; make one with Export or `feelsmith-cli bake`");
    }
    const double format = requireNumber(json.find("baked_format"), "baked_format");
    if (format != kBakedFormat) {
        throw Refusal("baked_format", "this version of Feelsmith reads baked format " +
                                          std::to_string(kBakedFormat) + ", not " + numberText(format) +
                                          "; update it if the file is newer");
    }
    std::map<std::string_view, const Json*> tables;
    for (const auto& [path, table] : require<Json::Object>(json.find("tables"), "tables")) {
        tables.emplace(path, &table);
    }
    const auto tableNamed = [&](const Json& path, ProblemList& problems) {
        const auto found = tables.find(require<std::string>(&path, problems.path()));
        auto table = found != tables.end() ? readTable(*found->second) : std::nullopt;
        if (!table) {
            refuseDamaged("tables." + problems.path());
        }
        return table;
    };
    require<Json::Object>(json.find("values"), "values");
    ProblemList problems;
    Baked baked{readValues(*json.find("values"), ValueReader(problems, tableNamed), problems), {}};
    for (const auto& [file, font] : require<Json::Object>(json.find("fonts"), "fonts")) {
        baked.assets.fonts.emplace(file, std::make_shared<const Font>(readFont(font, "fonts." + file)));
    }
    for (const auto& [file, seconds] : require<Json::Object>(json.find("clip_seconds"), "clip_seconds")) {
        baked.assets.clipSeconds.emplace(file, requireNumber(&seconds, "clip_seconds." + file));
    }
    return baked;
}

std::shared_ptr<const Tuning> loadTuning(std::string_view bakedText) {
    if (bakedText.size() > kMaxBakedBytes) {
        throw Refusal("", kTooLarge);
    }
    const Baked baked = readBaked(parseJson(bakedText));
    return bake(baked.preset, baked.assets);
}

} // namespace feelsmith
