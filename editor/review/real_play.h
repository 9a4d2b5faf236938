#pragma once

#include "feelsmith/scenes/capture/tally.h"

#include <QString>

namespace feelsmith {

/// What a replay of a game's own play says about a preset.
struct RealPlay {
    struct Moment {
        std::string name; ///< `loudest`, `shakiest`, `most_frozen` or `most_crowded`.
        double seconds = 0;
        QString figure; ///< Such as `−3.1 dB`.
    };
    struct Pool {
        std::string path; ///< Of its size.
        int size = 0;
        int enough = 0; ///< The most that were wanted at once.
    };

    std::vector<CueTally> cues; ///< The most played first, down to those that never play.
    std::vector<std::pair<std::string, int>> lacking;
    std::vector<Moment> moments; ///< Only of what happens at all.
    std::vector<Pool> pools;
};

/// `take` is of a scene with a capture, and has been listened to.
RealPlay realPlayOf(const Take& take, const Progress& progress = {});

/// Why something was dropped, for people.
QString reasonText(Reason reason);

} // namespace feelsmith
