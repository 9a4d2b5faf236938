#pragma once

#include "feelsmith/schema/field.h"

namespace feelsmith {

/// The key by which an entry names the one of its collection that it is based on.
constexpr std::string_view kLike = "like";

/// What a file says about a parameter, an entry or a group, and nothing more. Copies share their parts.
struct Statement {
    std::string name;
    std::optional<Value> value; ///< A parameter's, or that of an entry which is one curve.
    bool removed = false;       ///< Takes away an inherited entry.
    bool kept = false;          ///< It stays when its last part goes. Equality ignores it.
    std::shared_ptr<const std::vector<Statement>> shared;

    /// Sorted by name. An entry's `like` is one of them.
    std::span<const Statement> parts() const;
    void setParts(std::vector<Statement> parts);
    /// The statement at a dotted path inside this one, or null.
    const Statement* find(std::string_view path) const;
    /// The name of the entry that this one is like; empty for none.
    std::string_view like() const;
    bool isEmpty() const { return !value && !removed && parts().empty(); }

    bool operator==(const Statement& other) const;
};

/// A new statement for a path; with none, the file no longer speaks of it.
struct Restatement {
    std::string path;
    std::optional<Statement> statement;
};

/// All of a value that is off its default.
Statement statementOf(const Field& field, const Value& value);

/// Makes the changes in one pass: the outer before the inner, and of two for one path the last.
Statement restated(const Statement& root, std::span<const Restatement> changes);

/// What `lower` says, where `upper` does not say otherwise. An entry that is like another one than before
/// starts afresh. One that is removed keeps its content, which others may still be like.
Statement overlay(const Statement& lower, const Statement& upper);

/// Gives a parameter's new value, or none to leave it.
using Rewrite =
    std::function<std::optional<Value>(const std::string& path, const Field& field, const Value& value)>;
/// A whole preset's statements with their values rewritten. What does not change is shared.
Statement rewritten(const Statement& root, const Rewrite& rewrite);

} // namespace feelsmith
