#include "feelsmith/preset/preset_json.h"

#include "feelsmith/math/words.h"
#include "feelsmith/preset/baked_file.h"
#include "feelsmith/preset/lineage.h"
#include "feelsmith/preset/resolving.h"
#include "feelsmith/preset/statement_json.h"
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

/// Takes a path out of the file's top level; empty if it has none.
std::string takeLink(Json::Object& object, const char* key, const char* expected, ProblemList& problems) {
    const auto isLink = [key](const auto& member) { return lowercase(trim(member.first)) == key; };
    Json::Object links;
    std::ranges::copy_if(object, std::back_inserter(links), isLink);
    std::erase_if(object, isLink);
    std::string link;
    readMembers(links, std::array{std::string(key)}, problems, [&](std::size_t, const Json& json) {
        json.as<std::string>() != nullptr ? void(link = *json.as<std::string>())
                                          : noteWrongType(json, expected, problems);
    });
    return link;
}

std::string tidyLink(std::string_view typed) {
    std::string link(trim(typed));
    std::ranges::replace(link, '\\', '/');
    return link;
}

Base baseAt(const std::string& link, const LoadBase& loadBase) {
    if (link.empty()) {
        return {};
    }
    if (!loadBase) {
        throw Refusal(kExtends, "a preset that extends another must be read from its file");
    }
    return {link, std::make_shared<const Preset>(loadBase(link))};
}

Preset readOwned(Json json, const LoadBase& loadBase) {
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
    const std::string schema = takeLink(*object, kSchemaKey, "the path of a JSON Schema", problems);
    const std::string link = takeLink(*object, kExtends, "the path of one preset, in quotes", problems);
    const Base base = baseAt(tidyLink(link), loadBase);
    Statement stated = readStatement("", json, base.preset != nullptr, problems);
    Preset preset = (base.preset ? *base.preset : Preset()).stating(std::move(stated), base, problems);
    preset.setSchemaLink(schema);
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
            field != nullptr && field->kind != Kind::Collection ? lowercase(name) : std::string(name);
        path.append(field == &presetSchema() ? "" : ".").append(tidy);
        field = field != nullptr ? field->child(tidy) : nullptr;
    }
    return path;
}

bool saysMoreThanValues(const Statement& statement) {
    return statement.removed || !statement.like().empty() ||
           std::ranges::any_of(statement.parts(), saysMoreThanValues);
}

/// What `PATH=JSON` assignments ask for.
struct Assigned {
    std::vector<Edit> edits;
    std::vector<Restatement> restatements;
    std::optional<std::string> link;

    void add(const std::string& path, const std::string& text) {
        const Field plainText{.kind = Kind::Text, .initial = std::string()};
        const bool isName = path == kExtends || isLike(path);
        const Json json = parseTyped(isName ? plainText : fieldAt(path), text);
        if (path == kExtends) {
            link = tidyLink(json.as<std::string>() != nullptr ? *json.as<std::string>() : text);
        } else if (!isName && isEntry(path) && json.as<std::monostate>() != nullptr) {
            edits.push_back({path, {}});
        } else if (isName || json.as<Json::Object>() != nullptr) {
            ProblemList problems(path);
            const Statement statement = readStatement(path, json, true, problems);
            problems.refuseIfAny();
            if (!isName && !saysMoreThanValues(statement)) {
                edits.push_back({path, fromJson(path, json)});
            }
            restatements.push_back({path, statement});
        } else {
            edits.push_back({path, fromJson(path, json)});
        }
    }
};

} // namespace

Preset readPreset(std::string_view text, const LoadBase& loadBase) {
    if (text.size() > kMaxPresetBytes) {
        throw Refusal("", kTooLarge);
    }
    return readOwned(parseJson(text), loadBase);
}

Preset readPreset(const Json& json, const LoadBase& loadBase) {
    return readOwned(json, loadBase);
}

std::string baseLinkIn(const Json& json) {
    if (const auto* object = json.as<Json::Object>()) {
        for (const auto& [key, value] : *object) {
            if (lowercase(trim(key)) == kExtends && value.as<std::string>() != nullptr) {
                return tidyLink(*value.as<std::string>());
            }
        }
    }
    return {};
}

std::string writePreset(const Preset& preset) {
    requireSmallEnough(preset.resolved().flat);
    Json json = toJson(presetSchema(), preset.stated());
    auto& object = std::get<Json::Object>(json.data);
    if (preset.base().preset) {
        object.emplace(object.begin(), kExtends, preset.base().link);
    }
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

Preset withAssignments(const Preset& preset, std::span<const std::string> assignments,
                       const LoadBase& loadBase) {
    Assigned assigned;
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
            assigned.add(path, assignment.substr(equals + 1));
        });
    }
    path.clear();
    Preset next;
    attempt([&] {
        next = assigned.link ? preset.stating(preset.stated(), baseAt(*assigned.link, loadBase)) : preset;
        for (const Restatement& restatement : assigned.restatements) {
            // An entry is made by an assignment to itself, not by one to something inside it.
            const std::string owner = entryAround(parentOf(restatement.path));
            if (!owner.empty() && !isLike(restatement.path) &&
                std::ranges::none_of(assigned.restatements, [&](const Restatement& other) {
                    return other.path.size() <= owner.size() && isWithin(owner, other.path);
                })) {
                next.at(owner);
            }
        }
        next = next.with(assigned.edits, assigned.restatements);
    });
    if (!problems.empty()) {
        throw Refusal(problems);
    }
    return next;
}

} // namespace feelsmith
