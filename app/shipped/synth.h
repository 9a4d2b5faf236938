#pragma once

#include "feelsmith/audio/clip.h"

namespace feelsmith {

enum class Wave { Sine, Triangle, Reed, Saw, Noise };

/// One layer of a sound: a wave that glides between two pitches while it dies away.
struct Tone {
    Wave wave = Wave::Sine;
    double from = 440; ///< Hz; for noise, the centre of the band.
    double to = 440;
    double seconds = 0.2;
    double gain = 1;
    double start = 0;
    double attack = 0.002;
    double decay = 4;   ///< How many times it falls by a factor of e before it ends.
    double vibrato = 0; ///< Share of the pitch, 14 times a second.
};

/// Layers tones into a mono sound.
class Sound {
public:
    Sound() = default;
    Sound(std::initializer_list<Tone> tones);

    Sound& add(const Tone& tone);
    /// A struck chime, with two faint overtones.
    Sound& chime(double hertz, double start, double seconds, double gain = 1);
    /// Rounds off the loudest parts, which makes an impact denser.
    Sound& saturate(double drive);
    Sound& echo(double delay, double gain);
    /// Folds all that rings past `seconds` onto the start, so that it repeats without a seam.
    Sound& loop(double seconds);

    Clip finished(float peak) const;

private:
    std::vector<double> m_samples;
};

/// The pitch of a MIDI note.
double note(int number);

} // namespace feelsmith
