#include "feelsmith/schema/declare.h"

namespace feelsmith {

Field recordOf(std::vector<Field> fields) {
    std::vector<Member> defaults;
    defaults.reserve(fields.size());
    for (const Field& field : fields) {
        defaults.push_back({field.key, field.initial});
    }
    return {.initial = Group(std::move(defaults)), .fields = std::move(fields), .assign = fillRecord};
}

void fillRecord(void* target, const Value& record, Binder& binder) {
    const std::vector<Field>& fields = binder.field().fields;
    const std::span<const Member> members = std::get<Group>(record).members();
    for (std::size_t i = 0; i < fields.size(); ++i) {
        binder.fill(target, fields[i], members[i]);
    }
}

} // namespace feelsmith
