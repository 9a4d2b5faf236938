#include "feelsmith/preset/preset.h"

#include "feelsmith/math/words.h"
#include "feelsmith/schema/validate.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace feelsmith {
namespace {

using Names = std::span<const std::string_view>;

/// Where a name stands in a group, or would stand in a collection.
std::size_t placeOf(const Field& field, const Group& group, std::string_view name) {
    return field.kind == Kind::Record ? field.child(name) - field.fields.data() : positionOf(group, name);
}

bool standsAt(const Group& group, std::size_t place, std::string_view name) {
    return place < group.members().size() && group.members()[place].name == name;
}

const Value* findIn(const Field* field, const Group* group, Names names) {
    const Value* value = nullptr;
    for (const std::string_view name : names) {
        if (group == nullptr || field->child(name) == nullptr) {
            return nullptr;
        }
        const std::size_t place = placeOf(*field, *group, name);
        if (!standsAt(*group, place, name)) {
            return nullptr;
        }
        value = &group->members()[place].value;
        field = field->child(name);
        group = std::get_if<Group>(value);
    }
    return value;
}

const Value* findIn(const Group& root, std::string_view path) {
    return findIn(&presetSchema(), &root, split(path, "."));
}

/// Refuses a declared path that leads through an entry which the preset lacks.
[[noreturn]] void refuseMissing(const Group& root, std::string_view path) {
    std::string_view missing = path;
    while (findIn(root, parentOf(missing)) == nullptr) {
        missing = parentOf(missing);
    }
    std::vector<std::string> names;
    for (const Member& entry : std::get<Group>(*findIn(root, parentOf(missing))).members()) {
        names.push_back(entry.name);
    }
    throw Refusal(std::string(path), std::string(parentOf(missing)) + " has no entry " +
                                         quote(nameOf(missing)) + "; " + suggestion(nameOf(missing), names));
}

/// A copy of `group` with the value at `names` set or removed. Its parent must exist.
Group put(const Field& field, const Group& group, Names names, const std::optional<Value>& value) {
    std::vector<Member> members(group.members().begin(), group.members().end());
    const std::size_t place = placeOf(field, group, names.front());
    if (names.size() > 1) {
        Value& inner = members[place].value;
        inner = put(*field.child(names.front()), std::get<Group>(inner), names.subspan(1), value);
    } else if (!value) {
        members.erase(members.begin() + static_cast<std::ptrdiff_t>(place));
    } else if (standsAt(group, place, names.front())) {
        Member& target = members[place];
        target.stated = target.stated || (!std::holds_alternative<Group>(*value) && target.value != *value);
        target.value = *value;
    } else {
        members.insert(members.begin() + static_cast<std::ptrdiff_t>(place),
                       {std::string(names.front()), *value});
    }
    return Group(std::move(members));
}

/// Edited entries of one top-level collection, kept apart so that any number of edits copy it only once.
class EntryBatch {
public:
    explicit EntryBatch(Group& root) : m_root(root) {}

    /// Returns false, having changed nothing, for an edit outside entries or through something missing.
    bool take(Names names, const std::optional<Value>& value) {
        const Field& collection = *presetSchema().child(names.front());
        if (names.size() < 2 || collection.kind != Kind::Collection) {
            return false;
        }
        if (&collection != m_collection) {
            flush();
            m_collection = &collection;
        }
        const auto [entry, isNew] = m_entries.try_emplace(names[1]);
        if (const Value* old = isNew ? findIn(&presetSchema(), &m_root, names.first(2)) : nullptr) {
            entry->second = *old;
        }
        const Field& field = *collection.child(names[1]);
        const Names inner = names.subspan(2);
        // A value needs its parent to exist; a removal, the thing itself.
        const Names needed = value && !inner.empty() ? inner.first(inner.size() - 1) : inner;
        if (((!value || !inner.empty()) && !entry->second) ||
            (!needed.empty() && findIn(&field, &std::get<Group>(*entry->second), needed) == nullptr)) {
            return false;
        }
        entry->second =
            inner.empty() ? value : Value(put(field, std::get<Group>(*entry->second), inner, value));
        return true;
    }

    void flush() {
        if (m_entries.empty()) {
            return;
        }
        const auto old = std::get<Group>(member(m_root, m_collection->key)).members();
        std::vector<Member> members;
        members.reserve(old.size() + m_entries.size());
        auto kept = old.begin();
        for (auto& [name, value] : std::exchange(m_entries, {})) {
            for (; kept != old.end() && kept->name <= name; ++kept) {
                if (kept->name != name) {
                    members.push_back(*kept);
                }
            }
            if (value) {
                members.push_back({std::string(name), std::move(*value)});
            }
        }
        members.insert(members.end(), kept, old.end());
        m_root = put(presetSchema(), m_root, std::array<std::string_view, 1>{m_collection->key},
                     Group(std::move(members)));
    }

private:
    Group& m_root;
    const Field* m_collection = nullptr;
    std::map<std::string_view, std::optional<Value>> m_entries;
};

using Redirects = std::map<std::string, std::string, std::less<>>;

/// `group` with each reference among `moves` changed. What holds none is shared, not copied.
Group redirect(const Field& field, const Group& group, const Redirects& moves) {
    std::vector<Member> changed;
    for (std::size_t i = 0; i < group.members().size(); ++i) {
        const Member& each = group.members()[i];
        const Field& child = field.kind == Kind::Record ? field.fields[i] : *field.child(each.name);
        std::optional<Value> value;
        if (child.kind == Kind::Reference) {
            const auto move = moves.find(std::get<std::string>(each.value));
            value = move != moves.end() ? std::optional<Value>(move->second) : std::nullopt;
        } else if (const auto* inner = std::get_if<Group>(&each.value)) {
            Group redirected = redirect(child, *inner, moves);
            value = redirected.sameAs(*inner) ? value : std::move(redirected);
        }
        if (value && changed.empty()) {
            changed.assign(group.members().begin(), group.members().end());
        }
        if (value) {
            changed[i].value = std::move(*value);
        }
    }
    return changed.empty() ? group : Group(std::move(changed));
}

/// A value that lies within `collection`, with each text that names one of its entries following `moves`.
Value withSiblingsRenamed(const Field& field, const Value& value, const std::string& collection,
                          const Redirects& moves) {
    if (const auto* group = std::get_if<Group>(&value)) {
        std::vector<Member> members(group->members().begin(), group->members().end());
        for (Member& each : members) {
            each.value = withSiblingsRenamed(*field.child(each.name), each.value, collection, moves);
        }
        return Group(std::move(members));
    }
    const auto move = field.namesIn == nameOf(collection)
                          ? moves.find(joinPath(collection, std::get<std::string>(value)))
                          : moves.end();
    return move != moves.end() ? std::string(nameOf(move->second)) : value;
}

/// The group at `path` with the entries among `moves` under their new names.
Group withNames(const std::string& path, const Group& group, const Redirects& moves) {
    const std::string inside = path.empty() ? path : path + '.';
    if (const auto first = moves.lower_bound(inside);
        first == moves.end() || !first->first.starts_with(inside)) {
        return group;
    }
    std::vector<Member> members(group.members().begin(), group.members().end());
    bool reorder = false;
    for (Member& each : members) {
        const std::string own = inside + each.name;
        if (const auto* inner = std::get_if<Group>(&each.value)) {
            each.value = withNames(own, *inner, moves);
        }
        if (const auto move = moves.find(own); move != moves.end()) {
            each.name = nameOf(move->second);
            reorder = true;
        }
    }
    if (reorder) {
        std::ranges::sort(members, {}, &Member::name);
        if (const auto twin = std::ranges::adjacent_find(members, {}, &Member::name); twin != members.end()) {
            throw Refusal(path, "two entries cannot both take the name " + quote(twin->name));
        }
        if (!parentOf(path).empty()) {
            return std::get<Group>(
                withSiblingsRenamed(fieldAt(path), Group(std::move(members)), path, moves));
        }
    }
    return Group(std::move(members));
}

void requireEntry(std::string_view path) {
    if (!isEntry(path)) {
        throw Refusal(std::string(path), "only an entry of a collection can be removed or renamed");
    }
}

} // namespace

Preset::Preset() : m_root(std::get<Group>(presetSchema().initial)) {}

Preset::Preset(Group root) : m_root(std::move(root)) {
    ProblemList problems;
    validate(presetSchema(), m_root, m_root, problems);
    problems.refuseIfAny();
}

const Value* Preset::find(std::string_view path) const {
    return findIn(m_root, path);
}

const Value& Preset::at(std::string_view path) const {
    const Value* value = find(path);
    if (value == nullptr) {
        fieldAt(path);
        refuseMissing(m_root, path);
    }
    return *value;
}

Field Preset::field(std::string_view path) const {
    Field field = fieldAt(path);
    if (field.refine != nullptr && find(path) != nullptr) {
        field.refine(field, get<Group>(parentOf(path)));
    }
    if (field.kind == Kind::Custom && find(path) != nullptr) {
        const auto& entry = get<Group>(parentOf(path));
        const Range range{std::get<double>(member(entry, "min")), std::get<double>(member(entry, "max"))};
        field.quantity = {std::get<std::string>(member(entry, "unit")), range, range};
        field.help = std::get<std::string>(member(entry, "help"));
        field.kind = Kind::Number;
        field.initial = std::clamp(0.0, range.min, range.max);
        if (std::holds_alternative<bool>(at(path))) {
            field.kind = Kind::Switch;
            field.initial = false;
        } else if (std::holds_alternative<std::string>(at(path))) {
            field.kind = Kind::Colour;
            field.initial = std::string("#ffffff");
        }
    }
    return field;
}

Preset Preset::with(std::string_view path, Value value) const {
    const Edit edit{std::string(path), std::move(value)};
    return with(std::span(&edit, 1));
}

Preset Preset::with(std::span<const Edit> edits) const {
    Preset next = *this;
    bool mayDropEntries = false;
    EntryBatch batch(next.m_root);
    for (const Edit& edit : edits) {
        const Field& field = fieldAt(edit.path);
        if (!edit.value) {
            requireEntry(edit.path);
        } else if (field.isGroup() && !std::holds_alternative<Group>(*edit.value)) {
            throw Refusal(edit.path, "it must be " + expectation(field));
        }
        if (const auto names = split(edit.path, "."); !batch.take(names, edit.value)) {
            batch.flush();
            if (!edit.value) {
                next.at(edit.path);
            } else if (!parentOf(edit.path).empty() && next.find(parentOf(edit.path)) == nullptr) {
                refuseMissing(next.m_root, edit.path);
            }
            next.m_root = put(presetSchema(), next.m_root, names, edit.value);
        }
        mayDropEntries = mayDropEntries || !edit.value || parentOf(edit.path).empty();
    }
    batch.flush();
    ProblemList problems;
    if (mayDropEntries) {
        validate(presetSchema(), next.m_root, next.m_root, problems);
        problems.refuseIfAny();
        return next;
    }
    // No reference can have lost its entry, so only what changed needs a look.
    std::set<std::string_view> groups;
    for (const Edit& edit : edits) {
        if (const Value* value = next.find(edit.path)) {
            problems.moveTo(edit.path);
            validateName(nameOf(edit.path), problems);
            validate(fieldAt(edit.path), *value, next.m_root, problems);
            for (std::string_view group = parentOf(edit.path); !group.empty(); group = parentOf(group)) {
                groups.insert(group);
            }
        }
    }
    for (const std::string_view group : groups) {
        problems.moveTo(group);
        validateRule(fieldAt(group), next.get<Group>(group), problems);
    }
    problems.refuseIfAny();
    return next;
}

Preset Preset::without(std::string_view entryPath) const {
    requireEntry(entryPath);
    at(entryPath);
    Preset next = *this;
    next.m_root = redirect(presetSchema(), put(presetSchema(), m_root, split(entryPath, "."), {}),
                           {{std::string(entryPath), ""}});
    return next;
}

Preset Preset::renamed(std::string_view entryPath, std::string_view name) const {
    requireEntry(entryPath);
    ProblemList problems(entryPath);
    validateName(name, problems);
    problems.refuseIfAny();
    const Rename rename{std::string(entryPath), joinPath(parentOf(entryPath), name)};
    return rename.from == rename.to ? *this : renamed(std::span(&rename, 1));
}

Preset Preset::renamed(std::span<const Rename> renames) const {
    Redirects moves;
    for (const auto& [from, to] : renames) {
        requireEntry(from);
        at(from);
        if (find(to) != nullptr) {
            throw Refusal(from, "the name " + quote(nameOf(to)) + " is taken; choose another");
        }
        if (&fieldAt(to) != &fieldAt(from)) {
            throw Refusal(from, "built-in entries keep their names, and no other can take one");
        }
        moves.emplace(from, to);
    }
    Preset next = *this;
    next.m_root = withNames("", redirect(presetSchema(), m_root, moves), moves);
    return next;
}

} // namespace feelsmith
