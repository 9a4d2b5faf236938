#pragma once

#include "feelsmith/effects/effect.h"

namespace feelsmith {

constexpr int kMostVoices = 256;

struct ClipVariant : Entry {
    ClipAsset clip;
};

struct Sound : Effect {
    ClipAsset clip;
    float volume = 0;
    float pitch = 0;
    float pitchVariation = 0;
    double minInterval = 0;
    float volumeVariation = 0;
    float pitchStep = 0;
    double comboWindow = 0;
    int comboLimit = 0;
    bool loop = false;
    double fadeIn = 0;
    double fadeOut = 0;
    Ref bus;
    int priority = 0;
    float pan = 0;
    float range = 0;
    Entries<ClipVariant> variants;
    std::vector<ClipAsset> clips; ///< Its own and its variants', but for those that are missing.

    void derive();

    void start(Mechanisms& world, const Occasion& occasion) const override;
    double length(const EffectsTuning& tuning) const override;
};

struct Music : Effect {
    ClipAsset clip;
    float volume = 0;
    Ref bus;

    void start(Mechanisms& world, const Occasion& occasion) const override;
};

/// Sounds that are turned up, down or muffled together.
struct Bus : Entry {
    float volume = 0;
    float muffle = 0;
    Ref duckedBy;
    float duckVolume = 0;
    double duckAttack = 0;
    double duckRelease = 0;
};

/// Settings for all sounds together.
struct Audio {
    bool muted = false;
    bool musicMuted = false;
    int voiceLimit = 0;
};

void declare(Fields<Audio>& fields);

} // namespace feelsmith
