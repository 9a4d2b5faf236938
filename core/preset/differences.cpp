#include "feelsmith/preset/differences.h"

#include "feelsmith/preset/lineage.h"

#include <array>

namespace feelsmith {
namespace {

void compare(const std::string& path, const Group& before, const Group& after,
             std::vector<Difference>& found) {
    if (before.sameAs(after)) {
        return;
    }
    // Records have the same keys in the same order, and collections are sorted, so one pass pairs them.
    auto left = before.members();
    auto right = after.members();
    while (!left.empty() || !right.empty()) {
        if (right.empty() || (!left.empty() && left[0].name < right[0].name)) {
            found.push_back({joinPath(path, left[0].name), left[0].value, {}});
            left = left.subspan(1);
        } else if (left.empty() || right[0].name < left[0].name) {
            found.push_back({joinPath(path, right[0].name), {}, right[0].value});
            right = right.subspan(1);
        } else {
            const std::string& name = left[0].name;
            const Value& value = left[0].value;
            if (const auto* group = std::get_if<Group>(&value)) {
                if (const auto& other = std::get<Group>(right[0].value); !group->sameAs(other)) {
                    compare(joinPath(path, name), *group, other, found);
                }
            } else if (value != right[0].value) {
                found.push_back({joinPath(path, name), value, right[0].value});
            }
            left = left.subspan(1);
            right = right.subspan(1);
        }
    }
}

void compareStated(const std::string& path, const Statement& before, const Statement& after,
                   const std::array<const Preset*, 2>& presets, std::vector<Difference>& found) {
    const Statement nothing;
    auto left = before.parts();
    auto right = after.parts();
    while (!left.empty() || !right.empty()) {
        const bool inLeft = right.empty() || (!left.empty() && left[0].name <= right[0].name);
        const bool inRight = left.empty() || (!right.empty() && right[0].name <= left[0].name);
        const Statement& one = inLeft ? left[0] : nothing;
        const Statement& other = inRight ? right[0] : nothing;
        left = left.subspan(inLeft ? 1 : 0);
        right = right.subspan(inRight ? 1 : 0);
        if (one == other) {
            continue;
        }
        const std::string inner = joinPath(path, inLeft ? one.name : other.name);
        Difference difference{inner, valueOrLike(*presets[0], inner), valueOrLike(*presets[1], inner)};
        const bool whole = difference.isEntry();
        if (whole || one.value != other.value ||
            (inLeft != inRight && difference.before == difference.after)) {
            found.push_back(std::move(difference));
        }
        if (!whole) {
            compareStated(inner, one, other, presets, found);
        }
    }
}

} // namespace

void addDifferences(const std::string& path, const Value* before, const Value* after,
                    std::vector<Difference>& found) {
    const auto copy = [](const Value* value) {
        return value != nullptr ? std::optional(*value) : std::nullopt;
    };
    if (std::get_if<Group>(before) != nullptr && std::get_if<Group>(after) != nullptr) {
        compare(path, std::get<Group>(*before), std::get<Group>(*after), found);
    } else if (before != nullptr && after != nullptr ? *before != *after : before != after) {
        found.push_back({path, copy(before), copy(after)});
    }
}

std::vector<Difference> statedDifferences(const Preset& before, const Preset& after) {
    std::vector<Difference> found;
    compareStated("", before.stated(), after.stated(), {&before, &after}, found);
    return found;
}

bool stateAlike(const Preset& first, const Preset& second, std::string_view path) {
    const Statement* one = first.stated().find(path);
    const Statement* other = second.stated().find(path);
    return one != nullptr && other != nullptr ? *one == *other : one == other;
}

std::vector<Difference> differences(const Preset& before, const Preset& after) {
    std::vector<Difference> found;
    compare("", before.root(), after.root(), found);
    return found;
}

} // namespace feelsmith
