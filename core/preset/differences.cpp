#include "feelsmith/preset/differences.h"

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

} // namespace

std::vector<Difference> differences(const Preset& before, const Preset& after) {
    std::vector<Difference> found;
    compare("", before.root(), after.root(), found);
    return found;
}

} // namespace feelsmith
