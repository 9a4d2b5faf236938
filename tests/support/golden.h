#pragma once

#include "feelsmith/scenes/take.h"
#include "support/tunings.h"

/// The hash of every scene of every shipped preset, in the form of `tests/scenes/golden_hashes.txt`.
inline std::string goldenHashes() {
    std::string lines;
    for (const std::string& name : kShippedPresets) {
        const auto tuning = shippedTuning(name);
        for (const feelsmith::SceneInfo& scene : scenesOf(*tuning)) {
            if (scene.missingRole.empty()) {
                lines += name + ' ' + scene.name + ' ' +
                         feelsmith::hashText(feelsmith::takeOf({tuning, scene.name}).hash) + '\n';
            }
        }
    }
    return lines;
}
