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
class Samples {
public:
    Samples() = default;
    Samples(std::initializer_list<Tone> tones);

    Samples& add(const Tone& tone);
    /// A struck chime, with two faint overtones.
    Samples& chime(double hertz, double start, double seconds, double gain = 1);
    /// Rounds off the loudest parts, which makes an impact denser.
    Samples& saturate(double drive);
    Samples& echo(double delay, double gain);
    /// Folds all that rings past `seconds` onto the start, so that it repeats without a seam.
    Samples& loop(double seconds);

    Clip finished(float peak) const;

private:
    std::vector<double> m_samples;
};

/// The pitch of a MIDI note.
double note(int number);

} // namespace feelsmith
