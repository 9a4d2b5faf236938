#pragma once

#include "feelsmith/preset/preset_json.h"

#include <compare>

namespace feelsmith {

/// One number of a preset: a parameter, or one axis of a vector.
struct Knob {
    std::string path;
    int axis = -1; ///< −1 where the parameter is a plain number.

    /// `hero.gravity`, or `bounces.squash.scale.x`.
    std::string name() const;
    auto operator<=>(const Knob&) const = default;
};

struct KnobValue {
    Knob knob;
    double value = 0;
};

/// The numbers that a name stands for: itself, each axis of a vector, or all that matter inside an entry or a
/// record. The empty name is the whole preset. Throws a Refusal where there is none.
std::vector<Knob> knobsOf(const Preset& preset, std::string_view name);

double valueOf(const Preset& preset, const Knob& knob);

/// One edit for each parameter.
std::vector<Edit> editsOf(const Preset& preset, std::span<const KnobValue> values);

/// As `withAssignments`, but a path may also name one axis of a vector.
Preset withKnobAssignments(const Preset& preset, std::span<const std::string> assignments,
                           const LoadBase& loadBase = {});

} // namespace feelsmith
