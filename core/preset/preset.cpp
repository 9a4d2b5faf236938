#include "feelsmith/preset/preset.h"

#include "feelsmith/preset/differences.h"
#include "feelsmith/preset/lineage.h"
#include "feelsmith/preset/resolving.h"
#include "feelsmith/preset/restating.h"
#include "feelsmith/schema/validate.h"

#include <algorithm>
#include <utility>

namespace feelsmith {
namespace {

const std::array<std::string, 1> kWholePreset;

/// `changes` have a `path`.
void validateValues(const auto& changes, const Group& root, ProblemList& problems) {
    for (const auto& change : changes) {
        if (const Value* value = findIn(root, change.path)) {
            problems.moveTo(change.path);
            validateName(nameOf(change.path), problems);
            validate(fieldAt(change.path), *value, root, problems);
        }
    }
}

void validateRulesAround(const auto& changes, const Group& root, ProblemList& problems) {
    std::set<std::string_view> groups;
    for (const auto& change : changes) {
        for (std::string_view group = parentOf(change.path); !group.empty(); group = parentOf(group)) {
            groups.insert(group);
        }
    }
    for (const std::string_view group : groups) {
        if (const auto* values = std::get_if<Group>(findIn(root, group))) {
            problems.moveTo(group);
            validateRule(fieldAt(group), *values, problems);
        }
    }
}

/// Unless a reference may have lost its entry, only what changed needs a look.
Preset validated(const Preset& before, Preset after, ProblemList& problems) {
    const bool fresh = before.resolved().flat.isEmpty();
    const std::vector<Difference> changes = fresh ? std::vector<Difference>() : differences(before, after);
    if (fresh || std::ranges::any_of(changes, [](const Difference& each) { return !each.after; })) {
        problems.moveTo("");
        validate(presetSchema(), after.root(), after.root(), problems);
    } else {
        validateValues(changes, after.root(), problems);
        validateRulesAround(changes, after.root(), problems);
    }
    problems.refuseIfAny();
    return after;
}

} // namespace

Preset::Preset() {
    static const auto nothing =
        std::make_shared<const Resolved>(Resolved{.root = std::get<Group>(presetSchema().initial)});
    m_resolved = nothing;
}

Preset::Preset(const Group& root) {
    ProblemList problems;
    validate(presetSchema(), root, root, problems);
    problems.refuseIfAny();
    m_stated = statementOf(presetSchema(), root);
    m_resolved = std::make_shared<const Resolved>(Resolved{m_stated, m_stated, root});
}

const Group& Preset::root() const {
    return m_resolved->root;
}

const Value* Preset::find(std::string_view path) const {
    return findIn(root(), path);
}

const Value& Preset::at(std::string_view path) const {
    const Value* value = find(path);
    if (value == nullptr) {
        fieldAt(path);
        refuseMissing(root(), path);
    }
    return *value;
}

Field Preset::field(std::string_view path) const {
    Field field = fieldAt(path);
    if (field.refine != nullptr && find(path) != nullptr) {
        field.refine(field, get<Group>(parentOf(path)));
    }
    if (field.kind == Kind::Custom && find(path) != nullptr) {
        const auto& entry = get<Group>(parentOf(path));
        const Range range{std::get<double>(member(entry, "min")), std::get<double>(member(entry, "max"))};
        field.quantity = {std::get<std::string>(member(entry, "unit")), range, range};
        field.help = std::get<std::string>(member(entry, "help"));
        field.kind = Kind::Number;
        field.initial = std::clamp(0.0, range.min, range.max);
        if (std::holds_alternative<bool>(at(path))) {
            field.kind = Kind::Switch;
            field.initial = false;
        } else if (std::holds_alternative<std::string>(at(path))) {
            field.kind = Kind::Colour;
            field.initial = std::string("#ffffff");
        }
    }
    return field;
}

Preset Preset::with(std::string_view path, Value value) const {
    const Edit edit{std::string(path), std::move(value)};
    return with(std::span(&edit, 1));
}

Preset Preset::with(std::span<const Edit> edits, std::span<const Restatement> restatements) const {
    ProblemList problems;
    const Preset start =
        restatements.empty() ? *this : unchecked(restatedIn(*this, restatements), m_base, problems);
    const Group wanted = edited(start.root(), edits);
    validateValues(edits, wanted, problems);
    if (!problems.empty()) {
        validateRulesAround(edits, wanted, problems);
        problems.refuseIfAny();
    }
    std::vector<std::string> paths;
    Paths gone;
    for (const Edit& edit : edits) {
        paths.push_back(edit.path);
        if (const Statement* own = start.stated().find(edit.path); own != nullptr && own->removed) {
            std::ranges::move(entriesLike(start, edit.path), std::back_inserter(paths));
        } else if (!edit.value && findIn(wanted, edit.path) == nullptr) {
            gone.insert(edit.path);
        }
    }
    Statement stated = withoutEntries(start, withEchoes(start, std::move(gone)), paths);
    return validated(*this, start.reaching(wanted, paths, std::move(stated), m_base), problems);
}

Preset Preset::stating(Statement stated, Base base) const {
    ProblemList problems;
    return stating(std::move(stated), std::move(base), problems);
}

Preset Preset::stating(Statement stated, Base base, ProblemList& problems) const {
    return validated(*this, unchecked(std::move(stated), std::move(base), problems), problems);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): it takes what `stating` takes.
Preset Preset::keeping(std::span<const std::string> paths, Statement stated, Base base) const {
    ProblemList problems;
    return validated(*this, reaching(root(), paths, std::move(stated), base), problems);
}

Preset Preset::without(std::string_view entryPath) const {
    requireEntry(entryPath);
    at(entryPath);
    const Paths gone = withEchoes(*this, {std::string(entryPath)});
    std::vector<Edit> removals;
    for (const std::string& path : gone) {
        if (find(path) != nullptr) {
            removals.push_back({path, {}});
        }
    }
    const Group wanted = withReferencesMoved(edited(root(), removals), {{std::string(entryPath), ""}});
    std::vector<std::string> bereft;
    return reaching(wanted, kWholePreset, withoutEntries(*this, gone, bereft), m_base);
}

Preset Preset::renamed(std::string_view entryPath, std::string_view name) const {
    requireEntry(entryPath);
    ProblemList problems(entryPath);
    validateName(name, problems);
    problems.refuseIfAny();
    const Rename rename{std::string(entryPath), joinPath(parentOf(entryPath), name)};
    return rename.from == rename.to ? *this : renamed(std::span(&rename, 1));
}

Preset Preset::renamed(std::span<const Rename> renames) const {
    Redirects asked;
    for (const auto& [from, to] : renames) {
        requireEntry(from);
        at(from);
        if (&fieldAt(to) != &fieldAt(from)) {
            throw Refusal(from, "built-in entries keep their names, and no other can take one");
        }
        asked.emplace(from, to);
    }
    const Redirects moves = withEchoes(*this, asked);
    for (const auto& [from, to] : moves) {
        if (find(to) != nullptr) {
            throw Refusal(from, "the name " + quote(nameOf(to)) + " is taken; choose another");
        }
    }
    // An inherited entry cannot move, so one that is like it takes its place.
    Paths inherited;
    for (const auto& [from, to] : asked) {
        if (isInherited(*this, from)) {
            inherited.insert(from);
        }
    }
    return reaching(withEntriesMoved(root(), moves), kWholePreset, withNewNames(m_stated, moves, inherited),
                    m_base);
}

bool Preset::statesTheSame(const Preset& other) const {
    return m_base.link == other.m_base.link && m_stated == other.m_stated;
}

Preset Preset::unchecked(Statement stated, Base base, ProblemList& problems) const {
    Preset next = *this;
    if (!base.preset) {
        stated = withoutIdleRemovals(stated, m_base.preset ? Statement() : m_stated);
    }
    Statement flat = base.preset ? overlay(base.preset->resolved().flat, stated) : stated;
    next.m_resolved = std::make_shared<const Resolved>(resolve(std::move(flat), *m_resolved, problems));
    next.m_stated = std::move(stated);
    next.m_base = std::move(base);
    return next;
}

Preset Preset::reaching(const Group& wanted, std::span<const std::string> paths, Statement stated,
                        const Base& base) const {
    const Value whole = wanted;
    // Each round settles the entries that others are like, so the limit on those bounds the rounds.
    for (std::size_t round = 0; round < kMaxBases * kMaxBases; ++round) {
        ProblemList problems;
        Preset next = unchecked(std::move(stated), base, problems);
        const Value reached = next.root();
        std::vector<Difference> gaps;
        for (const std::string& path : paths) {
            if (path.empty()) {
                addDifferences(path, &reached, &whole, gaps);
            } else if (parentOf(path).empty() || next.find(parentOf(path)) != nullptr) {
                addDifferences(path, next.find(path), findIn(wanted, path), gaps);
            }
        }
        const std::vector<Restatement> changes = closing(next, gaps);
        if (changes.empty()) { // Where gaps are left, they wait for each other, and the circle is a problem.
            problems.refuseIfAny();
            if (gaps.empty()) {
                return next;
            }
            break;
        }
        stated = restated(next.m_stated, changes);
    }
    throw Refusal("", "this cannot be stated while entries are like each other as they are; remove a like");
}

} // namespace feelsmith
