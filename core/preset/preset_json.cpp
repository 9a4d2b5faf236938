#include "feelsmith/preset/preset_json.h"

#include "feelsmith/math/words.h"
#include "feelsmith/preset/baked_file.h"
#include "feelsmith/schema/typed_number.h"
#include "feelsmith/schema/validate.h"

#include <algorithm>

namespace feelsmith {
namespace {

constexpr const char* kTooLarge = "the preset passes the limit of 16 MB";
constexpr const char* kSchemaKey = "$schema";

bool isFormat(const Json::Object::value_type& member) {
    return lowercase(trim(member.first)) == "format";
}

void checkFormat(const Json::Object& object, ProblemList& problems) {
    const auto found = std::ranges::find_if(object, isFormat);
    const double* format = found != object.end() ? found->second.as<double>() : nullptr;
    if (format != nullptr && *format > kPresetFormat) {
        throw Refusal("format", "format " + numberText(*format) +
                                    " is newer than this version of Feelsmith, which reads format " +
                                    std::to_string(kPresetFormat) + "; update Feelsmith");
    }
    problems.within("format", [&] {
        if (format == nullptr || *format != kPresetFormat) {
            problems.add("a preset starts with \"format\": " + std::to_string(kPresetFormat));
        } else if (std::ranges::count_if(object, isFormat) > 1) {
            problems.add("this key is a duplicate; keep one");
        }
    });
}

std::string takeSchemaLink(Json::Object& object, ProblemList& problems) {
    const auto isLink = [](const auto& member) { return lowercase(trim(member.first)) == kSchemaKey; };
    Json::Object links;
    std::ranges::copy_if(object, std::back_inserter(links), isLink);
    std::erase_if(object, isLink);
    std::string link;
    readMembers(links, std::array{std::string(kSchemaKey)}, problems, [&](std::size_t, const Json& json) {
        json.as<std::string>() != nullptr ? void(link = *json.as<std::string>())
                                          : noteWrongType(json, "the path of a JSON Schema", problems);
    });
    return link;
}

Preset readOwned(Json json) {
    auto* object = std::get_if<Json::Object>(&json.data);
    if (object == nullptr) {
        throw Refusal("", R"(a preset is one JSON object, such as {"format": 1})");
    }
    if (isBaked(json)) {
        throw Refusal(
            "", "this is a baked file, which has no keys to edit; use the preset that it was baked from");
    }
    ProblemList problems;
    checkFormat(*object, problems);
    std::erase_if(*object, isFormat);
    const std::string link = takeSchemaLink(*object, problems);
    Preset preset = readValues(json, ValueReader(problems), problems);
    preset.setSchemaLink(link);
    return preset;
}

/// What someone means who types a value without JSON's quotes, or with a decimal comma.
Json parseTyped(const Field& field, const std::string& text) {
    if (const auto number =
            std::holds_alternative<double>(field.initial) ? parseTypedNumber(text) : std::nullopt) {
        return *number;
    }
    const std::string word = lowercase(trim(text));
    if ((field.kind == Kind::Switch || field.kind == Kind::Custom) && (word == "true" || word == "false")) {
        return word == "true";
    }
    const bool isText = std::holds_alternative<std::string>(field.initial) || word.starts_with('#');
    try {
        return parseJson(text);
    } catch (const Refusal&) {
        if (isText && !word.starts_with('"')) {
            return text;
        }
        throw Refusal("", quote(text) + " is not valid JSON; use " + expectation(field));
    }
}

/// The path with declared keys in their own letter case.
std::string tidyPath(std::string_view typed) {
    std::string path;
    const Field* field = &presetSchema();
    for (const std::string_view name : split(trim(typed), ".")) {
        const std::string tidy =
            field != nullptr && field->kind == Kind::Record ? lowercase(name) : std::string(name);
        path.append(field == &presetSchema() ? "" : ".").append(tidy);
        field = field != nullptr ? field->child(tidy) : nullptr;
    }
    return path;
}

} // namespace

Preset readPreset(std::string_view text) {
    if (text.size() > kMaxPresetBytes) {
        throw Refusal("", kTooLarge);
    }
    return readOwned(parseJson(text));
}

Preset readPreset(const Json& json) {
    return readOwned(json);
}

Preset readValues(const Json& json, ValueReader reader, ProblemList& problems) {
    const auto root = std::get<Group>(reader.read(presetSchema(), json));
    if (!problems.empty()) {
        validate(presetSchema(), root, root, problems);
        problems.refuseIfAny();
    }
    return Preset(root);
}

std::string writePreset(const Preset& preset) {
    Json json = statedJson(presetSchema(), preset.root());
    auto& object = std::get<Json::Object>(json.data);
    object.emplace(object.begin(), "format", kPresetFormat);
    if (!preset.schemaLink().empty()) {
        object.emplace(object.begin(), kSchemaKey, preset.schemaLink());
    }
    std::string text = writeJson(json);
    if (text.size() > kMaxPresetBytes) {
        throw Refusal("", kTooLarge);
    }
    return text;
}

Value fromJson(std::string_view path, const Json& json) {
    ProblemList problems(path);
    Value value = ValueReader(problems).read(fieldAt(path), json);
    problems.refuseIfAny();
    return value;
}

Preset withAssignments(const Preset& preset, std::span<const std::string> assignments) {
    std::vector<Edit> edits;
    std::vector<Problem> problems;
    std::string path;
    const auto attempt = [&](const auto& work) {
        try {
            work();
        } catch (const Refusal& refusal) {
            for (const Problem& problem : refusal.problems()) {
                problems.push_back({problem.place.empty() ? path : problem.place, problem.message});
            }
        }
    };
    for (const std::string& assignment : assignments) {
        const std::size_t equals = assignment.find('=');
        path = tidyPath(std::string_view(assignment).substr(0, equals));
        attempt([&] {
            if (equals == std::string::npos) {
                throw Refusal("",
                              "a value is missing; write PATH=JSON, such as bounces.squash.duration=0.15");
            }
            edits.push_back({path, fromJson(path, parseTyped(fieldAt(path), assignment.substr(equals + 1)))});
        });
    }
    path.clear();
    Preset next;
    attempt([&] { next = preset.with(edits); });
    if (!problems.empty()) {
        throw Refusal(problems);
    }
    return next;
}

} // namespace feelsmith
