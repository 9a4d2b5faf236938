#pragma once

#include "feelsmith/review/playable.h"

namespace feelsmith {

constexpr int kMostSweepSteps = 10'000;

struct SweepPlan {
    std::string path;
    int axis = 0; ///< Which number of a vector.
    Range range;
    int steps = 11; ///< Both ends count.
    Setup setup;    ///< The scene or audition to play. Its tuning is not read.
};

/// How the measures of a scene or a cue follow one parameter.
struct Sweep {
    struct Series {
        std::string name;
        std::string unit;
        std::vector<double> values; ///< One for each of `Sweep::values`.

        bool moves() const;
    };

    SweepPlan plan;
    std::vector<double> values;
    std::vector<Series> measures; ///< Without those that count something which never happened.
};

/// Runs on all cores. Throws a Refusal for a parameter that is no number, or a value that it cannot have.
Sweep sweep(const Playable& subject, const SweepPlan& plan, const Progress& progress = {});

/// The preset with the plan's parameter at a value. Throws a Refusal.
Preset withSweptValue(const Preset& preset, const SweepPlan& plan, double value);

/// A row for each value. No heading can be taken for a formula.
std::string csvOf(const Sweep& sweep);

} // namespace feelsmith
