#include "feelsmith/schema/field.h"

#include "feelsmith/math/words.h"

#include <algorithm>

namespace feelsmith {

const Field* Field::child(std::string_view name) const {
    const auto found = std::ranges::find(fields, name, &Field::key);
    if (found != fields.end()) {
        return &*found;
    }
    return kind == Kind::Collection ? &fields.front() : nullptr;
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
