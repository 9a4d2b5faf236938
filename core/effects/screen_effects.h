#pragma once

#include "feelsmith/effects/effects_tuning.h"

namespace feelsmith {

/// The effects that are running on the whole picture, in real time.
class ScreenEffects {
public:
    ScreenEffects();

    /// Restarts the effect if it is running; a shake gains trauma. False when there is no room.
    bool start(const EffectsTuning& tuning, Ref effect, float strength, Random& random);
    void retune(const Remap& remap);
    /// Rebuilds the screen. Returns the transition that has just ended, if any.
    Ref step(const EffectsTuning& tuning, double realStep);

    const Screen& screen() const { return m_screen; }
    std::span<const Run> runs() const { return m_runs.items(); }
    bool inTransition() const;

private:
    bool apply(const EffectsTuning& tuning, Run& run);

    FixedList<Run> m_runs;
    Screen m_screen;
};

} // namespace feelsmith
