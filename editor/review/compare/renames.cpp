#include "feelsmith/review/compare/renames.h"

#include "feelsmith/preset/differences.h"
#include "feelsmith/schema/value_json.h"

#include <set>

namespace feelsmith {
namespace {

using Paths = std::set<std::string, std::less<>>;

/// What became of the entries of one preset in another, and of the references to them.
struct Fates {
    Fates(const Preset& before, const Preset& after) : before(before), after(after) {
        bool repointed = false;
        for (const Difference& each : differences(before, after)) {
            if (each.isEntry()) {
                (each.before ? removed : added).insert(each.path);
            }
            repointed = repointed || fieldAt(each.path).kind == Kind::Reference;
            for (std::string entry = entryAround(each.isEntry() ? parentOf(each.path) : each.path);
                 !entry.empty(); entry = entryAround(parentOf(entry))) {
                ++changes[entry];
            }
        }
        if (repointed) {
            forEachParameter(before, [&](const std::string& path, const Field& field, const Value& value) {
                const Value* now = field.kind == Kind::Reference ? after.find(path) : nullptr;
                if (now != nullptr && value != field.initial) {
                    destinations[std::get<std::string>(value)].insert(std::get<std::string>(*now));
                }
            });
        }
    }

    /// Each entry whose references all went to one other entry that is much like it.
    std::vector<Rename> moves() const {
        std::vector<Rename> found;
        for (const auto& [from, places] : destinations) {
            if (const std::string& to = *places.begin();
                places.size() == 1 && to != from && mayBecome(from, to)) {
                Likeness likeness;
                weigh(fieldAt(from), before.at(from), after.find(to), likeness);
                if (likeness.equal || (likeness.kept > 0 && likeness.kept >= likeness.lost)) {
                    found.push_back({from, to});
                }
            }
        }
        return found;
    }

    bool keepsAReference(const std::string& entry) const {
        const auto places = destinations.find(entry);
        return places != destinations.end() && places->second.contains(entry);
    }

    static bool mayBecome(const std::string& from, const std::string& to) {
        return parentOf(from) == parentOf(to) && &fieldAt(from) == &fieldAt(to);
    }

    const Preset& before;
    const Preset& after;
    Paths removed;
    Paths added;
    std::map<std::string, int> changes;        ///< How many things differ inside each entry that both have.
    std::map<std::string, Paths> destinations; ///< What the references to each entry name now.

private:
    struct Likeness {
        bool equal = true;
        int kept = 0; ///< Of the old entry's values that are off their defaults.
        int lost = 0;
    };

    void weigh(const Field& field, const Value& old, const Value* now, Likeness& likeness) const {
        if (const auto* group = std::get_if<Group>(&old)) {
            const std::span<const Member> others =
                now != nullptr ? std::get<Group>(*now).members() : std::span<const Member>();
            likeness.equal = likeness.equal &&
                             std::ranges::equal(group->members(), others, {}, &Member::name, &Member::name);
            for (std::size_t i = 0; const Member& each : group->members()) {
                const std::size_t place = field.kind == Kind::Record || now == nullptr
                                              ? i++
                                              : positionOf(std::get<Group>(*now), each.name);
                const bool present = place < others.size() && others[place].name == each.name;
                weigh(*field.child(each.name), each.value, present ? &others[place].value : nullptr,
                      likeness);
            }
            return;
        }
        // What a renamed entry refers to may have been renamed as well.
        const bool same = now != nullptr && (old == *now || (field.kind == Kind::Reference &&
                                                             removed.contains(std::get<std::string>(old)) &&
                                                             added.contains(std::get<std::string>(*now))));
        likeness.equal = likeness.equal && same;
        (same ? likeness.kept : likeness.lost) += old != field.initial ? 1 : 0;
    }
};

/// The pairs in which neither side has another partner.
std::vector<Rename> onlyPairs(const std::map<std::string, std::array<std::vector<std::string>, 2>>& groups) {
    std::vector<Rename> pairs;
    for (const auto& [key, sides] : groups) {
        if (sides[0].size() == 1 && sides[1].size() == 1 && Fates::mayBecome(sides[0][0], sides[1][0])) {
            pairs.push_back({sides[0][0], sides[1][0]});
        }
    }
    return pairs;
}

std::vector<Rename> followedByReferences(const Fates& fates) {
    std::map<std::string, std::array<std::vector<std::string>, 2>> byTarget;
    for (const auto& [from, to] : fates.moves()) {
        if (fates.removed.contains(from) && fates.added.contains(to)) {
            byTarget[to][0].push_back(from);
            byTarget[to][1] = {to};
        }
    }
    return onlyPairs(byTarget);
}

std::vector<Rename> twins(const Fates& fates) {
    if (fates.removed.empty() || fates.added.empty()) {
        return {};
    }
    std::map<std::string, std::array<std::vector<std::string>, 2>> byValue;
    for (const std::string& path : fates.removed) {
        byValue[twinKey(path, fates.before.at(path))][0].push_back(path);
    }
    for (const std::string& path : fates.added) {
        byValue[twinKey(path, fates.after.at(path))][1].push_back(path);
    }
    return onlyPairs(byValue);
}

/// One rename brings the references inside that entry to light, so it looks again until it finds none.
Renames findRenames(const Preset& before, const Preset& after, bool alsoTwins) {
    for (Renames all{{}, before};;) {
        const Fates fates(all.renamed, after);
        std::vector<Rename> found = followedByReferences(fates);
        found = found.empty() && alsoTwins ? twins(fates) : found;
        if (found.empty()) {
            return all;
        }
        all.renamed = all.renamed.renamed(found);
        std::ranges::move(found, std::back_inserter(all.list));
    }
}

} // namespace

Renames certainRenames(const Preset& before, const Preset& after) {
    return findRenames(before, after, false);
}

Renames likelyRenames(const Preset& before, const Preset& after) {
    return findRenames(before, after, true);
}

std::map<std::string, std::string> reusedNames(const Preset& before, const Preset& after) {
    const Fates fates(before, after);
    std::map<std::string, std::string> reused;
    const auto suspect = [&](const std::string& from, const std::string& to) {
        if (!fates.removed.contains(from)) {
            reused.emplace(from, to);
        }
        if (!fates.added.contains(to)) {
            reused.emplace(to, from);
        }
    };
    const std::vector<Rename> moves = fates.moves();
    Paths arrivals;
    for (const Rename& move : moves) {
        arrivals.insert(move.to);
    }
    for (const auto& [from, to] : moves) {
        // References that only go from one standing entry to another are a plain edit.
        const bool vacated =
            fates.removed.contains(from) || fates.changes.contains(from) || arrivals.contains(from);
        const bool tookOver =
            !fates.keepsAReference(to) &&
            (fates.changes.contains(to) || before.find(to) == nullptr || before.at(to) == before.at(from));
        if (fates.added.contains(to) || (vacated && tookOver)) {
            suspect(from, to);
        }
    }

    // One changed value is an edit. Several that turn up together under another name are too much for chance.
    Paths rewritten;
    for (const auto& [entry, count] : fates.changes) {
        if (count > 1) {
            rewritten.insert(entry);
        }
    }
    std::map<std::string, std::string> oldPlaces;
    for (const Paths* paths : std::initializer_list<const Paths*>{&rewritten, &fates.removed}) {
        for (const std::string& path : rewritten.empty() ? rewritten : *paths) {
            if (before.at(path) != fieldAt(path).initial) {
                oldPlaces.emplace(twinKey(path, before.at(path)), path);
            }
        }
    }
    for (const Paths* paths : std::initializer_list<const Paths*>{&rewritten, &fates.added}) {
        for (const std::string& path : rewritten.empty() ? rewritten : *paths) {
            if (const auto old = oldPlaces.find(twinKey(path, after.at(path))); old != oldPlaces.end()) {
                suspect(old->second, path);
            }
        }
    }
    return reused;
}

std::string twinKey(std::string_view entryPath, const Value& value) {
    return joinPath(parentOf(entryPath), writeJsonLine(toJson(value)));
}

} // namespace feelsmith
