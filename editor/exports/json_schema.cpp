#include "feelsmith/exports/targets.h"
#include "feelsmith/preset/baked_file.h"
#include "feelsmith/preset/preset_json.h"

#include <algorithm>

namespace feelsmith {
namespace {

constexpr const char* kColourPattern = "^#([0-9a-fA-F]{2}){3,4}$";

constexpr const char* kCurve = R"({"type": "object", "additionalProperties": false,
  "oneOf": [{"required": ["keys"]}, {"required": ["ease"]}],
  "properties": {
    "ease": {"type": "string", "description": "A Penner name such as out_back, or a CSS easing function."},
    "pre": {"enum": ["clamp", "loop", "ping_pong"]}, "post": {"enum": ["clamp", "loop", "ping_pong"]},
    "keys": {"type": "array", "minItems": 1, "maxItems": 10000, "items": {
      "type": "object", "additionalProperties": false, "required": ["t", "v"],
      "properties": {"t": {"type": "number"}, "v": {"type": "number"},
        "in": {"anyOf": [{"type": "number"}, {"enum": ["step", "-step"]}]},
        "out": {"anyOf": [{"type": "number"}, {"enum": ["step", "-step"]}]},
        "in_weight": {"type": "number", "minimum": 0, "maximum": 1},
        "out_weight": {"type": "number", "minimum": 0, "maximum": 1},
        "mode": {"type": "string", "description": "How the editor keeps the slopes while keys move."}}}}}})";

constexpr const char* kBakedParts = R"({
  "tables": {"type": "object", "additionalProperties": {
    "type": "object", "required": ["start", "end", "samples", "steps", "max_error"],
    "properties": {"start": {"type": "number"}, "end": {"type": "number"}, "max_error": {"type": "number"},
      "samples": {"type": "array", "items": {"type": "number"}, "minItems": 64, "maxItems": 64},
      "steps": {"type": "array", "items": {"type": "object", "required": ["t", "before", "after"],
        "additionalProperties": {"type": "number"}}}}}},
  "fonts": {"type": "object", "additionalProperties": {
    "type": "object", "required": ["line_height", "base", "page_width", "page_height", "pages", "glyphs", "kernings"],
    "additionalProperties": {"type": "number"},
    "properties": {"pages": {"type": "array", "items": {"type": "string"}},
      "glyphs": {"type": "object", "additionalProperties": {"type": "object", "additionalProperties": {"type": "number"},
        "required": ["x", "y", "width", "height", "xoffset", "yoffset", "xadvance", "page", "channel"]}},
      "kernings": {"type": "array", "items": {"type": "array", "items": {"type": "number"}, "minItems": 3, "maxItems": 3}}}}},
  "runtime": {"type": "integer", "description": "The oldest runtime that plays it rightly."},
  "picture_sizes": {"type": "object", "additionalProperties": {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2}},
  "strips": {"type": "object", "additionalProperties": {"type": "object", "required": ["page", "grid", "size", "frames"],
    "properties": {"page": {"type": "string"}, "grid": {"type": "boolean"},
      "size": {"type": "array", "items": {"type": "number"}, "minItems": 2, "maxItems": 2},
      "frames": {"type": "array", "minItems": 1, "items": {"type": "array", "items": {"type": "number"}, "minItems": 9}}}}},
  "clip_loops": {"type": "object", "additionalProperties": {"type": "object", "required": ["start", "end"],
    "additionalProperties": {"type": "number"}}},
  "clip_seconds": {"type": "object", "additionalProperties": {"type": "number"}}})";

Json::Object numberSchema(const Field& field) {
    return {{"type", field.kind == Kind::Integer ? "integer" : "number"},
            {"minimum", field.quantity.limits.min},
            {"maximum", field.quantity.limits.max}};
}

Json::Object schemaOf(const Field& field, bool baked, Json::Object properties = {});

/// In a preset, an entry may be like another, and `null` removes one that is inherited.
Json::Object entrySchema(const Field& field, bool baked) {
    if (baked) {
        return schemaOf(field, true);
    }
    const Json::Object like{{std::string(kLike), Json::Object{{"$ref", "#/$defs/like"}}}};
    Json::Object schema = schemaOf(field, false, like);
    if (field.isGroup()) {
        std::ranges::find(schema, "type", &Json::Object::value_type::first)->second =
            Json::Array{"object", "null"};
        return schema;
    }
    const Json::Object alone{{"type", Json::Array{"object", "null"}},
                             {"properties", like},
                             {"required", Json::Array{std::string(kLike)}}};
    return {{"anyOf", Json::Array{std::move(schema), alone}}};
}

Json::Object groupSchema(const Field& field, bool baked, Json::Object properties) {
    const bool isRecord = field.kind == Kind::Record;
    for (const Field& part : std::span(field.fields).subspan(isRecord ? 0 : 1)) {
        properties.emplace_back(part.key, isRecord ? schemaOf(part, baked) : entrySchema(part, baked));
    }
    Json::Object schema{{"type", "object"}, {"properties", std::move(properties)}};
    schema.emplace_back("additionalProperties",
                        isRecord ? Json(false) : entrySchema(field.fields.front(), baked));
    if (!isRecord) {
        schema.emplace_back("propertyNames", Json::Object{{"pattern", "^[^.=]+$"}});
    }
    return schema;
}

Json::Object typeSchema(const Field& field, bool baked) {
    switch (field.kind) {
    case Kind::Switch:
        return {{"type", "boolean"}};
    case Kind::Number:
    case Kind::Integer:
        return numberSchema(field);
    case Kind::Vector: {
        const std::size_t size = std::get<Numbers>(field.initial).size();
        return {{"type", "array"}, {"items", numberSchema(field)}, {"minItems", size}, {"maxItems", size}};
    }
    case Kind::Colour:
        return {{"type", "string"}, {"pattern", kColourPattern}};
    case Kind::Custom:
        return {{"type", Json::Array{"number", "boolean", "string"}}, {"pattern", kColourPattern}};
    case Kind::Choice:
        return {{"enum", Json::Array(field.options.begin(), field.options.end())}};
    case Kind::Reference: {
        std::string collections;
        for (const std::string& option : field.options) {
            collections += (collections.empty() ? "" : "|") + option;
        }
        return {{"type", "string"}, {"pattern", "^((" + collections + ")\\.[^.=]+)?$"}};
    }
    case Kind::Curve: // In a baked file, the key of its table.
        return {baked ? Json::Object::value_type("type", "string")
                      : Json::Object::value_type("$ref", "#/$defs/curve")};
    default:
        return {{"type", "string"}};
    }
}

Json::Object schemaOf(const Field& field, bool baked, Json::Object properties) {
    Json::Object schema =
        field.isGroup() ? groupSchema(field, baked, std::move(properties)) : typeSchema(field, baked);
    const std::string& unit = field.quantity.unit;
    schema.emplace(schema.begin(), "description", unit.empty() ? field.help : field.help + " (" + unit + ")");
    if (!field.isGroup() && !baked) {
        schema.emplace_back("default", toJson(field.initial));
    }
    return schema;
}

std::string document(const char* title, Json::Object schema, Json::Array required) {
    schema.insert(schema.begin(),
                  {{"$schema", "https://json-schema.org/draft/2020-12/schema"}, {"title", title}});
    schema.emplace_back("required", std::move(required));
    return writeJson(std::move(schema));
}

} // namespace

std::string presetJsonSchema() {
    const auto text = [](const char* help) {
        return Json::Object{{"description", help}, {"type", "string"}};
    };
    Json::Object schema = schemaOf(presetSchema(), false,
                                   {{"$schema", Json::Object{{"type", "string"}}},
                                    {kExtends, text("The path of the preset that this one is based on.")},
                                    {"format", Json::Object{{"const", kPresetFormat}}}});
    schema.emplace_back(
        "$defs", Json::Object{{"curve", parseJson(kCurve)},
                              {"like", text("The entry of the same collection that this one is based on.")}});
    return document("Feelsmith preset", std::move(schema), {"format"});
}

std::string bakedJsonSchema() {
    Json::Object properties = std::get<Json::Object>(parseJson(kBakedParts).data);
    properties.insert(properties.begin(), {{"baked_format", Json::Object{{"const", kBakedFormat}}},
                                           {"values", schemaOf(presetSchema(), true)}});
    return document("Feelsmith baked file", {{"type", "object"}, {"properties", std::move(properties)}},
                    {"baked_format", "values", "tables", "fonts", "clip_seconds"});
}

} // namespace feelsmith
