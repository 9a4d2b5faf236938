#include "feelsmith/effects/baked.h"

#include "feelsmith/effects/effects_tuning.h"
#include "feelsmith/math/words.h"
#include "feelsmith/schema/curve_json.h"
#include "feelsmith/schema/validate.h"
#include "feelsmith/schema/value_json.h"

namespace feelsmith {
namespace {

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

/// The next two of a list of numbers.
Vec2 takePair(std::span<const Json>& numbers, std::string_view place) {
    if (numbers.size() < 2) {
        refuseDamaged(place);
    }
    const Json* pair = numbers.data();
    numbers = numbers.subspan(2);
    return {static_cast<float>(requireNumber(pair, place)),
            static_cast<float>(requireNumber(pair + 1, place))};
}

void readStrip(const Json& json, Strip& strip) {
    constexpr std::string_view kPlace = "strips";
    strip.page = require<std::string>(json.find("page"), kPlace);
    strip.isGrid = require<bool>(json.find("grid"), kPlace);
    std::span numbers = require<Json::Array>(json.find("size"), kPlace);
    strip.size = takePair(numbers, kPlace);
    const auto& frames = require<Json::Array>(json.find("frames"), kPlace);
    if (frames.empty() || std::min(strip.size.x, strip.size.y) < 1) {
        refuseDamaged(kPlace);
    }
    strip.frames = std::vector<PictureFrame>(frames.size());
    for (const Json* each = frames.data(); PictureFrame& frame : strip.frames) {
        numbers = require<Json::Array>(each++, kPlace);
        for (Vec2* pair : {&frame.uv.min, &frame.uv.max, &frame.place.min, &frame.place.max}) {
            *pair = takePair(numbers, kPlace);
        }
        frame.end = static_cast<float>(requireNumber(numbers.empty() ? nullptr : numbers.data(), kPlace));
    }
}

/// The members of a part that older files lack.
std::span<const Json::Object::value_type> membersIfAny(const Json& json, std::string_view key) {
    const Json* part = json.find(key);
    return part != nullptr ? require<Json::Object>(part, key) : std::span<const Json::Object::value_type>();
}

/// The file names the oldest runtime that plays it rightly, so a key that this one lacks changes nothing.
void passOverUnknown(Json& json, const Field& field) {
    auto* object = std::get_if<Json::Object>(&json.data);
    if (object == nullptr || !field.isGroup()) {
        return;
    }
    const auto fieldOf = [&](const std::string& key) {
        const Field* exact = field.child(key);
        return exact != nullptr ? exact : field.child(lowercase(trim(key)));
    };
    std::erase_if(*object, [&](const auto& each) { return fieldOf(each.first) == nullptr; });
    for (auto& [key, value] : *object) {
        passOverUnknown(value, *fieldOf(key));
    }
}

} // namespace

bool isBaked(const Json& json) {
    return json.find("baked_format") != nullptr;
}

void requireBakedSize(std::size_t bytes) {
    if (bytes > kMaxBakedBytes) {
        throw Refusal("", "the baked file passes the limit of 256 MB");
    }
}

void requireRuntime(double needed) {
    if (needed > kRuntimeNumber) {
        throw Refusal("runtime", "this preset uses effects that need runtime " + numberText(needed) +
                                     ", and this is runtime " + std::to_string(kRuntimeNumber) +
                                     "; update the game's copy of Feelsmith");
    }
}

Json parseBaked(std::string_view text) {
    requireBakedSize(text.size());
    return parseJson(text);
}

BakedValues readBakedValues(Json json, const Field& schema) {
    if (!isBaked(json)) {
        throw Refusal("", "this is not a baked file; make one with Export or `feelsmith-cli bake`");
    }
    const double format = requireNumber(json.find("baked_format"), "baked_format");
    if (format != kBakedFormat) {
        throw Refusal("baked_format", "this version of Feelsmith reads baked format " +
                                          std::to_string(kBakedFormat) + ", not " + numberText(format) +
                                          "; update it if the file is newer");
    }
    if (const Json* needed = json.find("runtime")) {
        requireRuntime(requireNumber(needed, "runtime"));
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
    Json& values =
        std::ranges::find(std::get<Json::Object>(json.data), "values", &Json::Object::value_type::first)
            ->second;
    passOverUnknown(values, schema);
    BakedValues baked{std::get<Group>(ValueReader(problems, tableNamed).read(schema, values)), {}};
    validate(schema, baked.values, baked.values, problems);
    problems.refuseIfAny();
    for (const auto& [file, font] : require<Json::Object>(json.find("fonts"), "fonts")) {
        baked.assets.fonts.emplace(file, std::make_shared<const Font>(readFont(font, "fonts." + file)));
    }
    for (const auto& [file, seconds] : require<Json::Object>(json.find("clip_seconds"), "clip_seconds")) {
        baked.assets.clipSeconds.emplace(file, requireNumber(&seconds, "clip_seconds." + file));
    }
    for (const auto& [file, loop] : membersIfAny(json, "clip_loops")) {
        baked.assets.loopStarts.emplace(file, requireNumber(loop.find("start"), "clip_loops"));
        baked.assets.loopEnds.emplace(file, requireNumber(loop.find("end"), "clip_loops"));
    }
    for (const auto& [file, size] : membersIfAny(json, "picture_sizes")) {
        std::span sides = require<Json::Array>(&size, "picture_sizes");
        baked.assets.pictureSizes.emplace(file, takePair(sides, "picture_sizes"));
    }
    const auto strips = membersIfAny(json, "strips");
    baked.assets.strips = std::vector<Strip>(strips.size());
    for (Strip* strip = baked.assets.strips.data(); const auto& [entry, record] : strips) {
        strip->entry = entry;
        readStrip(record, *strip++);
    }
    return baked;
}

std::shared_ptr<const EffectsTuning> loadEffects(std::string_view bakedText) {
    const BakedValues baked = readBakedValues(parseBaked(bakedText), effectsSchema());
    return bound<EffectsTuning>(effectsSchema(), baked.values, baked.assets);
}

} // namespace feelsmith
