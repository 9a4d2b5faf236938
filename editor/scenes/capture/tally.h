#pragma once

#include "feelsmith/scenes/take.h"

#include <map>

namespace feelsmith {

class Effects;

/// How one cue fared in a take.
struct CueTally {
    Ref cue;
    int plays = 0;
    int peakRate = 0; ///< The most plays in any second.
    int peakTick = 0; ///< Where that second begins.
    int dropped = 0;
    /// How often the cue itself, or each of its effects, was dropped for each reason.
    std::map<std::pair<int, Reason>, int> drops;
    int firstDropTick = 0;
};

/// One for each cue of the preset, in its order. What is dropped of an effect that several cues share counts
/// for the one that played last.
std::vector<CueTally> tallyCues(const Take& take);

/// How many places of the label pool and of the particle pool are taken.
std::pair<int, int> pooledIn(const Effects& effects);

/// The cues and effects that a capture plays and the preset lacks, each with how often.
std::vector<std::pair<std::string, int>> lackingCues(const Tuning& tuning, const Capture& capture);

} // namespace feelsmith
