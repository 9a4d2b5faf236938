#pragma once

#include "feelsmith/review/compare/comparison.h"

namespace feelsmith {

/// Plays both takes again and draws a sample of the ticks at which they differ, to fill in the scene's
/// `pictureShare` and its `count` moments. `folders` are where each side's assets lie.
void findMoments(const std::array<Take, 2>& takes, const std::array<QString, 2>& folders, std::size_t count,
                 SceneComparison& scene, const Progress& progress);

/// Whether the takes differ at a tick of the second.
bool differAt(const std::array<Take, 2>& takes, int tick);

} // namespace feelsmith
