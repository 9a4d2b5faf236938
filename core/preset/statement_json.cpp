#include "feelsmith/preset/statement_json.h"

#include "feelsmith/math/sorting.h"
#include "feelsmith/math/words.h"
#include "feelsmith/preset/lineage.h"
#include "feelsmith/schema/validate.h"

#include <algorithm>

namespace feelsmith {
namespace {

bool isLikeMember(const Json::Object::value_type& member) {
    const std::string_view key = trim(member.first);
    return key.size() == kLike.size() && lowercase(key) == kLike;
}

class StatementReader {
public:
    explicit StatementReader(ProblemList& problems) : m_problems(problems), m_values(problems) {}

    Statement read(const Field& field, const Json& json, bool inherited) {
        const auto* object = json.as<Json::Object>();
        if (!field.isGroup() || object == nullptr) {
            Value value = m_values.read(field, json);
            return field.isGroup() ? Statement() : Statement{.value = std::move(value)};
        }
        countValues(field, m_count);
        Statement group{.kept = !inherited};
        group.setParts(field.kind == Kind::Record ? readRecord(field, *object, inherited)
                                                  : readCollection(field, *object, inherited));
        return group;
    }

    Statement readEntry(const Field& field, const Json& json, bool inherited) {
        if (inherited && json.as<std::monostate>() != nullptr) {
            return {.removed = true};
        }
        const auto* object = json.as<Json::Object>();
        if (object == nullptr || (!object->empty() && std::ranges::none_of(*object, isLikeMember))) {
            Statement entry = read(field, json, inherited);
            entry.kept = true;
            return entry;
        }
        Json::Object likes;
        Json::Object rest;
        std::ranges::partition_copy(*object, std::back_inserter(likes), std::back_inserter(rest),
                                    isLikeMember);
        Statement entry = rest.empty() ? Statement() : read(field, std::move(rest), true);
        std::vector<Statement> parts(entry.parts().begin(), entry.parts().end());
        const std::string collection(parentOf(m_problems.path()));
        readMembers(likes, std::array{std::string(kLike)}, m_problems,
                    [&](std::size_t, const Json& like) { parts.push_back(readLike(like, collection)); });
        entry.setParts(std::move(parts));
        entry.kept = true;
        return entry;
    }

    /// A name, which may follow its collection's as in a reference.
    Statement readLike(const Json& json, std::string_view collection) {
        std::string text = json.as<std::string>() != nullptr ? *json.as<std::string>() : "";
        const std::string before = lowercase(trim(parentOf(text)));
        if (json.as<std::string>() == nullptr && json.as<std::monostate>() == nullptr) {
            noteWrongType(json, "the name of another entry of " + std::string(collection), m_problems);
        } else if (!before.empty() && before != nameOf(collection) && before != lowercase(collection)) {
            m_problems.add(quote(text) + " is of another collection; name an entry of " +
                           std::string(collection));
            text.clear();
        } else if (!before.empty()) {
            // The path of a step's collection is another one in each cue that inherits the step.
            text = joinPath(parentOf(collection).empty() ? collection : "", nameOf(text));
        }
        return {std::string(kLike), std::move(text)};
    }

private:
    std::vector<Statement> readRecord(const Field& field, const Json::Object& object, bool inherited) {
        std::vector<Statement> parts;
        parts.reserve(object.size());
        readMembers(object, keysOf(field), m_problems, [&](std::size_t i, const Json& json) {
            parts.push_back(read(field.fields[i], json, inherited));
            parts.back().name = field.fields[i].key;
        });
        return parts;
    }

    std::vector<Statement> readCollection(const Field& field, const Json::Object& object, bool inherited) {
        std::vector<Statement> entries;
        for (const auto& member : object) {
            m_problems.within(member.first, [&] {
                entries.push_back(readEntry(*field.child(member.first), member.second, inherited));
            });
            entries.back().name = member.first;
        }
        sortBy(entries, &Statement::name);
        const auto isRepeat = [&](const Statement& first, const Statement& second) {
            if (first.name == second.name) {
                m_problems.within(first.name,
                                  [&] { m_problems.add("this name is a duplicate; rename or remove one"); });
            }
            return first.name == second.name;
        };
        entries.erase(std::unique(entries.begin(), entries.end(), isRepeat), entries.end());
        return entries;
    }

    ProblemList& m_problems;
    ValueReader m_values;
    std::size_t m_count = 0;
};

} // namespace

Statement readStatement(std::string_view path, const Json& json, bool inherited, ProblemList& problems) {
    StatementReader reader(problems);
    if (path.empty()) {
        return reader.read(presetSchema(), json, inherited);
    }
    if (isLike(path)) {
        return reader.readLike(json, parentOf(parentOf(path)));
    }
    return isEntry(path) ? reader.readEntry(fieldAt(path), json, inherited)
                         : reader.read(fieldAt(path), json, inherited);
}

Json toJson(const Field& field, const Statement& statement) {
    if (statement.removed) {
        return {};
    }
    Json json = statement.value ? toJson(*statement.value) : Json::Object();
    auto* object = std::get_if<Json::Object>(&json.data);
    if (field.kind == Kind::Collection) {
        for (const Statement& entry : statement.parts()) {
            object->emplace_back(entry.name, toJson(*field.child(entry.name), entry));
        }
        return json;
    }
    if (const Statement* like = statement.find(kLike)) {
        object->emplace(object->begin(), kLike, toJson(*like->value));
    }
    for (const Field& parameter : statement.shared ? std::span(field.fields) : std::span<const Field>()) {
        if (const Statement* part = statement.find(parameter.key)) {
            object->emplace_back(parameter.key, toJson(parameter, *part));
        }
    }
    return json;
}

} // namespace feelsmith
