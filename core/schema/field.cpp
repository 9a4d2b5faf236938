#include "feelsmith/schema/field.h"

#include <algorithm>

namespace feelsmith {

const Field* Field::child(std::string_view name) const {
    const auto found = std::ranges::find(fields, name, &Field::key);
    if (found != fields.end()) {
        return &*found;
    }
    return kind == Kind::Collection ? &fields.front() : nullptr;
}

} // namespace feelsmith
