#pragma once

#include "feelsmith/preset/preset.h"

/// How effects and their curves lie in time.
namespace feelsmith {

/// The path of the parameter that says how long an effect lasts; empty if it has none.
std::string lengthParameter(const Preset& preset, std::string_view effect);

/// The part of its effect that a curve plays over, in seconds from the trigger.
struct CurveTiming {
    double start = 0;
    double seconds = 0;
};

/// Nothing for a curve that no effect owns.
std::optional<CurveTiming> timingOf(const Preset& preset, std::string_view curve);

} // namespace feelsmith
