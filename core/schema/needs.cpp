#include "feelsmith/math/words.h"
#include "feelsmith/schema/field.h"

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

} // namespace feelsmith
