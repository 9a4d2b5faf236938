#include "feelsmith/schema/value.h"

#include <algorithm>
#include <charconv>
#include <cstdint>

namespace feelsmith {

Group::Group(std::vector<Member> members)
    : m_members(std::make_shared<const std::vector<Member>>(std::move(members))) {}

std::span<const Member> Group::members() const {
    return m_members ? std::span(*m_members) : std::span<const Member>();
}

bool Group::operator==(const Group& other) const {
    return sameAs(other) || std::ranges::equal(members(), other.members());
}

const Value& member(const Group& record, std::string_view key) {
    return std::ranges::find(record.members(), key, &Member::name)->value;
}

std::size_t positionOf(const Group& collection, std::string_view name) {
    const auto entries = collection.members();
    return std::ranges::lower_bound(entries, name, std::less<>(), &Member::name) - entries.begin();
}

std::optional<Colour> parseColour(std::string_view text) {
    std::uint32_t bits = 0;
    const char* end = text.data() + text.size();
    if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9) ||
        std::from_chars(&text[1], end, bits, 16).ptr != end) {
        return {};
    }
    bits = text.size() == 7 ? bits << 8U | 0xFFU : bits;
    const auto part = [bits](unsigned shift) { return static_cast<float>(bits >> shift & 0xFFU) / 255; };
    return Colour{part(24), part(16), part(8), part(0)};
}

} // namespace feelsmith
