#pragma once

#include "feelsmith/document/player.h"

namespace feelsmith {

/// What the player plays, to be played again under other values.
inline Setup playedSetup(const Player& player) {
    return {.scene = player.audition() ? "" : player.scene(),
            .seed = player.seed(),
            .recording = player.isLive() ? nullptr : player.recording(),
            .audition = player.audition()};
}

/// Whether both give the same take under the same values.
inline bool isSamePlay(const Setup& a, const Setup& b) {
    return a.scene == b.scene && a.audition == b.audition && a.seed == b.seed && a.recording == b.recording;
}

} // namespace feelsmith
