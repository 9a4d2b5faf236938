#include "feelsmith/schema/validate.h"

#include "feelsmith/curve/css_easing.h"
#include "feelsmith/curve/penner.h"
#include "feelsmith/math/words.h"
#include "feelsmith/schema/gradient.h"

#include <algorithm>
#include <cmath>

namespace feelsmith {
namespace {

// Together these keep every sample, overshoot included, far inside a float.
constexpr double kMaxKeyValue = 1e9;
constexpr double kMaxSlope = 1e15;

std::string rangeText(const Quantity& quantity) {
    const bool showUnit = !quantity.unit.empty() && quantity.unit != "of 1";
    return "from " + numberText(quantity.limits.min) + " to " + numberText(quantity.limits.max) +
           (showUnit ? " (" + std::string(quantity.unit) + ")" : "");
}

std::string listOf(const std::vector<std::string>& words) {
    std::string list;
    for (const std::string& word : words) {
        list += (list.empty() ? "" : ", ") + word;
    }
    return list;
}

void validateNumber(const Field& field, double number, ProblemList& problems) {
    if (!field.quantity.limits.contains(number)) {
        problems.add(numberText(number) + " is out of range; use " + expectation(field));
    } else if (field.kind == Kind::Integer && number != std::floor(number)) {
        problems.add(numberText(number) + " has a fraction; use " + expectation(field));
    }
}

void validateEase(const std::string& ease, ProblemList& problems) {
    if (pennerEasing(ease) != nullptr || cssEasingKeys(ease)) {
        return;
    }
    if (ease.find('(') != std::string::npos) {
        problems.add(quote(ease) +
                     " is not a CSS easing; use cubic-bezier(x1, y1, x2, y2) with x from 0 to 1, "
                     "steps(n, jump-end) or linear(0, 0.8 25%, 1), of at most 10,000 keys");
        return;
    }
    std::vector<std::string> names;
    for (const PennerEasing& easing : pennerEasings()) {
        names.emplace_back(easing.name);
    }
    names.insert(names.end(), {"ease", "ease-in", "ease-out", "ease-in-out"});
    problems.add(quote(ease) + " is not an easing; " + suggestion(ease, names));
}

void validateKeys(const std::vector<Key>& keys, ProblemList& problems) {
    if (keys.empty() || keys.size() > kMaxKeys) {
        problems.add("it has " + std::to_string(keys.size()) +
                     " keys; a curve has from 1 to the limit of 10,000");
        return;
    }
    const auto isSlope = [](double slope) { return std::isinf(slope) || std::abs(slope) <= kMaxSlope; };
    const auto isWeight = [](std::optional<double> weight) {
        return !weight || (*weight >= 0 && *weight <= 1);
    };
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const Key& key = keys[i];
        const auto require = [&](bool holds, const char* message) {
            if (!holds) {
                problems.add("key " + std::to_string(i + 1) + ": " + message);
            }
        };
        require(std::abs(key.t) <= kMaxKeyValue && std::abs(key.v) <= kMaxKeyValue,
                "t and v must be from -1e9 to 1e9");
        require(i == 0 || key.t >= keys[i - 1].t,
                "it is earlier than the key before; list keys in order of t");
        require(isSlope(key.in) && isSlope(key.out), R"(a slope must be from -1e15 to 1e15, or "step")");
        require(isWeight(key.inWeight) && isWeight(key.outWeight), "a weight must be from 0 to 1");
    }
}

void validateCurve(const Field& field, const BakedCurve& baked, ProblemList& problems) {
    float furthest =
        std::abs(std::ranges::max(baked.table().samples, {}, [](float sample) { return std::abs(sample); }));
    for (const Step& step : baked.table().steps) {
        furthest = std::max({furthest, std::abs(step.before), std::abs(step.after)});
    }
    if (furthest > field.quantity.limits.max) {
        problems.add("the curve reaches " + numberText(widen(furthest)) + " away from 0; keep it " +
                     rangeText(field.quantity));
    }
    if (baked.isTableOnly()) {
        return;
    }
    const Curve& curve = baked.curve();
    if (curve.ease.empty()) {
        validateKeys(curve.keys, problems);
    } else if (curve.keys.empty()) {
        validateEase(curve.ease, problems);
    } else {
        problems.add(R"(it has both "keys" and "ease"; keep one)");
    }
}

void validateReference(const Field& field, const std::string& reference, const Group& root,
                       ProblemList& problems) {
    if (reference.empty()) {
        return;
    }
    const std::size_t dot = reference.find('.');
    const std::string_view collection = std::string_view(reference).substr(0, dot);
    if (dot != std::string::npos && std::ranges::count(field.options, collection) > 0) {
        const auto& entries = std::get<Group>(member(root, collection));
        const std::string_view name = std::string_view(reference).substr(dot + 1);
        const std::size_t position = positionOf(entries, name);
        if (position < entries.members().size() && entries.members()[position].name == name) {
            return;
        }
    }
    problems.add(quote(reference) + " is not an entry of " +
                 (field.options.size() > 2 ? "any effect's collection" : listOf(field.options)) + "; " +
                 suggestion(reference, entriesOf(root, field.options)));
}

void validateText(const Field& field, const std::string& text, const Group& root, ProblemList& problems) {
    if (field.kind == Kind::Reference) {
        validateReference(field, text, root, problems);
    } else if (field.kind == Kind::Choice && std::ranges::count(field.options, text) == 0) {
        problems.add(quote(text) + " is not a choice here; " + suggestion(text, field.options));
    } else if ((field.kind == Kind::Colour || field.kind == Kind::Custom) && !parseColour(text)) {
        problems.add(quote(text) + " is not a colour; use " + expectation(field));
    } else if (field.kind == Kind::Gradient && !parseGradient(text)) {
        problems.add(quote(text) + " is not a gradient; use " + expectation(field));
    } else if (field.kind == Kind::Text && static_cast<double>(text.size()) > field.quantity.limits.max) {
        problems.add(quote(text) + " is too long; use " + expectation(field));
    }
}

void validateGroup(const Field& field, const Group& group, const Group& root, ProblemList& problems) {
    const std::span<const Member> members = group.members();
    const bool isRecord = field.kind == Kind::Record;
    if (isRecord
            ? !std::ranges::equal(members, field.fields, {}, &Member::name, &Field::key)
            : std::ranges::adjacent_find(members, std::greater_equal(), &Member::name) != members.end()) {
        problems.add(isRecord ? "it must hold, in this order: " + listOf(keysOf(field))
                              : "its entries must be sorted by name, each name once");
        return;
    }
    for (std::size_t i = 0; i < members.size(); ++i) {
        problems.within(members[i].name, [&] {
            if (!isRecord) {
                validateName(members[i].name, problems);
            }
            validate(isRecord ? field.fields[i] : *field.child(members[i].name), members[i].value, root,
                     problems);
        });
    }
    validateRule(field, group, problems);
}

bool hasRightType(const Field& field, const Value& value) {
    if (field.kind == Kind::Custom) {
        return std::holds_alternative<bool>(value) || std::holds_alternative<double>(value) ||
               std::holds_alternative<std::string>(value);
    }
    return value.index() == field.initial.index() &&
           (field.kind != Kind::Vector ||
            std::get<Numbers>(value).size() == std::get<Numbers>(field.initial).size());
}

} // namespace

void validate(const Field& field, const Value& value, const Group& root, ProblemList& problems) {
    if (!hasRightType(field, value)) {
        problems.add("it must be " + expectation(field));
    } else if (const auto* number = std::get_if<double>(&value);
               number != nullptr && field.kind != Kind::Custom) {
        validateNumber(field, *number, problems);
    } else if (const auto* numbers = std::get_if<Numbers>(&value)) {
        std::ranges::for_each(*numbers, [&](double part) { validateNumber(field, part, problems); });
    } else if (const auto* text = std::get_if<std::string>(&value)) {
        validateText(field, *text, root, problems);
    } else if (const auto* curve = std::get_if<BakedCurve>(&value)) {
        validateCurve(field, *curve, problems);
    } else if (const auto* group = std::get_if<Group>(&value)) {
        validateGroup(field, *group, root, problems);
    }
}

void validateRule(const Field& field, const Group& record, ProblemList& problems) {
    // A collection's rule looks inside its entries, so those must be sound.
    if (!field.rule ||
        !(field.kind == Kind::Collection
              ? problems.empty()
              : std::ranges::equal(field.fields, record.members(), hasRightType, {}, &Member::value))) {
        return;
    }
    if (const auto problem = field.rule(record)) {
        problems.within(problem->place, [&] { problems.add(problem->message); });
    }
}

void validateName(std::string_view name, ProblemList& problems) {
    if (name.empty() || name.find_first_of(".=") != std::string_view::npos) {
        problems.add(quote(name) + R"( cannot be a name; use any text without "." or "=")");
    }
}

std::string expectation(const Field& field) {
    switch (field.kind) {
    case Kind::Switch:
        return "true or false";
    case Kind::Number:
        return "a number " + rangeText(field.quantity);
    case Kind::Integer:
        return "a whole number " + rangeText(field.quantity);
    case Kind::Vector:
        return (std::get<Numbers>(field.initial).size() == 2 ? "[x, y], each " : "[x, y, z], each ") +
               rangeText(field.quantity);
    case Kind::Colour:
        return R"(a colour, "#rrggbb" or "#rrggbbaa")";
    case Kind::Gradient:
        return R"(up to 16 colours in order, such as "#ffffff, #ff8800 30%, #ff000000")";
    case Kind::Text:
        return "text in quotes, of at most " + numberText(field.quantity.limits.max) + " bytes";
    case Kind::Choice:
        return "one of " + listOf(field.options);
    case Kind::Reference:
        return "a reference such as \"" + field.options.front() + R"(.NAME", or "" for none)";
    case Kind::Asset:
        return "a file's path in quotes, relative to the preset";
    case Kind::Curve:
        return R"(a curve, {"keys": [{"t": 0, "v": 0, "in": 0, "out": 0}]} or {"ease": "out_back"})";
    case Kind::Custom:
        return R"(a number, true, false or a colour such as "#ff8800")";
    case Kind::Record:
        return "an object with any of " + listOf(keysOf(field));
    case Kind::Collection:
        break;
    }
    return R"(an object keyed by name, {"NAME": {…}})";
}

std::vector<std::string> keysOf(const Field& record) {
    std::vector<std::string> keys(record.fields.size());
    std::ranges::transform(record.fields, keys.begin(), &Field::key);
    return keys;
}

std::vector<std::string> entriesOf(const Group& root, std::span<const std::string> collections) {
    std::vector<std::string> entries;
    for (const std::string& collection : collections) {
        for (const Member& entry : std::get<Group>(member(root, collection)).members()) {
            entries.push_back(collection + '.' + entry.name);
        }
    }
    return entries;
}

} // namespace feelsmith
