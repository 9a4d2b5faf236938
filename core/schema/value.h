#pragma once

#include "feelsmith/curve/table.h"
#include "feelsmith/math/vec.h"

#include <string_view>
#include <variant>

namespace feelsmith {

struct Member;

/// Named values: a record's parameters in declared order, or a collection's entries sorted by name.
/// It is immutable, so a copy costs one pointer and an edited preset shares all that did not change.
class Group {
public:
    Group() = default;
    explicit Group(std::vector<Member> members);

    std::span<const Member> members() const;
    /// Whether both are the very same object; a quick way to skip what an edit left alone.
    bool sameAs(const Group& other) const { return m_members == other.m_members; }
    bool operator==(const Group& other) const;

private:
    std::shared_ptr<const std::vector<Member>> m_members;
};

using Numbers = std::vector<double>;

/// What a parameter holds. Colours (`#rrggbb` or `#rrggbbaa`), choices, references (`collection.name`) and
/// asset paths are strings; an empty reference or path means none.
using Value = std::variant<bool, double, std::string, Numbers, BakedCurve, Group>;

struct Member {
    std::string name;
    Value value;

    bool operator==(const Member& other) const = default;
};

/// The value of a record's parameter, which must exist.
const Value& member(const Group& record, std::string_view key);

/// Where a name stands, or would stand, among a collection's entries.
std::size_t positionOf(const Group& collection, std::string_view name);

/// Reads `#rrggbb` or `#rrggbbaa`.
std::optional<Colour> parseColour(std::string_view text);

} // namespace feelsmith
