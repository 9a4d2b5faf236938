#include "feelsmith/effects/clips.h"

namespace feelsmith {

const ClipAsset* clipNumbered(const EffectsTuning& tuning, int clip) {
    for (const Sound& sound : tuning.sounds) {
        for (const ClipAsset& each : sound.clips) {
            if (each.index == clip) {
                return &each;
            }
        }
    }
    for (const Music& music : tuning.music) {
        if (music.clip.index == clip && clip >= 0) {
            return &music.clip;
        }
    }
    return nullptr;
}

} // namespace feelsmith
