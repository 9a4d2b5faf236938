#pragma once

#include "feelsmith/effects/frame/channels.h"
#include "feelsmith/effects/kinds/sound.h"
#include "feelsmith/math/fixed_list.h"

namespace feelsmith {

/// Decides which sounds play, and how loud. It makes no sound itself: games and the editor play its events.
class Voices {
public:
    void start(const Sound& sound, Mechanisms& world, const Occasion& occasion);
    void start(const Music& music, Mechanisms& world);
    void retune(Mechanisms& world, const Remap& remap);

    /// Sets each bus as it is before tracks act on it.
    std::span<BusLevel> openBuses(const Mechanisms& world);
    /// Reports what has changed in this tick.
    void step(Mechanisms& world);

    std::span<const BusLevel> buses() const { return m_levels; }
    /// The track that is playing, if any.
    Ref music() const { return m_music; }
    bool isMusicMuted(const EffectsTuning& tuning) const;

    // The player's switches, beside the preset's.
    bool soundsMuted = false;
    bool musicMuted = false;

private:
    struct Voice {
        Ref sound;
        int play = 0;
        int number = 0;
        Handle object;
        Vec3 place;
        bool onHud = false;
        bool loops = false;
        double startedAt = 0; ///< Real seconds, as are the next two.
        double endsAt = 0;
        double stoppedAt = HUGE_VAL;
        float level = 0;  ///< Its volume before the play's gain, fades and distance.
        float volume = 0; ///< As last reported.
        float pan = 0;
    };

    struct BusState {
        float duck = 0; ///< How far it has gone down, 0..1.
        BusLevel reported;
    };

    Reason gate(const Sound& sound, Mechanisms& world, const Voice& voice);
    bool follow(Voice& voice, Mechanisms& world) const;
    static void hear(const Sound& sound, const Mechanisms& world, Voice& voice);
    static void report(EventKind kind, const Voice& voice, Mechanisms& world);

    FixedList<Voice> m_voices{kMostVoices};
    int m_lastNumber = 0;
    Ref m_music;
    float m_musicVolume = 0;
    std::vector<BusLevel> m_levels;
    PerEntry<BusState> m_buses;
};

} // namespace feelsmith
