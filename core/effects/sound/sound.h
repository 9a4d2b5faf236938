#pragma once

#include "feelsmith/effects/clock.h"
#include "feelsmith/effects/event.h"
#include "feelsmith/math/fixed_list.h"
#include "feelsmith/math/random.h"

namespace feelsmith {

struct Sound : Entry {
    ClipAsset clip;
    float volume = 0;
    float pitch = 0;
    float pitchVariation = 0;
    double minInterval = 0;
};

struct Music : Entry {
    ClipAsset clip;
    float volume = 0;
};

/// Settings for all sounds together.
struct Audio {
    bool muted = false;
    bool musicMuted = false;
    int voiceLimit = 0;
};

void declare(Fields<Sound>& fields);
void declare(Fields<Music>& fields);
void declare(Fields<Audio>& fields);

/// Decides which sounds play. It makes no sound itself: games and the editor play its events.
class SoundGates {
public:
    SoundGates();

    /// `lastPlayed` is the sound's own, in real seconds; only a play that passes every gate changes it.
    Event play(const Sound& sound, const Audio& audio, float strength, double now, double& lastPlayed,
               Random& random);

    bool muted = false; ///< The player's switch, beside the preset's.

private:
    FixedList<double> m_voiceEnds;
};

} // namespace feelsmith
