#include "feelsmith/preset/lineage.h"

#include "feelsmith/preset/resolving.h"
#include "feelsmith/preset/restating.h"

#include <algorithm>

namespace feelsmith {
namespace {

/// Calls `visit(path, statement)` for all that has parts or is removed.
void forEachGroup(const Statement& statement, std::string& path,
                  const std::function<void(const std::string&, const Statement&)>& visit) {
    const std::size_t size = path.size();
    for (const Statement& part : statement.parts()) {
        if (part.shared || part.removed) {
            path.append(size > 0 ? "." : "").append(part.name);
            visit(path, part);
            forEachGroup(part, path, visit);
            path.resize(size);
        }
    }
}

const Value* statedValue(const Statement& root, std::string_view path) {
    const Statement* statement = root.find(path);
    return statement != nullptr && statement->value ? &*statement->value : nullptr;
}

Base baseOf(std::string link, Preset preset) {
    return {std::move(link), std::make_shared<const Preset>(std::move(preset))};
}

} // namespace

bool isLike(std::string_view path) {
    return nameOf(path) == kLike && isEntry(parentOf(path));
}

std::string_view likeOf(const Preset& preset, std::string_view entry) {
    const Statement* statement = preset.resolved().expanded.find(entry);
    return statement != nullptr ? statement->like() : std::string_view();
}

std::optional<Value> valueOrLike(const Preset& preset, std::string_view path) {
    const Value* value = preset.find(isLike(path) ? parentOf(path) : path);
    if (value == nullptr) {
        return {};
    }
    return isLike(path) ? std::string(likeOf(preset, parentOf(path))) : *value;
}

Redirects likesIn(const Statement& root) {
    Redirects likes;
    std::string start;
    forEachGroup(root, start, [&](const std::string& path, const Statement& statement) {
        if (!statement.like().empty()) {
            likes.emplace(path, joinPath(parentOf(path), statement.like()));
        }
    });
    return likes;
}

std::vector<std::string> entriesLike(const Preset& preset, std::string_view entry) {
    std::vector<std::string> found;
    if (const Statement* collection = preset.resolved().expanded.find(parentOf(entry))) {
        for (const Statement& other : collection->parts()) {
            if (!other.removed && other.like() == nameOf(entry)) {
                found.push_back(joinPath(parentOf(entry), other.name));
            }
        }
    }
    return found;
}

std::vector<std::string> modelsOf(const Preset& preset, std::string_view path) {
    std::vector<std::string> models;
    const Statement* statement = &preset.resolved().expanded;
    for (std::size_t start = 0; statement != nullptr && start <= path.size();) {
        const std::size_t end = std::min(path.find('.', start), path.size());
        statement = statement->find(path.substr(start, end - start));
        if (statement != nullptr && !statement->like().empty()) {
            models.push_back(
                std::string(path.substr(0, start)).append(statement->like()).append(path.substr(end)));
        }
        start = end + 1;
    }
    return models;
}

bool comesFromBase(const Preset& preset, std::string_view path) {
    const Preset* base = preset.base().preset.get();
    if (base == nullptr || base->find(path) == nullptr) {
        return false;
    }
    for (std::string_view around = parentOf(path); !around.empty(); around = parentOf(around)) {
        if (likeOf(preset, around) != likeOf(*base, around)) {
            return false;
        }
    }
    return true;
}

bool isInherited(const Preset& preset, std::string_view path) {
    std::vector<std::string> models = modelsOf(preset, path);
    if (!likeOf(preset, path).empty()) {
        models.pop_back(); // An entry's own like gives it values, but not its place.
    }
    const auto isThere = [&](const std::string& model) {
        const Statement* place = preset.resolved().expanded.find(isEntry(model) ? model : entryAround(model));
        return place != nullptr && (!place->removed || !isEntry(model));
    };
    return std::ranges::any_of(models, isThere) || comesFromBase(preset, path);
}

Origin originOf(const Preset& preset, std::string_view path) {
    const Resolved& resolved = preset.resolved();
    const Value* value = statedValue(resolved.expanded, path);
    Origin origin{.path = std::string(path)};
    while (value != nullptr && statedValue(resolved.flat, origin.path) == nullptr) {
        const std::vector<std::string> models = modelsOf(preset, origin.path);
        const auto giver = std::ranges::find_if(models, [&](const std::string& model) {
            const Value* there = statedValue(resolved.expanded, model);
            return there != nullptr && *there == *value;
        });
        if (giver == models.end()) {
            break;
        }
        origin.path = *giver;
    }
    for (const Preset* file = &preset; value != nullptr && file != nullptr;
         file = file->base().preset.get()) {
        if (statedValue(file->stated(), origin.path) != nullptr) {
            return origin;
        }
        origin.file = file->base().link;
    }
    return {};
}

std::vector<std::string> removedEntries(const Preset& preset, std::string_view collection) {
    std::vector<std::string> found;
    std::string start(collection);
    if (const Statement* within = start.empty() ? &preset.stated() : preset.stated().find(collection)) {
        forEachGroup(*within, start, [&](const std::string& path, const Statement& statement) {
            if (statement.removed && (collection.empty() || parentOf(path) == collection)) {
                found.push_back(path);
            }
        });
    }
    return found;
}

Preset reverted(const Preset& preset, std::string_view path) {
    const Statement* own = preset.stated().find(path);
    if (own == nullptr) {
        preset.at(isLike(path) ? parentOf(path) : path);
        return preset;
    }
    std::vector<Restatement> changes{{std::string(path), {}}};
    if (!isLike(path) && isEntry(path) && !own->removed && !isInherited(preset, path)) {
        changes.front().statement = Statement{.kept = true};
        if (const Statement* like = own->find(kLike)) {
            changes.push_back({joinPath(path, kLike), *like});
        }
    }
    return preset.with({}, changes);
}

Preset withLike(const Preset& preset, std::string_view entry, std::string_view name) {
    requireEntry(entry);
    const std::string path(entry);
    const std::string like = joinPath(entry, kLike);
    const std::vector<Restatement> fresh{{path, Statement{.kept = true}},
                                         {like, Statement{.value = std::string(name)}}};
    const auto statedAfresh = [&](const Preset& values, std::span<const Restatement> start) {
        return values.with(std::array{Edit{path, values.at(entry)}}, start);
    };
    if (!name.empty()) {
        return statedAfresh(preset.with({}, std::span(fresh).last(1)), fresh);
    }
    // Only an inherited like needs gainsaying.
    const Preset silent = statedAfresh(preset, std::span(fresh).first(1));
    return likeOf(silent, entry).empty() ? silent : statedAfresh(preset, fresh);
}

Preset regrounded(const Preset& preset, const Base& base) {
    std::vector<Restatement> likes;
    for (const auto& [entry, model] : likesIn(preset.resolved().flat)) {
        const bool known = base.preset && likeOf(*base.preset, entry) == nameOf(model);
        if (!known && preset.find(entry) != nullptr && preset.find(model) != nullptr) {
            likes.push_back({joinPath(entry, kLike), Statement{.value = std::string(nameOf(model))}});
        }
    }
    // One of the base's could close a circle with those.
    for (const auto& [entry, model] : base.preset ? likesIn(base.preset->resolved().expanded) : Redirects()) {
        if (preset.find(entry) != nullptr && likeOf(preset, entry).empty() &&
            !likeOf(preset, model).empty()) {
            likes.push_back({joinPath(entry, kLike), Statement{.value = std::string()}});
        }
    }
    return preset.keeping(std::array{std::string()}, restated({}, likes), base);
}

Preset overBase(const Preset& preset, const Base& base) {
    Paths gone;
    for (const Difference& change : differences(*preset.base().preset, *base.preset)) {
        const Statement* own = preset.stated().find(change.path);
        if (!change.after && (own == nullptr || own->like().empty()) && comesFromBase(preset, change.path)) {
            gone.insert(change.path);
        }
    }
    std::vector<std::string> bereft;
    Statement stated = withoutEntries(preset, withEchoes(preset, gone), bereft);
    // What the base's own entries took from one that went is the base's business.
    std::erase_if(bereft, [&](const std::string& entry) {
        return preset.stated().find(joinPath(entry, kLike)) == nullptr;
    });
    const auto emptied = [&](const std::string&, const Field& field, const Value& value) {
        return field.kind == Kind::Reference && gone.contains(std::get<std::string>(value))
                   ? std::optional<Value>(std::string())
                   : std::nullopt;
    };
    return preset.keeping(bereft, gone.empty() ? stated : rewritten(stated, emptied), base);
}

Preset withBaseRenames(Preset preset, std::span<const Rename> renames) {
    for (const Rename& rename : renames) {
        const Preset& base = *preset.base().preset;
        if (base.find(rename.from) == nullptr || base.find(rename.to) != nullptr) {
            continue;
        }
        if (preset.find(rename.to) != nullptr) {
            throw Refusal(rename.to, "the base has given this name to " + quote(nameOf(rename.from)) +
                                         "; rename this one");
        }
        const Redirects moves = withEchoes(preset, Redirects{{rename.from, rename.to}});
        preset = preset.stating(withNewNames(preset.stated(), moves),
                                baseOf(preset.base().link, base.renamed(std::span(&rename, 1))));
    }
    return preset;
}

Preset withFilesMoved(const Preset& preset, const std::function<std::string(const std::string&)>& move) {
    const Base& base = preset.base();
    Statement stated =
        rewritten(preset.stated(),
                  [&](const std::string&, const Field& field, const Value& value) -> std::optional<Value> {
                      if (field.kind != Kind::Asset || std::get<std::string>(value).empty()) {
                          return {};
                      }
                      return move(std::get<std::string>(value));
                  });
    return preset.stating(std::move(stated),
                          base.preset ? baseOf(move(base.link), withFilesMoved(*base.preset, move)) : Base());
}

} // namespace feelsmith
