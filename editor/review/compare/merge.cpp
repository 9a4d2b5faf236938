#include "feelsmith/review/compare/merge.h"

#include "feelsmith/review/compare/changes.h"

#include <map>

namespace feelsmith {
namespace {

std::optional<Value> valueIn(const Preset& preset, std::string_view path) {
    const Value* value = preset.find(path);
    return value != nullptr ? std::optional(*value) : std::nullopt;
}

/// Gives the base and the other side the names that one side chose, where nothing stands in the way.
void shareRenames(Preset& base, const Preset& renamer, Preset& other) {
    for (const auto& [from, to] : findRenames(base, renamer)) {
        if (base.find(from) != nullptr && other.find(from) != nullptr && other.find(to) == nullptr) {
            base = base.renamed(from, nameOf(to));
            other = other.renamed(from, nameOf(to));
        }
    }
}

/// Both sides gave one entry different new names: ours stands, and theirs is a conflict.
void settleRivalRenames(Preset& base, const Preset& ours, Preset& theirs, std::vector<Conflict>& conflicts) {
    std::map<std::string, std::string> ourNames;
    for (const auto& [from, to] : findRenames(base, ours)) {
        ourNames.emplace(from, to);
    }
    for (const auto& [from, to] : ourNames.empty() ? std::vector<Rename>() : findRenames(base, theirs)) {
        const auto our = ourNames.find(from);
        if (our == ourNames.end() || base.find(from) == nullptr || theirs.find(to) == nullptr) {
            continue;
        }
        if (our->second != to && theirs.find(our->second) == nullptr) {
            conflicts.push_back({from, our->second, to, "both sides renamed it"});
            theirs = theirs.renamed(to, nameOf(our->second));
        }
        base = base.renamed(from, nameOf(our->second));
    }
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

} // namespace

Merged merge(const Preset& base, const Preset& ours, const Preset& theirs) {
    Merged merged{ours};
    Preset common = base;
    Preset other = theirs;
    settleRivalRenames(common, merged.preset, other, merged.conflicts);
    shareRenames(common, merged.preset, other);
    shareRenames(common, other, merged.preset);

    std::vector<Edit> edits;
    std::string deleted;
    for (Difference& change : differences(common, other)) {
        std::optional<Value> our = valueIn(merged.preset, change.path);
        if (our == change.after || isWithin(change.path, deleted)) {
            continue;
        }
        if (const std::string_view parent = parentOf(change.path);
            !merged.preset.find(parent) || (!our && change.before)) {
            for (deleted = change.path; merged.preset.find(parentOf(deleted)) == nullptr;) {
                deleted.resize(parentOf(deleted).size());
            }
            merged.conflicts.push_back({deleted, {}, valueIn(other, deleted)});
        } else if (our == change.before) {
            edits.push_back({change.path, std::move(change.after)});
        } else {
            merged.conflicts.push_back({change.path, std::move(our), std::move(change.after)});
        }
    }
    // An edit may be refused only for want of another, such as the entry that it refers to.
    std::vector<std::pair<Edit, std::string>> refused;
    for (bool progressed = true; progressed && !edits.empty();) {
        refused.clear();
        applyValid(merged.preset, edits, refused);
        progressed = refused.size() < edits.size();
        edits.clear();
        std::ranges::transform(refused, std::back_inserter(edits), &std::pair<Edit, std::string>::first);
    }
    for (auto& [edit, reason] : refused) {
        merged.conflicts.push_back({edit.path, valueIn(merged.preset, edit.path), std::move(edit.value),
                                    "with our edits, theirs would be invalid: " + reason});
    }
    return merged;
}

} // namespace feelsmith
