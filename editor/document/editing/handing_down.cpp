#include "feelsmith/document/editing/handing_down.h"

#include "feelsmith/preset/differences.h"
#include "feelsmith/preset/lineage.h"

#include <set>

namespace feelsmith {
namespace {

void addOverrides(const Preset& preset, const std::string& path, const Statement& own,
                  std::vector<std::string>& found) {
    if (own.removed || own.value || (isEntry(path) && !isInherited(preset, path))) {
        found.push_back(path);
        return;
    }
    for (const Statement& part : own.parts()) {
        if (const std::string inner = joinPath(path, part.name); !isLike(inner)) {
            addOverrides(preset, inner, part, found);
        }
    }
}

/// The same values at the paths, stated only where they are not inherited by now.
Preset withoutNeedless(const Preset& preset, const Preset& values, const std::vector<std::string>& paths) {
    std::vector<Restatement> silence;
    std::vector<Edit> edits;
    for (const std::string& path : paths) {
        silence.push_back({path, {}});
        if (const auto value = valueOrLike(values, path)) {
            edits.push_back({path, value});
        }
    }
    return preset.with(edits, silence);
}

void addReferences(const Field& field, const Value& value, std::set<std::string>& found) {
    if (const auto* group = std::get_if<Group>(&value)) {
        for (const Member& each : group->members()) {
            addReferences(*field.child(each.name), each.value, found);
        }
    } else if (field.kind == Kind::Reference && value != field.initial) {
        found.insert(std::get<std::string>(value));
    }
}

} // namespace

Added withVariantOf(const Preset& preset, std::string_view entry) {
    const std::string path = joinPath(parentOf(entry), freeName(preset, parentOf(entry), nameOf(entry)));
    const std::vector<Restatement> made{
        {path, Statement{.kept = true}},
        {joinPath(path, kLike), Statement{.value = std::string(nameOf(entry))}}};
    return {preset.with({}, made), path};
}

std::vector<std::string> overridesIn(const Preset& preset, std::string_view path) {
    std::vector<std::string> found;
    const Statement* own = preset.stated().find(path);
    if (own != nullptr && !own->value && !own->like().empty()) {
        for (const Statement& part : own->parts()) {
            if (part.name != kLike) {
                addOverrides(preset, joinPath(path, part.name), part, found);
            }
        }
    } else if (own != nullptr) {
        addOverrides(preset, std::string(path), *own, found);
    }
    return found;
}

Preset appliedToModel(const Preset& preset, std::string_view path, std::string_view model) {
    const std::vector<std::string> paths = overridesIn(preset, path);
    std::vector<Edit> edits;
    for (const std::string& each : paths) {
        const std::string there = std::string(model) + each.substr(path.size());
        if (preset.find(each) != nullptr || preset.find(there) != nullptr) {
            edits.push_back({there, valueOrLike(preset, each)});
        }
    }
    return withoutNeedless(preset.with(edits), preset, paths);
}

AppliedToBase appliedToBase(const Preset& variant, std::string_view path) {
    const Preset& base = *variant.base().preset;
    std::vector<std::string> paths =
        base.find(path) != nullptr ? overridesIn(variant, path) : std::vector{std::string(path)};
    std::set<std::string> brought(paths.begin(), paths.end());
    std::vector<Edit> edits;
    std::vector<Restatement> likes;
    for (std::size_t next = 0; next < paths.size(); ++next) { // NOLINT(modernize-loop-convert): it grows.
        const std::string each = paths[next];
        const std::optional<Value> value = valueOrLike(variant, each);
        std::set<std::string> needed;
        if (value) {
            addReferences(fieldAt(each), *value, needed);
        }
        if (value || base.find(each) != nullptr) {
            edits.push_back({each, value});
        }
        const std::string like(base.find(each) == nullptr ? likeOf(variant, each) : "");
        if (!like.empty() && base.find(joinPath(parentOf(each), like)) != nullptr) {
            likes.push_back({joinPath(each, kLike), Statement{.value = like}});
        }
        for (const std::string& entry : needed) {
            if (base.find(entry) == nullptr && brought.insert(entry).second) {
                paths.push_back(entry);
            }
        }
    }
    const auto changed = std::make_shared<const Preset>(base.with(edits, likes));
    return {*changed, withoutNeedless(overBase(variant, {variant.base().link, changed}), variant, paths)};
}

} // namespace feelsmith
