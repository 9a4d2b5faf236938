#include "feelsmith/preset/restating.h"

#include "feelsmith/preset/lineage.h"
#include "feelsmith/preset/resolving.h"

#include <algorithm>
#include <utility>

namespace feelsmith {
namespace {

std::optional<Statement> likeStatement(std::string_view name) {
    return name.empty() ? std::nullopt : std::optional(Statement{.value = std::string(name)});
}

/// Calls `visit(path, echo)` for each echo of each path, and for theirs.
void forEachEcho(const Preset& preset, std::vector<std::string> paths,
                 const std::function<bool(const std::string&, const std::string&)>& visit) {
    std::erase_if(paths, [](const std::string& path) { return entryAround(parentOf(path)).empty(); });
    std::multimap<std::string, std::string, std::less<>> followers;
    for (const auto& [entry, model] : paths.empty() ? Redirects() : likesIn(preset.resolved().expanded)) {
        followers.emplace(model, entry);
    }
    while (!followers.empty() && !paths.empty()) {
        const std::string path = std::move(paths.back());
        paths.pop_back();
        for (std::string_view owner = parentOf(path); !owner.empty(); owner = parentOf(owner)) {
            for (auto [each, end] = followers.equal_range(owner); each != end; ++each) {
                std::string echo = each->second + path.substr(owner.size());
                if (preset.resolved().expanded.find(echo) != nullptr && visit(path, echo)) {
                    paths.push_back(std::move(echo));
                }
            }
        }
    }
}

Statement withPartsMoved(const Statement& statement, const std::string& path, const Redirects& moves,
                         const Paths& inherited) {
    const std::string inside = path.empty() ? path : path + '.';
    if (const auto first = moves.lower_bound(inside);
        first == moves.end() || !first->first.starts_with(inside)) {
        return statement;
    }
    std::map<std::string, Statement, std::less<>> parts;
    for (const Statement& old : statement.parts()) {
        Statement part = withPartsMoved(old, inside + old.name, moves, inherited);
        const auto move = moves.find(inside + old.name);
        part.name = move != moves.end() ? nameOf(move->second) : old.name;
        std::string like = old.like().empty() ? "" : std::get<std::string>(*old.find(kLike)->value);
        if (const auto model = moves.find(inside + std::string(old.like())); model != moves.end()) {
            like = joinPath(parentOf(like), nameOf(model->second));
        } else if (like.empty() && inherited.contains(inside + old.name)) {
            like = old.name;
        }
        if (!like.empty()) {
            // An entry that takes back its inherited name is that entry again.
            const Restatement change{std::string(kLike),
                                     likeStatement(nameOf(like) != part.name ? like : "")};
            const std::string name = part.name;
            part = restated(part, std::span(&change, 1));
            part.name = name;
        }
        if (part.isEmpty() && old.like() == part.name) {
            parts.insert_or_assign(part.name, Statement());
        } else if (move != moves.end()) {
            parts.insert_or_assign(part.name, part);
        } else {
            parts.emplace(part.name, part);
        }
    }
    std::vector<Statement> sorted;
    for (auto& [name, part] : parts) {
        if (part.kept || !part.isEmpty()) {
            sorted.push_back(std::move(part));
        }
    }
    Statement result = statement;
    result.setParts(std::move(sorted));
    return result;
}

void findIdleRemovals(const std::string& path, const Statement& stated, const Statement& earlier,
                      std::vector<Restatement>& found) {
    const Statement nothing;
    std::span<const Statement> old = earlier.like().empty() ? earlier.parts() : nothing.parts();
    for (const Statement& part : stated.like().empty() ? stated.parts() : nothing.parts()) {
        for (; !old.empty() && old.front().name < part.name; old = old.subspan(1)) {
        }
        const Statement& was = !old.empty() && old.front().name == part.name ? old.front() : nothing;
        if (part.removed) {
            found.push_back({joinPath(path, part.name), {}});
        } else if (part.shared && part.shared != was.shared) {
            findIdleRemovals(joinPath(path, part.name), part, was, found);
        }
    }
}

} // namespace

Statement restatedIn(const Preset& preset, std::span<const Restatement> changes) {
    Statement stated = restated(preset.stated(), changes);
    std::vector<std::string> silenced;
    for (const Restatement& change : changes) {
        if (!change.statement) {
            silenced.push_back(change.path);
        }
    }
    while (!silenced.empty()) {
        std::vector<Restatement> idle;
        for (const std::string& path : std::exchange(silenced, {})) {
            const std::string entry = entryAround(parentOf(path));
            const Statement* left = entry.empty() ? nullptr : stated.find(entry);
            if (!entry.empty() && (left == nullptr || left->isEmpty()) && isInherited(preset, entry)) {
                idle.push_back({entry, {}});
                silenced.push_back(entry);
            }
        }
        stated = restated(stated, idle);
    }
    return stated;
}

std::vector<Restatement> closing(const Preset& preset, std::span<const Difference> gaps) {
    std::set<std::string_view> open;
    for (const Difference& gap : gaps) {
        open.insert(gap.path);
    }
    const auto isOpen = [&](std::string_view path) {
        for (; !path.empty() && !open.contains(path); path = parentOf(path)) {
        }
        return !path.empty();
    };
    std::vector<Restatement> changes;
    for (const Difference& gap : gaps) {
        if (std::ranges::any_of(modelsOf(preset, gap.path), isOpen)) {
            continue;
        }
        const Statement* own = preset.stated().find(gap.path);
        if (gap.isEntry() && own != nullptr) { // It is what adds the entry, or what removes it.
            changes.push_back({gap.path, {}});
        } else if (!gap.after) {
            changes.push_back({gap.path, Statement{.removed = true}});
        } else {
            Statement statement = statementOf(fieldAt(gap.path), *gap.after);
            statement.kept = !gap.before;
            statement.shared = own != nullptr ? own->shared : statement.shared;
            changes.push_back({gap.path, std::move(statement)});
        }
    }
    return changes;
}

Paths withEchoes(const Preset& preset, Paths entries) {
    forEachEcho(preset, {entries.begin(), entries.end()},
                [&](const std::string&, const std::string& echo) { return entries.insert(echo).second; });
    return entries;
}

Redirects withEchoes(const Preset& preset, Redirects moves) {
    std::vector<std::string> paths;
    for (const auto& [from, to] : moves) {
        paths.push_back(from);
    }
    forEachEcho(preset, std::move(paths), [&](const std::string& path, const std::string& echo) {
        return moves.emplace(echo, joinPath(parentOf(echo), nameOf(moves.at(path)))).second;
    });
    return moves;
}

Statement withoutEntries(const Preset& preset, const Paths& gone, std::vector<std::string>& bereft) {
    if (gone.empty()) {
        return preset.stated();
    }
    std::vector<Restatement> changes;
    for (const std::string& entry : gone) {
        changes.push_back({entry, {}});
    }
    const Redirects likes = likesIn(preset.resolved().expanded);
    for (auto [entry, model] : likes) {
        if (!gone.contains(model) || gone.contains(entry) || preset.find(entry) == nullptr) {
            continue;
        }
        bereft.push_back(entry);
        while (gone.contains(model)) {
            model = likes.contains(model) ? likes.at(model) : "";
        }
        if (const std::string like = joinPath(entry, kLike); preset.stated().find(like) != nullptr) {
            changes.push_back({like, likeStatement(nameOf(model))});
        }
    }
    return restatedIn(preset, changes);
}

Statement withoutIdleRemovals(const Statement& stated, const Statement& earlier) {
    std::vector<Restatement> changes;
    findIdleRemovals("", stated, earlier, changes);
    return changes.empty() ? stated : restated(stated, changes);
}

Statement withNewNames(const Statement& stated, const Redirects& moves, const Paths& inherited) {
    const Statement redirected = rewritten(
        stated, [&](const std::string& path, const Field& field, const Value& value) -> std::optional<Value> {
            const bool refers = field.kind == Kind::Reference;
            if (!refers && field.namesIn.empty()) {
                return {};
            }
            const auto move =
                moves.find(joinPath(refers ? "" : collectionNamedIn(path), std::get<std::string>(value)));
            if (move == moves.end()) {
                return {};
            }
            return std::string(refers ? move->second : nameOf(move->second));
        });
    std::vector<Restatement> places;
    for (const std::string& entry : inherited) {
        if (stated.find(entry) == nullptr) {
            places.push_back({entry, Statement{.kept = true}});
        }
    }
    return withPartsMoved(restated(redirected, places), "", moves, inherited);
}

} // namespace feelsmith
