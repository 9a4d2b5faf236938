#include "feelsmith/review/solve/knobs.h"

#include "feelsmith/math/words.h"
#include "feelsmith/preset/preset_json.h"
#include "feelsmith/schema/typed_number.h"

#include <algorithm>
#include <map>

namespace feelsmith {
namespace {

constexpr std::string_view kAxes = "xyzw";

std::optional<Knob> axisNamed(const Preset& preset, std::string_view name) {
    const std::string_view letter = nameOf(name);
    const Value* parent = parentOf(name).empty() ? nullptr : preset.find(parentOf(name));
    const auto* vector = std::get_if<Numbers>(parent);
    if (vector == nullptr || letter.size() != 1 || kAxes.find(letter) >= vector->size()) {
        return {};
    }
    return Knob{std::string(parentOf(name)), static_cast<int>(kAxes.find(letter))};
}

} // namespace

std::string Knob::name() const {
    return axis < 0 ? path : joinPath(path, kAxes.substr(axis, 1));
}

std::vector<Knob> knobsOf(const Preset& preset, std::string_view name) {
    if (const auto axis = axisNamed(preset, name)) {
        return {*axis};
    }
    std::vector<Knob> knobs;
    const auto add = [&](const std::string& path, const Value& value) {
        if (std::holds_alternative<double>(value)) {
            knobs.push_back({path});
        } else if (const auto* vector = std::get_if<Numbers>(&value)) {
            for (int axis = 0; axis < std::ssize(*vector); ++axis) {
                knobs.push_back({path, axis});
            }
        }
    };
    if (!name.empty() && !std::holds_alternative<Group>(preset.at(name))) {
        add(std::string(name), preset.at(name));
    } else {
        forEachParameter(preset, [&](const std::string& path, const Field& field, const Value& value) {
            if ((name.empty() || isWithin(path, name)) &&
                (field.needs.empty() || unmetNeed(preset, path) == nullptr)) {
                add(path, value);
            }
        });
    }
    if (knobs.empty()) {
        throw Refusal(std::string(name),
                      "this holds no number; name a number, a vector, or an entry with some");
    }
    return knobs;
}

double valueOf(const Preset& preset, const Knob& knob) {
    return knob.axis < 0 ? preset.get<double>(knob.path) : preset.get<Numbers>(knob.path).at(knob.axis);
}

std::vector<Edit> editsOf(const Preset& preset, std::span<const KnobValue> values) {
    std::vector<Edit> edits;
    std::map<std::string_view, std::size_t> vectors; // Each one's place among the edits.
    for (const auto& [knob, value] : values) {
        if (knob.axis < 0) {
            edits.push_back({knob.path, value});
            continue;
        }
        const auto [place, isNew] = vectors.emplace(knob.path, edits.size());
        if (isNew) {
            edits.push_back({knob.path, preset.at(knob.path)});
        }
        std::get<Numbers>(*edits[place->second].value).at(knob.axis) = value;
    }
    return edits;
}

Preset withKnobAssignments(const Preset& preset, std::span<const std::string> assignments,
                           const LoadBase& loadBase) {
    std::vector<std::string> whole;
    std::vector<KnobValue> axes;
    for (const std::string_view assignment : assignments) {
        const std::size_t equals = assignment.find('=');
        const auto axis = axisNamed(preset, trim(assignment.substr(0, equals)));
        if (!axis || equals == std::string_view::npos) {
            whole.emplace_back(assignment);
        } else if (const auto number = parseTypedNumber(assignment.substr(equals + 1))) {
            axes.push_back({*axis, *number});
        } else {
            throw Refusal(axis->name(), quote(assignment.substr(equals + 1)) + " is not a number");
        }
    }
    const Preset next = whole.empty() ? preset : withAssignments(preset, whole, loadBase);
    return axes.empty() ? next : next.with(editsOf(next, axes));
}

} // namespace feelsmith
