#include "feelsmith/preset/resolving.h"

#include "feelsmith/preset/preset.h"
#include "feelsmith/schema/value_json.h"

#include <algorithm>
#include <map>

namespace feelsmith {
namespace {

/// Passes over sorted items up to a name, and gives the one that has it.
template <class Item>
const Item* advanceTo(std::span<const Item>& rest, const std::string& name) {
    for (; !rest.empty(); rest = rest.subspan(1)) {
        if (const int order = rest.front().name.compare(name); order >= 0) {
            return order == 0 ? &rest.front() : nullptr;
        }
    }
    return nullptr;
}

std::span<const Statement> partsOf(const Statement* statement) {
    return statement != nullptr ? statement->parts() : std::span<const Statement>();
}

/// The entries of one collection, each laid over those that it is like.
class Siblings {
public:
    Siblings(const Field& field, const Statement& collection, ProblemList& problems)
        : m_field(field), m_collection(collection), m_problems(problems) {}

    const Statement* joined(const Statement* part) {
        const Statement& entry = *part;
        if (entry.like().empty()) {
            return part;
        }
        if (const auto known = m_joined.find(&entry); known != m_joined.end()) {
            return &known->second.statement;
        }
        m_open.push_back(&entry);
        const Statement* model = m_collection.find(entry.like());
        Joined result{entry};
        std::string problem = faultOf(entry, model);
        if (problem.empty()) {
            Statement lower = *joined(model);
            result.depth = model->like().empty() ? 1 : m_joined[model].depth + 1;
            problem = result.depth > kMaxBases ? kTooDeep : "";
            lower.removed = false;
            const std::string key(kLike);
            const Statement& like = *entry.find(kLike);
            Statement upper = entry;
            upper.removed = false;
            result.statement = overlay(restated(lower, std::array{Restatement{key, like}}), upper);
            result.statement.removed = entry.removed;
        }
        if (!problem.empty()) {
            m_problems.within(joinPath(entry.name, kLike), [&] { m_problems.add(problem); });
        }
        m_open.pop_back();
        return &m_joined.emplace(&entry, std::move(result)).first->second.statement;
    }

private:
    struct Joined {
        Statement statement;
        std::size_t depth = 0;
    };
    static constexpr const char* kTooDeep = "it passes the limit of 32 entries that are each like the next";

    std::string faultOf(const Statement& entry, const Statement* model) const {
        if (model == nullptr || (model->removed && !model->kept && !model->value && model->parts().empty())) {
            std::vector<std::string> names;
            for (const Statement& other : m_collection.parts()) {
                if (!other.removed && &other != &entry) {
                    names.push_back(other.name);
                }
            }
            return quote(entry.like()) + " is not an entry of " + m_problems.path() + "; " +
                   suggestion(entry.like(), names);
        }
        if (const auto start = std::ranges::find(m_open, model); start != m_open.end()) {
            std::string circle;
            std::for_each(start, m_open.end(), [&](const Statement* each) { circle += each->name + " → "; });
            return "entries are like each other in a circle: " + circle + model->name + "; remove one like";
        }
        if (m_field.child(entry.name) != m_field.child(model->name)) {
            return "a built-in entry has parameters of its own, so it and " + quote(model->name) +
                   " cannot be alike";
        }
        return m_open.size() > kMaxBases ? kTooDeep : "";
    }

    const Field& m_field;
    const Statement& m_collection;
    ProblemList& m_problems;
    std::map<const Statement*, Joined> m_joined;
    std::vector<const Statement*> m_open;
};

class Expander {
public:
    explicit Expander(ProblemList& problems) : m_problems(problems) {}

    /// `before` expanded to `earlier`; either may be null.
    Statement expand(const Field& field, const Statement& flat, const Statement* before,
                     const Statement* earlier) {
        if (before != nullptr && earlier != nullptr && *before == flat) {
            return *earlier;
        }
        countValues(field, m_count);
        if (!field.isGroup() || flat.removed) {
            return flat;
        }
        Siblings siblings(field, flat, m_problems);
        std::span<const Statement> befores = partsOf(before);
        std::span<const Statement> earliers = partsOf(earlier);
        std::vector<Statement> parts;
        for (std::size_t i = 0; i < flat.parts().size(); ++i) {
            const Statement& part = flat.parts()[i];
            const Field* child = field.child(part.name);
            if (child == nullptr || (!child->isGroup() && part.parts().empty())) {
                if (child != nullptr) {
                    countValues(*child, m_count);
                }
                continue;
            }
            const Statement& whole = field.kind == Kind::Collection ? *siblings.joined(&part) : part;
            const Statement* own = advanceTo(befores, part.name);
            const Statement* was = advanceTo(earliers, part.name);
            const bool alone = &whole == &part && own != nullptr && own->like().empty();
            Statement made;
            m_problems.within(part.name, [&] { made = expand(*child, whole, alone ? own : nullptr, was); });
            if (made.shared != part.shared) {
                if (parts.empty()) {
                    parts.assign(flat.parts().begin(), flat.parts().end());
                }
                parts[i] = was != nullptr && *was == made ? *was : made;
            }
        }
        Statement result = flat;
        if (!parts.empty()) {
            result.setParts(std::move(parts));
        }
        return result;
    }

private:
    ProblemList& m_problems;
    std::size_t m_count = 0;
};

/// `before` filled to `earlier`; either may be null.
Value filled(const Field& field, const Statement& statement, const Statement* before, const Value* earlier) {
    if (!field.isGroup()) {
        return statement.value.value_or(field.initial);
    }
    if (before != nullptr && earlier != nullptr && *before == statement) {
        return *earlier;
    }
    std::span<const Statement> befores = partsOf(before);
    std::span<const Member> earliers =
        earlier != nullptr ? std::get<Group>(*earlier).members() : std::span<const Member>();
    const auto defaults = std::get<Group>(field.initial).members();
    std::vector<Member> members(defaults.begin(), defaults.end());
    members.reserve(statement.parts().size());
    for (const Statement& part : statement.parts()) {
        const Field* child = field.child(part.name);
        if (child == nullptr || part.removed) {
            continue;
        }
        const Statement* was = advanceTo(befores, part.name);
        if (field.kind == Kind::Record) {
            const auto place = static_cast<std::size_t>(child - field.fields.data());
            members[place].value =
                filled(*child, part, was, earliers.empty() ? nullptr : &earliers[place].value);
        } else {
            const Member* old = advanceTo(earliers, part.name);
            members.push_back({part.name, filled(*child, part, was, old != nullptr ? &old->value : nullptr)});
        }
    }
    return Group(std::move(members));
}

} // namespace

Resolved resolve(Statement flat, const Resolved& earlier, ProblemList& problems) {
    Statement expanded = Expander(problems).expand(presetSchema(), flat, &earlier.flat, &earlier.expanded);
    const Value old = earlier.root;
    Group root = std::get<Group>(filled(presetSchema(), expanded, &earlier.expanded, &old));
    return {std::move(flat), std::move(expanded), std::move(root)};
}

void requireSmallEnough(const Statement& flat) {
    ProblemList problems;
    Expander(problems).expand(presetSchema(), flat, nullptr, nullptr);
}

} // namespace feelsmith
