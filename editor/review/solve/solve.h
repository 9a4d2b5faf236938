#pragma once

#include "feelsmith/review/playable.h"
#include "feelsmith/review/solve/knobs.h"
#include "feelsmith/review/solve/wants.h"

namespace feelsmith {

struct SolvePlan {
    Setup setup; ///< The scene or audition to play. Its tuning is not read.
    std::vector<Want> wants;
    /// What may move, as `knobsOf` names it. With none, anything may but scenes, levels, chances and the tick
    /// rate.
    std::vector<std::string> vary;
    /// The share of a value by which it may be missed. A time may always be half a tick out.
    double tolerance = 0.005;
};

/// A number that moves the wanted measures.
struct Lever {
    Knob knob;
    double strength = 0; ///< Up to 1, which the strongest has.
};

struct Solution {
    struct Move {
        Knob knob;
        double before = 0;
        double after = 0;
    };
    struct Outcome {
        Want want;
        std::string unit;
        double before = 0;
        double after = 0;
        bool met = false;
    };
    /// What keeps a want out of reach.
    struct Hold {
        enum class Cause { Limit, NoEffect, Other, Conflict, Steps };
        Cause cause = Cause::Other;
        Knob knob; ///< Its path is empty where no one number is to blame.
        QString message;
    };

    bool reached = false;
    std::vector<Move> moves;       ///< Only what changes. Out of reach, they give the nearest result.
    std::vector<Edit> edits;       ///< The same, for `Preset::with`.
    std::vector<Outcome> outcomes; ///< One for each want.
    std::vector<Hold> holds;       ///< At least one where it is not reached.
    std::vector<Lever> levers;     ///< Those that were found, whether they may move or not; strongest first.
};

/// Finds round values that meet every want, by moving as few numbers as it can, as little as it can. The same
/// plan always gives the same solution. Throws a Refusal for an unknown scene, measure or parameter.
Solution solve(const Playable& subject, const SolvePlan& plan, const Progress& progress = {});

} // namespace feelsmith
