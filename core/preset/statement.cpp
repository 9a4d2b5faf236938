#include "feelsmith/preset/statement.h"

#include "feelsmith/math/sorting.h"
#include "feelsmith/math/words.h"
#include "feelsmith/preset/preset.h"

#include <algorithm>

namespace feelsmith {
namespace {

struct SplitChange {
    std::vector<std::string_view> names;
    const std::optional<Statement>* statement = nullptr;
};

/// The changes are sorted, and all have this statement's path as their first `depth` names.
std::optional<Statement> applied(std::optional<Statement> statement, std::span<const SplitChange> changes,
                                 std::size_t depth) {
    for (; !changes.empty() && changes.front().names.size() == depth; changes = changes.subspan(1)) {
        statement = *changes.front().statement;
    }
    if (changes.empty()) {
        return statement;
    }
    Statement result = statement.value_or(Statement());
    std::span<const Statement> old = result.parts();
    std::vector<Statement> parts;
    parts.reserve(old.size() + 1);
    while (!changes.empty()) {
        const std::string_view name = changes.front().names[depth];
        const auto end = std::ranges::find_if(
            changes, [&](const SplitChange& change) { return change.names[depth] != name; });
        std::optional<Statement> part;
        for (; !old.empty() && old.front().name <= name; old = old.subspan(1)) {
            old.front().name == name ? void(part = old.front()) : parts.push_back(old.front());
        }
        if (part = applied(std::move(part), {changes.begin(), end}, depth + 1); part) {
            parts.push_back(std::move(*part));
            parts.back().name = name;
        }
        changes = {end, changes.end()};
    }
    parts.insert(parts.end(), old.begin(), old.end());
    result.removed = result.removed && parts.empty();
    result.setParts(std::move(parts));
    return result.isEmpty() && !result.kept ? std::nullopt : std::optional(result);
}

std::optional<Statement> withValuesRewritten(const Field& field, const Statement& statement,
                                             std::string& path, const Rewrite& rewrite) {
    if (!field.isGroup()) {
        std::optional<Value> value = statement.value ? rewrite(path, field, *statement.value) : std::nullopt;
        return value && value != statement.value ? std::optional(Statement{statement.name, std::move(value),
                                                                           false, false, statement.shared})
                                                 : std::nullopt;
    }
    std::vector<Statement> parts;
    const std::size_t size = path.size();
    for (std::size_t i = 0; i < statement.parts().size(); ++i) {
        const Statement& part = statement.parts()[i];
        const Field* child = field.child(part.name);
        path.append(size > 0 ? "." : "").append(part.name);
        if (auto changed =
                child != nullptr ? withValuesRewritten(*child, part, path, rewrite) : std::nullopt) {
            if (parts.empty()) {
                parts.assign(statement.parts().begin(), statement.parts().end());
            }
            parts[i] = std::move(*changed);
        }
        path.resize(size);
    }
    if (parts.empty()) {
        return {};
    }
    Statement result = statement;
    result.setParts(std::move(parts));
    return result;
}

} // namespace

std::span<const Statement> Statement::parts() const {
    return shared ? std::span(*shared) : std::span<const Statement>();
}

void Statement::setParts(std::vector<Statement> parts) {
    sortBy(parts, &Statement::name);
    shared = parts.empty() ? nullptr : std::make_shared<const std::vector<Statement>>(std::move(parts));
}

const Statement* Statement::find(std::string_view path) const {
    const std::size_t dot = path.find('.');
    const std::string_view first = path.substr(0, dot);
    const auto found = std::ranges::lower_bound(parts(), first, std::less<>(), &Statement::name);
    if (found == parts().end() || found->name != first) {
        return nullptr;
    }
    return dot == std::string_view::npos ? &*found : found->find(path.substr(dot + 1));
}

std::string_view Statement::like() const {
    // A collection may have an entry of that name, but no entry is text.
    const Statement* part = find(kLike);
    const auto* text = part != nullptr && part->value ? std::get_if<std::string>(&*part->value) : nullptr;
    return text != nullptr ? nameOf(*text) : std::string_view();
}

bool Statement::operator==(const Statement& other) const {
    return name == other.name && removed == other.removed && value == other.value &&
           (shared == other.shared || std::ranges::equal(parts(), other.parts()));
}

Statement statementOf(const Field& field, const Value& value) {
    const auto* group = std::get_if<Group>(&value);
    if (group == nullptr) {
        return {.value = value};
    }
    const bool isRecord = field.kind == Kind::Record;
    std::vector<Statement> parts;
    for (std::size_t i = 0; const Member& each : group->members()) {
        const Field& child = isRecord ? field.fields[i++] : *field.child(each.name);
        if (!isRecord || each.value != child.initial) {
            parts.push_back(statementOf(child, each.value));
            parts.back().name = each.name;
            parts.back().kept = !isRecord;
        }
    }
    Statement statement;
    statement.setParts(std::move(parts));
    return statement;
}

Statement restated(const Statement& root, std::span<const Restatement> changes) {
    std::vector<SplitChange> sorted;
    sorted.reserve(changes.size());
    for (const Restatement& change : changes) {
        sorted.push_back({split(change.path, "."), &change.statement});
    }
    std::ranges::stable_sort(sorted, {}, &SplitChange::names);
    return applied(root, sorted, 0).value_or(Statement());
}

Statement overlay(const Statement& lower, const Statement& upper) {
    if (upper.removed) {
        return {upper.name, lower.value, true, lower.kept, lower.shared};
    }
    const Statement* like = upper.find(kLike);
    if (lower.removed || (like != nullptr && like->value && upper.like() != lower.like())) {
        return upper;
    }
    Statement result{upper.name, upper.value ? upper.value : lower.value, false, true,
                     upper.shared ? upper.shared : lower.shared};
    if (!upper.shared || !lower.shared) {
        return result;
    }
    std::span<const Statement> below = lower.parts();
    std::vector<Statement> parts;
    parts.reserve(below.size());
    for (const Statement& part : upper.parts()) {
        for (; !below.empty() && below.front().name < part.name; below = below.subspan(1)) {
            parts.push_back(below.front());
        }
        const bool both = !below.empty() && below.front().name == part.name;
        parts.push_back(both ? overlay(below.front(), part) : part);
        below = below.subspan(both ? 1 : 0);
    }
    parts.insert(parts.end(), below.begin(), below.end());
    result.setParts(std::move(parts));
    return result;
}

Statement rewritten(const Statement& root, const Rewrite& rewrite) {
    std::string path;
    return withValuesRewritten(presetSchema(), root, path, rewrite).value_or(root);
}

} // namespace feelsmith
