#include "synth.h"

#include "feelsmith/math/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace feelsmith {
namespace {

constexpr int kRate = 44'100;
constexpr double kTurn = 2 * std::numbers::pi;

std::size_t framesIn(double seconds) {
    return static_cast<std::size_t>(std::lround(seconds * kRate));
}

/// Sums harmonics under a soft ceiling, so that nothing aliases or stings.
double harmonics(Wave wave, double phase, double hertz) {
    double sum = 0;
    for (int n = 1; n == 1 || (wave != Wave::Sine && n * hertz < 9000); n += wave == Wave::Saw ? 1 : 2) {
        const double level = wave == Wave::Triangle ? (n % 4 == 1 ? 1.0 : -1.0) / (n * n) : 1.0 / n;
        sum += level * std::sin(n * phase) * std::exp(-(n - 1) * hertz / 2800);
    }
    return sum;
}

} // namespace

Samples::Samples(std::initializer_list<Tone> tones) {
    for (const Tone& tone : tones) {
        add(tone);
    }
}

Samples& Samples::add(const Tone& tone) {
    const std::size_t first = framesIn(tone.start);
    const std::size_t count = framesIn(tone.seconds);
    m_samples.resize(std::max(m_samples.size(), first + count));
    Random random(first, count);
    double phase = 0;
    double low = 0;
    double band = 0;
    double dulled = 0;
    for (std::size_t frame = 0; frame < count; ++frame) {
        const double time = static_cast<double>(frame) / kRate;
        const double part = time / tone.seconds;
        const double glide = 1 - (1 - part) * (1 - part); // Quick at first, as when something is struck.
        const double hertz = tone.from * std::pow(tone.to / tone.from, glide) *
                             (1 + tone.vibrato * std::sin(kTurn * 14 * time));
        phase += kTurn * hertz / kRate;
        double value = 0;
        if (tone.wave == Wave::Noise) { // A state-variable band-pass, levelled so that gains compare.
            const double tuning = 2 * std::sin(kTurn / 2 * std::min(hertz, 6000.0) / kRate);
            low += tuning * band;
            band += tuning * (random.plusMinus(1) - low - band);
            dulled += std::min(1.0, 1.5 * tuning) * (band - dulled); // Takes the hiss off.
            value = 1.3 * dulled / std::sqrt(tuning);
        } else {
            value = harmonics(tone.wave, phase, hertz);
        }
        const double envelope =
            std::min(1.0, time / tone.attack) * std::exp(-tone.decay * part) * std::min(1.0, (1 - part) * 6);
        m_samples[first + frame] += value * envelope * tone.gain;
    }
    return *this;
}

Samples& Samples::chime(double hertz, double start, double seconds, double gain) {
    add({Wave::Sine, hertz, hertz, seconds, gain, start});
    add({Wave::Sine, hertz * 2, hertz * 2, seconds * 0.6, gain * 0.25, start});
    return add({Wave::Sine, hertz * 4.01, hertz * 4.01, seconds * 0.2, gain * 0.1, start});
}

Samples& Samples::saturate(double drive) {
    std::ranges::transform(m_samples, m_samples.begin(),
                           [&](double sample) { return std::tanh(sample * drive); });
    return *this;
}

Samples& Samples::echo(double delay, double gain) {
    const std::vector<double> dry = m_samples;
    const std::size_t gap = framesIn(delay);
    m_samples.resize(dry.size() + 2 * gap);
    for (std::size_t frame = 0; frame < dry.size(); ++frame) {
        m_samples[frame + gap] += dry[frame] * gain;
        m_samples[frame + 2 * gap] += dry[frame] * gain * gain;
    }
    return *this;
}

Samples& Samples::loop(double seconds) {
    const std::size_t length = framesIn(seconds);
    for (std::size_t frame = length; frame < m_samples.size(); ++frame) {
        m_samples[frame % length] += m_samples[frame];
    }
    m_samples.resize(length);
    return *this;
}

Clip Samples::finished(float peak) const {
    const auto [least, most] = std::ranges::minmax(m_samples);
    Clip clip{.rate = kRate};
    for (const double sample : m_samples) {
        clip.samples.push_back(static_cast<float>(sample * peak / std::max(-least, most)));
    }
    return clip;
}

double note(int number) {
    return 440 * std::exp2((number - 69) / 12.0);
}

} // namespace feelsmith
