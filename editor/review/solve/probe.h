#pragma once

#include "feelsmith/review/solve/trials.h"

namespace feelsmith::solving {

/// Turns of a dial that try what it does: one that a designer might make, and one that crosses a flat
/// stretch.
constexpr double kNudge = 0.3;
constexpr double kShove = 1.5;

/// What turning one dial does to the wanted measures.
struct Response {
    int dial = 0;
    /// For each want, how far its level moves for a turn of 1: downwards, and upwards.
    std::array<std::vector<double>, 2> slopes;
    /// Up to 1. It is less for a dial that also moves other measures, moves by chance, or that the
    /// designer has left at its default.
    double merit = 1;

    double strength() const;
};

/// A dial, and the way to turn it.
struct Lean {
    int dial = 0;
    double way = 1;
};

/// Finds those of the dials that move a wanted measure, by playing.
std::vector<Response> probe(Trials& trials, const Trial& from, const Dials& dials, double turn);

/// The best dials to turn next: no more than there are wants, each for what the others leave.
std::vector<Lean> bestLeans(const Trial& from, std::vector<Response> responses);

/// Dials that bring the wants nearer only together, such as two motions that end in the same tick.
std::vector<Lean> jointLeans(Trials& trials, const Trial& from, std::span<const Response> responses);

Point leaned(const Trials& trials, Point point, std::span<const Lean> leans, double turn);

} // namespace feelsmith::solving
