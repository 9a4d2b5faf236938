#include "feelsmith/preset/value_tree.h"

#include "feelsmith/math/words.h"
#include "feelsmith/schema/validate.h"

#include <algorithm>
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
        members[place].value = *value;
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

} // namespace

const Value* findIn(const Group& root, std::string_view path) {
    return findIn(&presetSchema(), &root, split(path, "."));
}

void refuseMissing(const Group& root, std::string_view path) {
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

void requireEntry(std::string_view path) {
    if (!isEntry(path)) {
        throw Refusal(std::string(path), "only an entry of a collection can be removed or renamed");
    }
}

Group edited(Group root, std::span<const Edit> edits) {
    EntryBatch batch(root);
    for (const Edit& edit : edits) {
        const Field& field = fieldAt(edit.path);
        if (!edit.value) {
            requireEntry(edit.path);
        } else if (field.isGroup() && !std::holds_alternative<Group>(*edit.value)) {
            throw Refusal(edit.path, "it must be " + expectation(field));
        }
        if (const auto names = split(edit.path, "."); !batch.take(names, edit.value)) {
            batch.flush();
            const std::string_view needed = edit.value ? parentOf(edit.path) : edit.path;
            if (!needed.empty() && findIn(root, needed) == nullptr) {
                refuseMissing(root, edit.path);
            }
            root = put(presetSchema(), root, names, edit.value);
        }
    }
    batch.flush();
    return root;
}

Group withReferencesMoved(const Group& root, const Redirects& moves) {
    return redirect(presetSchema(), root, moves);
}

Group withEntriesMoved(const Group& root, const Redirects& moves) {
    return withNames("", withReferencesMoved(root, moves), moves);
}

} // namespace feelsmith
