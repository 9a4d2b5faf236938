#pragma once

#include "feelsmith/effects/effect.h"

namespace feelsmith {

/// One play of a cue starts no more effects than this, counting repeats and the cues within it.
constexpr int kMostStarts = 10'000;
constexpr int kDeepestCue = 32;

/// It is also the motion that hides an object until its turn.
struct CueStep : Motion {
    enum class On { Target, Source, Children };

    Ref effect;
    double delay = 0;
    float strength = 0;
    float chance = 0;
    bool mute = false;
    On on{};
    double stagger = 0;
    bool hidden = false;
    Timing timing{};
    int repeat = 0;
    double interval = 0;
    double cooldown = 0;
    double delayVariation = 0;
    float strengthVariation = 0;
    float minStrength = 0;
    float maxStrength = 0;
    int order = 0;

    EntryKey seat() const override { return key; }
    Reason begin(MotionState& state, const MotionState* running, Mechanisms& world,
                 const Occasion& occasion) const override;
    double endOf(const MotionState& state) const override;
    void apply(const MotionState& state, Mix& mix) const override;
};

/// Which effects an event plays, and when.
struct Cue : Effect {
    enum class Pick { All, One, InTurn };

    Entries<CueStep> steps;
    Pick pick{};
    bool loop = false;
    double period = 0;
    double calmPeriod = 0;
    std::string follows;
    EntryKey followed{};
    std::vector<int> turns; ///< The indices of its steps, by their order.

    void derive();
    /// Schedules one round of its steps for a play. `late` is how far the round's time lies after this tick.
    void unfold(Mechanisms& world, int play, double late = 0) const;

    void start(Mechanisms& world, const Occasion& occasion) const override;
    Reason refusal(const Mechanisms& world) const override;
    double length(const EffectsTuning& tuning) const override;
};

} // namespace feelsmith
