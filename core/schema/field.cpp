#include "feelsmith/schema/field.h"

#include "feelsmith/math/words.h"

#include <algorithm>

namespace feelsmith {
namespace {

bool isSet(const Value& value) {
    if (const auto* numbers = std::get_if<Numbers>(&value)) {
        return std::ranges::any_of(*numbers, [](double number) { return number != 0; });
    }
    return value != Value(0.0) && value != Value(false) && value != Value(std::string());
}

std::string wordOf(const Value& value) {
    const auto* number = std::get_if<double>(&value);
    return number != nullptr ? numberText(*number) : std::get<std::string>(value);
}

} // namespace

const Field* Field::child(std::string_view name) const {
    const auto found = std::ranges::find(fields, name, &Field::key);
    if (found != fields.end()) {
        return &*found;
    }
    return kind == Kind::Collection ? &fields.front() : nullptr;
}

Field& Field::when(const char* key, std::vector<std::string> values) {
    needs.push_back({key, std::move(values)});
    return *this;
}

Field& Field::unless(const char* key, std::vector<std::string> values) {
    when(key, std::move(values)).needs.back().reversed = true;
    return *this;
}

const Need* unmetNeed(const Field& record, const Group& values, const Field& parameter) {
    for (const Need& need : parameter.needs) {
        const Value& deciding = member(values, need.key);
        if (const Need* further = unmetNeed(record, values, *record.child(need.key))) {
            if (need.reversed) {
                continue;
            }
            return further;
        }
        const bool holds =
            need.values.empty() ? isSet(deciding) : std::ranges::count(need.values, wordOf(deciding)) > 0;
        if (holds == need.reversed) {
            return &need;
        }
    }
    return nullptr;
}

int runtimeNeeded(const Field& field, const Value& value) {
    if (const auto* curve = std::get_if<BakedCurve>(&value);
        curve != nullptr ? curve->table() == std::get<BakedCurve>(field.initial).table()
                         : value == field.initial) {
        return kFirstDrawingRuntime;
    }
    int needed = field.runtime;
    if (const auto* group = std::get_if<Group>(&value)) {
        for (const Member& each : group->members()) {
            needed = std::max(needed, runtimeNeeded(*field.child(each.name), each.value));
        }
    }
    for (std::size_t i = 0; i < field.optionRuntimes.size(); ++i) {
        // A reference's option is the collection that it begins with.
        if (split(std::get<std::string>(value), field.kind == Kind::Reference ? "." : "").front() ==
            field.options[i]) {
            needed = std::max(needed, field.optionRuntimes[i]);
        }
    }
    return needed;
}

} // namespace feelsmith
