#pragma once

#include "feelsmith/schema/field.h"

#include <QString>

namespace feelsmith {

struct Tuning;

/// What a measure should be.
struct Want {
    std::string measure;
    /// One value where both ends are the same, and that is met within a tolerance. Bounds are kept exactly;
    /// an open end is infinite.
    Range range;
    std::string scene;  ///< Where it is measured, if not in what the plan plays.
    std::string budget; ///< The path of the budget that asks for it, if one does.

    bool isOneValue() const { return range.min == range.max; }
    /// The budget's path, or else the measure.
    const std::string& name() const { return budget.empty() ? measure : budget; }
};

Want wantOf(std::string measure, double value);

/// Reads `3`, `= 0,25 s`, `< -3 dB`, `>= 2` or `0.4 to 0.8`; the number may be followed by `unit`.
/// Throws a Refusal.
Range readGoal(std::string_view text, std::string_view unit);
/// The same goal as it is shown, and may be typed again: `3 u`, `≤ -3 dB`, `0.4 to 0.8 u`.
QString goalText(Range range, std::string_view unit);

/// Reads `apex_tap=3`, `audio_peak_db<=-3` or `hits>=2`. Throws a Refusal.
Want readWant(std::string_view text);

/// One for each budget.
std::vector<Want> budgetWants(const Tuning& tuning);

} // namespace feelsmith
