#include "feelsmith/review/compare/merge.h"

#include "feelsmith/preset/differences.h"
#include "feelsmith/review/compare/renames.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace feelsmith {
namespace {

std::optional<Value> valueIn(const Preset& preset, std::string_view path) {
    const Value* value = preset.find(path);
    return value != nullptr ? std::optional(*value) : std::nullopt;
}

/// Makes as many of the edits as leave the preset valid. Halving finds the few that do not in few tries.
void applyValid(Preset& preset, std::span<const Edit> edits,
                std::vector<std::pair<Edit, std::string>>& refused) {
    try {
        preset = preset.with(edits);
    } catch (const Refusal& refusal) {
        if (edits.size() == 1) {
            refused.emplace_back(edits.front(), refusal.what());
        } else {
            applyValid(preset, edits.first(edits.size() / 2), refused);
            applyValid(preset, edits.subspan(edits.size() / 2), refused);
        }
    }
}

/// Whether a value is stated is merged like the value, so that a line which they added or took out follows.
Group withTheirStatements(const Field& field, const Group& merged, const Group& base, const Group& theirs) {
    std::vector<Member> members(merged.members().begin(), merged.members().end());
    for (std::size_t i = 0; i < members.size(); ++i) {
        Member& own = members[i];
        const auto within = [&](const Group& group) {
            const std::size_t place = field.kind == Kind::Record ? i : positionOf(group, own.name);
            return place < group.members().size() && group.members()[place].name == own.name
                       ? &group.members()[place]
                       : nullptr;
        };
        if (const Member *old = within(base), *their = within(theirs); old != nullptr && their != nullptr) {
            own.stated = their->stated != old->stated ? their->stated : own.stated;
            if (const auto* group = std::get_if<Group>(&old->value);
                group != nullptr && !group->sameAs(std::get<Group>(their->value))) {
                own.value = withTheirStatements(*field.child(own.name), std::get<Group>(own.value), *group,
                                                std::get<Group>(their->value));
            }
        }
    }
    return Group(std::move(members));
}

class Merger {
public:
    Merger(Preset base, Preset ours, Preset theirs)
        : m_base(std::move(base)), m_sides{std::move(ours), std::move(theirs)} {
        shareRenames();
        m_changes = {differences(m_base, m_sides[kOurs]), differences(m_base, m_sides[kTheirs])};
        holdBackReusedNames();
        holdBackSuccessors();
    }

    Merged finish() {
        Preset merged = withValid(theirEdits());
        const std::string& theirLink = m_sides[kTheirs].schemaLink();
        const std::string link = merged.schemaLink() == m_base.schemaLink() ? theirLink : merged.schemaLink();
        if (link != theirLink && theirLink != m_base.schemaLink()) {
            m_conflicts.push_back({"$schema", link, theirLink});
        }
        merged = Preset(
            withTheirStatements(presetSchema(), merged.root(), m_base.root(), m_sides[kTheirs].root()));
        merged.setSchemaLink(link);
        return {merged, std::move(m_conflicts)};
    }

private:
    static constexpr std::size_t kOurs = 0;
    static constexpr std::size_t kTheirs = 1;

    /// Reports a path, at and inside which ours then stands.
    void conflictAt(const std::string& path, std::string reason = {}) {
        if (!isHeldBack(path)) {
            m_heldBack.insert(path);
            m_conflicts.push_back(
                {path, valueIn(m_sides[kOurs], path), valueIn(m_sides[kTheirs], path), std::move(reason)});
        }
    }

    bool isHeldBack(std::string_view path) const {
        return !path.empty() && (m_heldBack.contains(path) || isHeldBack(parentOf(path)));
    }

    /// Gives all three presets the names that either side chose, where the other side surely has that entry
    /// and no other of that name. Of two new names for one entry, ours stands.
    void shareRenames() {
        std::array<std::map<std::string, std::string>, 2> newPaths;
        std::array<std::map<std::string, std::string>, 2> reused;
        for (const std::size_t side : {kOurs, kTheirs}) {
            for (const auto& [from, to] : certainRenames(m_base, m_sides[side]).list) {
                newPaths[side].emplace(from, to);
            }
            reused[side] = reusedNames(m_base, m_sides[side]);
        }
        std::vector<Rename> inBase;
        std::array<std::vector<Rename>, 2> inSide;
        for (const std::size_t side : {kOurs, kTheirs}) {
            const std::size_t other = 1 - side;
            for (const auto& [from, to] : newPaths[side]) {
                const auto rival = newPaths[other].find(from);
                const std::string& there = rival != newPaths[other].end() ? rival->second : from;
                if ((side == kTheirs && there != from) || reused[other].contains(from) ||
                    m_sides[other].find(there) == nullptr ||
                    (there != to && m_sides[other].find(to) != nullptr)) {
                    continue;
                }
                inBase.push_back({from, to});
                if (there != to) {
                    inSide[other].push_back({there, to});
                }
                if (there != to && there != from) {
                    m_conflicts.push_back({from, to, there, "both sides renamed it"});
                }
            }
        }
        m_base = m_base.renamed(inBase);
        m_sides = {m_sides[kOurs].renamed(inSide[kOurs]), m_sides[kTheirs].renamed(inSide[kTheirs])};
    }

    /// Where one side may have given a name to another entry, the other side's edits to that name, and its
    /// new references to it, could mean either.
    void holdBackReusedNames() {
        const std::array reused{reusedNames(m_base, m_sides[kOurs]), reusedNames(m_base, m_sides[kTheirs])};
        for (const std::size_t side : {kOurs, kTheirs}) {
            const Preset& other = m_sides[1 - side];
            const auto reason = [&](const std::string& entry) {
                return std::string(side == kOurs ? "ours" : "theirs") + " may have moved an entry between " +
                       entry + " and " + reused[side].at(entry);
            };
            for (const auto& [entry, partner] : reused[side]) {
                if (const auto there = valueIn(other, entry);
                    there != m_base.at(entry) && there != m_sides[side].at(entry)) {
                    conflictAt(entry, reason(entry));
                }
            }
            if (reused[side].empty()) {
                continue;
            }
            forEachParameter(other, [&](const std::string& path, const Field& field, const Value& value) {
                if (field.kind == Kind::Reference && reused[side].contains(std::get<std::string>(value)) &&
                    valueIn(m_base, path) != value && valueIn(m_sides[side], path) != value) {
                    conflictAt(outermostAbsent(m_sides[side], path), reason(std::get<std::string>(value)));
                }
            });
        }
    }

    /// Where both sides have lost an entry, one that only one side added may be it, under a new name.
    void holdBackSuccessors() {
        std::multiset<std::string> addedByBoth;
        for (const Difference& change : m_changes[kOurs]) {
            if (!change.before && m_sides[kTheirs].find(change.path) != nullptr) {
                addedByBoth.insert(twinKey(change.path, *change.after));
                addedByBoth.insert(twinKey(change.path, m_sides[kTheirs].at(change.path)));
            }
        }
        std::map<const Field*, std::map<std::string, std::string, std::less<>>>
            lost; // By kind and collection.
        for (const Difference& change : m_changes[kOurs]) {
            if (!change.after && m_sides[kTheirs].find(change.path) == nullptr &&
                addedByBoth.count(twinKey(change.path, *change.before)) < 2) {
                lost[&fieldAt(change.path)].emplace(parentOf(change.path), change.path);
            }
        }
        for (const std::size_t side : {kOurs, kTheirs}) {
            for (const Difference& change : m_changes[side]) {
                const auto& alike = lost[&fieldAt(change.path)];
                if (const auto gone = alike.find(parentOf(change.path));
                    gone != alike.end() && !change.before && m_sides[1 - side].find(change.path) == nullptr) {
                    conflictAt(change.path, "it may be " + gone->second + " under a new name, which " +
                                                (side == kOurs ? "theirs" : "ours") +
                                                " has deleted or renamed");
                }
            }
        }
    }

    /// The path, or the outermost entry around it that the preset lacks.
    static std::string outermostAbsent(const Preset& preset, std::string_view path) {
        while (!parentOf(path).empty() && preset.find(parentOf(path)) == nullptr) {
            path = parentOf(path);
        }
        return std::string(path);
    }

    std::vector<Edit> theirEdits() {
        for (const Difference& change : m_changes[kTheirs]) {
            const std::optional<Value> our = valueIn(m_sides[kOurs], change.path);
            const std::string place = outermostAbsent(m_sides[kOurs], change.path);
            if (our != change.after && (our != change.before || place != change.path)) {
                conflictAt(place);
            }
        }
        std::vector<Edit> edits;
        for (const Difference& change : m_changes[kTheirs]) {
            // An entry that stays in spite of their deleting it keeps its references.
            const bool emptied = fieldAt(change.path).kind == Kind::Reference &&
                                 change.after == Value(std::string()) &&
                                 m_heldBack.contains(std::get<std::string>(*change.before)) &&
                                 m_sides[kTheirs].find(std::get<std::string>(*change.before)) == nullptr;
            if (!emptied && !isHeldBack(change.path) &&
                valueIn(m_sides[kOurs], change.path) != change.after) {
                edits.push_back({change.path, change.after});
            }
        }
        return edits;
    }

    Preset withValid(std::vector<Edit> edits) {
        Preset merged = m_sides[kOurs];
        // An edit may be refused only for want of another, such as the entry that it refers to.
        std::vector<std::pair<Edit, std::string>> refused;
        for (bool progressed = true; progressed && !edits.empty();) {
            refused.clear();
            applyValid(merged, edits, refused);
            progressed = refused.size() < edits.size();
            edits.clear();
            std::ranges::transform(refused, std::back_inserter(edits), &std::pair<Edit, std::string>::first);
        }
        for (const auto& [edit, reason] : refused) {
            conflictAt(edit.path, "with our edits, theirs would be invalid: " + reason);
        }
        return merged;
    }

    Preset m_base;
    std::array<Preset, 2> m_sides;
    std::array<std::vector<Difference>, 2> m_changes;
    std::set<std::string, std::less<>> m_heldBack;
    std::vector<Conflict> m_conflicts;
};

} // namespace

Merged merge(const Preset& base, const Preset& ours, const Preset& theirs) {
    return Merger(base, ours, theirs).finish();
}

} // namespace feelsmith
