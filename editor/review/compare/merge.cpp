#include "feelsmith/review/compare/merge.h"

#include "feelsmith/preset/differences.h"
#include "feelsmith/preset/lineage.h"
#include "feelsmith/review/compare/one_base.h"
#include "feelsmith/review/compare/renames.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace feelsmith {
namespace {

/// Makes as many of the changes as leave the preset valid. Halving finds the few that do not in few tries.
void applyValid(Preset& preset, std::span<const Restatement> changes,
                std::vector<std::pair<Restatement, std::string>>& refused) {
    try {
        preset = preset.with({}, changes);
    } catch (const Refusal& refusal) {
        if (changes.size() == 1) {
            refused.emplace_back(changes.front(), refusal.what());
        } else {
            applyValid(preset, changes.first(changes.size() / 2), refused);
            applyValid(preset, changes.subspan(changes.size() / 2), refused);
        }
    }
}

class Merger {
public:
    explicit Merger(OverOneBase all)
        : m_base(std::move(all.ancestor)), m_sides(std::move(all.sides)),
          m_conflicts(std::move(all.conflicts)), m_kept(std::move(all.kept)) {
        shareRenames();
        m_changes = {differences(m_base, m_sides[kOurs]), differences(m_base, m_sides[kTheirs])};
        holdBackReusedNames();
        holdBackSuccessors();
    }

    Merged finish() {
        const std::vector<Restatement> edits = theirEdits();
        Preset merged = withoutEmptiedGroups(withValid(edits), edits);
        const std::string& theirLink = m_sides[kTheirs].schemaLink();
        const std::string link = merged.schemaLink() == m_base.schemaLink() ? theirLink : merged.schemaLink();
        if (link != theirLink && theirLink != m_base.schemaLink()) {
            m_conflicts.push_back({"$schema", link, theirLink});
        }
        for (const Edit& entry : m_kept) {
            try {
                merged = merged.with(std::span(&entry, 1));
            } catch (const Refusal&) {
                continue; // Its conflict shows our side of it.
            }
        }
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
            m_conflicts.push_back({path, valueOrLike(m_sides[kOurs], path),
                                   valueOrLike(m_sides[kTheirs], path), std::move(reason)});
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
                if (const auto there = valueOrLike(other, entry);
                    there != m_base.at(entry) && there != m_sides[side].at(entry)) {
                    conflictAt(entry, reason(entry));
                }
            }
            if (reused[side].empty()) {
                continue;
            }
            forEachParameter(other, [&](const std::string& path, const Field& field, const Value& value) {
                if (field.kind == Kind::Reference && reused[side].contains(std::get<std::string>(value)) &&
                    valueOrLike(m_base, path) != value && valueOrLike(m_sides[side], path) != value) {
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

    /// What is merged is what the files state, so a value that a side only inherits clashes with nothing.
    /// A line that was added or taken out with no change of value follows, unless we changed that line.
    void findClashes(const std::vector<Difference>& theirs) {
        const Preset& ours = m_sides[kOurs];
        for (const Difference& change : theirs) {
            const std::optional<Value> our = valueOrLike(ours, change.path);
            const std::string place = outermostAbsent(ours, change.path);
            const bool both = !stateAlike(m_base, ours, change.path) && our != change.before;
            if (change.before != change.after && our != change.after && (both || place != change.path)) {
                conflictAt(place);
            }
        }
        // They may have removed an entry from the one that ours is like.
        for (const Difference& change : statedDifferences(m_base, ours)) {
            const std::string place = outermostAbsent(m_sides[kTheirs], change.path);
            if (change.after && change.before != change.after && place != change.path && !isHeldBack(place) &&
                m_base.find(place) != nullptr) {
                conflictAt(place);
                m_kept.push_back({place, ours.at(place)});
            }
        }
    }

    /// An entry that stays in spite of their deleting it keeps its references.
    bool emptiesHeldReference(const Difference& change) const {
        return !isLike(change.path) && fieldAt(change.path).kind == Kind::Reference && change.before &&
               change.after == Value(std::string()) &&
               m_heldBack.contains(std::get<std::string>(*change.before)) &&
               m_sides[kTheirs].find(std::get<std::string>(*change.before)) == nullptr;
    }

    std::vector<Restatement> theirEdits() {
        const std::vector<Difference> theirs = statedDifferences(m_base, m_sides[kTheirs]);
        findClashes(theirs);
        const Preset& ours = m_sides[kOurs];
        std::vector<Restatement> edits;
        for (const Difference& change : theirs) {
            const bool wins =
                stateAlike(m_base, ours, change.path) ||
                (change.before != change.after && valueOrLike(ours, change.path) != change.after);
            if (wins && !isHeldBack(change.path) && !emptiesHeldReference(change) &&
                outermostAbsent(ours, change.path) == change.path) {
                const Statement* their = m_sides[kTheirs].stated().find(change.path);
                edits.push_back({change.path, their != nullptr ? std::optional(*their) : std::nullopt});
            }
        }
        return edits;
    }

    /// A group that they took out goes once nothing of ours is left in it.
    Preset withoutEmptiedGroups(const Preset& merged, std::span<const Restatement> edits) const {
        std::vector<Restatement> emptied;
        for (const Restatement& edit : edits) {
            const std::string group(parentOf(edit.path));
            const Statement* left = edit.statement ? nullptr : merged.stated().find(group);
            if (left != nullptr && left->isEmpty() && !isEntry(group) &&
                m_sides[kTheirs].stated().find(group) == nullptr) {
                emptied.push_back({group, {}});
            }
        }
        return emptied.empty() ? merged : merged.with({}, emptied);
    }

    Preset withValid(std::vector<Restatement> edits) {
        Preset merged = m_sides[kOurs];
        // An edit may be refused only for want of another, such as the entry that it refers to.
        std::vector<std::pair<Restatement, std::string>> refused;
        for (bool progressed = true; progressed && !edits.empty();) {
            refused.clear();
            applyValid(merged, edits, refused);
            progressed = refused.size() < edits.size();
            edits.clear();
            std::ranges::transform(refused, std::back_inserter(edits),
                                   &std::pair<Restatement, std::string>::first);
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
    std::vector<Edit> m_kept; ///< Entries of ours that must be stated whole, since their source has gone.
};

} // namespace

Merged merge(const Preset& base, const Preset& ours, const Preset& theirs) {
    return Merger(overOneBase(base, ours, theirs)).finish();
}

} // namespace feelsmith
