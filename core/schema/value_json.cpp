#include "feelsmith/schema/value_json.h"

#include "feelsmith/math/sorting.h"
#include "feelsmith/math/words.h"
#include "feelsmith/schema/curve_json.h"
#include "feelsmith/schema/validate.h"

#include <algorithm>
#include <cstdint>

namespace feelsmith {
namespace {

std::string tidy(const Field& field, std::string text) {
    if (field.kind == Kind::Choice || field.kind == Kind::Colour || field.kind == Kind::Gradient ||
        field.kind == Kind::Custom) {
        return lowercase(trim(text));
    }
    if (field.kind == Kind::Reference) {
        const std::size_t dot = std::min(text.find('.'), text.size());
        return lowercase(trim(text.substr(0, dot))) + text.substr(dot);
    }
    if (field.kind == Kind::Asset) {
        std::ranges::replace(text, '\\', '/');
    }
    return text;
}

struct ToJson {
    Json operator()(const auto& plain) const { return plain; }
    Json operator()(const Numbers& numbers) const { return Json::Array(numbers.begin(), numbers.end()); }
    Json operator()(const BakedCurve& curve) const {
        return curve.isTableOnly() ? tableToJson(curve) : curveToJson(curve.curve());
    }
    Json operator()(const Group& group) const {
        Json::Object object;
        object.reserve(group.members().size());
        for (const Member& each : group.members()) {
            object.emplace_back(each.name, toJson(each.value));
        }
        return object;
    }
};

} // namespace

Json toJson(const Value& value) {
    return std::visit(ToJson(), value);
}

void countValues(const Field& field, std::size_t& count) {
    constexpr std::size_t kMaxValues = 4'000'000;
    count += field.fields.size() + (field.kind == Kind::Curve ? 4 : 0);
    if (count > kMaxValues) {
        throw Refusal("",
                      "with its defaults filled in, this preset would pass the limit of 4,000,000 values");
    }
}

ValueReader::ValueReader(ProblemList& problems) : ValueReader(problems, readCurve) {}

ValueReader::ValueReader(ProblemList& problems, ReadCurve readCurve)
    : m_problems(problems), m_readCurve(std::move(readCurve)) {}

Value ValueReader::read(const Field& field, const Json& json) {
    countValues(field, m_valueCount);
    std::optional<Value> value = readTyped(field, json);
    if (!value) {
        noteWrongType(json, expectation(field), m_problems);
        return field.initial;
    }
    return std::move(*value);
}

std::optional<Value> ValueReader::readTyped(const Field& field, const Json& json) {
    const auto takes = [&]<class T>(const T* value) {
        return value != nullptr && (std::holds_alternative<T>(field.initial) || field.kind == Kind::Custom);
    };
    if (takes(json.as<bool>())) {
        return *json.as<bool>();
    }
    if (takes(json.as<double>())) {
        return *json.as<double>();
    }
    if (takes(json.as<std::string>())) {
        return tidy(field, *json.as<std::string>());
    }
    if (field.kind == Kind::Vector) {
        return numbersIn(json);
    }
    if (field.kind == Kind::Curve) {
        return m_readCurve(json, m_problems);
    }
    if (const auto* object = json.as<Json::Object>(); object != nullptr && field.isGroup()) {
        return field.kind == Kind::Record ? readRecord(field, *object) : readCollection(field, *object);
    }
    const bool mayBeNone = field.kind == Kind::Reference || field.kind == Kind::Asset;
    return mayBeNone && json.as<std::monostate>() != nullptr ? std::optional(field.initial) : std::nullopt;
}

Group ValueReader::readRecord(const Field& field, const Json::Object& object) {
    const auto defaults = std::get<Group>(field.initial).members();
    std::vector<Member> members(defaults.begin(), defaults.end());
    readMembers(object, keysOf(field), m_problems,
                [&](std::size_t i, const Json& json) { members[i].value = read(field.fields[i], json); });
    return Group(std::move(members));
}

Group ValueReader::readCollection(const Field& field, const Json::Object& object) {
    std::vector<Member> entries;
    for (const auto& entry : object) {
        m_problems.within(entry.first, [&] {
            entries.push_back({entry.first, read(*field.child(entry.first), entry.second)});
        });
    }
    sortBy(entries, &Member::name);
    const auto isRepeat = [&](const Member& first, const Member& second) {
        if (first.name == second.name) {
            m_problems.within(first.name,
                              [&] { m_problems.add("this name is a duplicate; rename or remove one"); });
        }
        return first.name == second.name;
    };
    entries.erase(std::unique(entries.begin(), entries.end(), isRepeat), entries.end());
    return Group(std::move(entries));
}

void readMembers(const Json::Object& object, std::span<const std::string> keys, ProblemList& problems,
                 const std::function<void(std::size_t, const Json&)>& visit) {
    std::vector<bool> seen(keys.size());
    for (const auto& entry : object) {
        const std::string key = lowercase(trim(entry.first));
        const std::size_t index = std::ranges::find(keys, key) - keys.begin();
        problems.within(entry.first, [&] {
            if (index == keys.size()) {
                problems.add("unknown key; " + suggestion(key, keys));
            } else if (seen[index]) {
                problems.add("this key is a duplicate; keep one");
            } else {
                seen[index] = true;
                visit(index, entry.second);
            }
        });
    }
}

void noteWrongType(const Json& found, const std::string& expected, ProblemList& problems) {
    const auto* text = found.as<std::string>();
    const std::string shown = quote(text != nullptr ? *text : writeJsonLine(found));
    problems.add((text != nullptr ? "the text " + shown : shown.substr(1, shown.size() - 2)) +
                 " is of the wrong type; use " + expected);
}

std::optional<Numbers> numbersIn(const Json& json) {
    const auto* array = json.as<Json::Array>();
    if (array == nullptr) {
        return {};
    }
    Numbers numbers;
    for (const Json& item : *array) {
        if (item.as<double>() == nullptr) {
            return {};
        }
        numbers.push_back(*item.as<double>());
    }
    return numbers;
}

} // namespace feelsmith
